#!/usr/bin/env python3
"""Unpacks each archive or .deb somewhere else, and runs its program there."""

import csv
import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

LEVELS = {
    "2D": {"format": "surefoot-level", "version": 1, "rows": ["P.........", "##########"]},
    "3D": {
        "format": "surefoot-level-3d",
        "version": 1,
        "spawn": [0, 0, 0],
        "boxes": [{"center": [0, -0.5, 0], "size": [40, 1, 40]}],
    },
}


def try_program(prefix: Path) -> list[str]:
    """Returns the kinds of level that it ran, and raises if it needs the checkout or fails."""
    for file in prefix.rglob("*"):
        if file.is_file() and file.suffix != ".a" and os.fsencode(f"{ROOT}/") in file.read_bytes():
            raise RuntimeError(f"{file.relative_to(prefix)} names the checkout, {ROOT}")

    kinds = ["2D", "3D"] if any(prefix.rglob("surefoot-3d.*")) else ["2D"]
    for kind in kinds:
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "level.json").write_text(json.dumps(LEVELS[kind]))
            Path(folder, "inputs.txt").write_text("10\n20 right\n5 right+jump\n")
            command = [prefix / "bin/surefoot", "simulate", "level.json", "--inputs", "inputs.txt"]
            trace = subprocess.check_output(command, cwd=folder, env={}, text=True)
        rows = list(csv.DictReader(trace.splitlines()))
        jumped = any("jump" in row["events"].split("+") for row in rows)
        if not jumped or float(rows[-1]["x"]) < float(rows[0]["x"]) + 0.5:
            raise RuntimeError(f"the {kind} character did not run and jump:\n{trace}")
    return kinds


def main() -> None:
    for package in map(Path, sys.argv[1:]):
        with tempfile.TemporaryDirectory() as folder:
            if package.suffix == ".deb":
                subprocess.check_call(["dpkg-deb", "--extract", package, folder])
            else:
                shutil.unpack_archive(package, folder)
            kinds = try_program(next(Path(folder).iterdir()))
        megabytes = package.stat().st_size / 1e6
        print(f"{os.path.relpath(package)} ({megabytes:.1f} MB) runs {' and '.join(kinds)} levels")


if __name__ == "__main__":
    main()
