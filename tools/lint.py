#!/usr/bin/env python3
"""Runs clang-format, clang-tidy, ShellCheck, Flake8 and the check of includes on the project."""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import includes

ROOT = Path(__file__).resolve().parent.parent
TIDY = [
    "clang-tidy",
    "--quiet",
    f"--config-file={ROOT / '.clang-tidy'}",
    # The commands may be GCC's, and its warnings are the compiler's job.
    "--extra-arg=-Wno-unknown-warning-option",
    "--extra-arg=-Wno-error",
]


def run(command: list[str]) -> str:
    """Returns what a command printed if it failed, and nothing if it passed."""
    done = subprocess.run(command, capture_output=True, text=True, cwd=ROOT, check=False)
    if done.returncode == 0:
        return ""
    return done.stdout + done.stderr or f"{command[0]} failed with {done.returncode}\n"


def project_files(under: list[Path]) -> list[Path]:
    listing = subprocess.check_output(
        ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"], cwd=ROOT, text=True
    )
    files = (ROOT / name for name in listing.split("\0") if name)
    return [f for f in files if f.is_file() and any(f.is_relative_to(top) for top in under)]


def sources_in(unit: Path) -> set[Path]:
    """The source files that make up a translation unit: several, in a unity build."""
    if unit.parent.name != "Unity":
        return {unit.resolve()}
    names = re.findall(r'^#include "(.*)"', unit.read_text(), re.MULTILINE)
    return {Path(name).resolve() for name in names}


def units_of(build: Path) -> dict[Path, set[Path]]:
    """Each translation unit of a build, with its sources."""
    entries = json.loads((build / "compile_commands.json").read_text())
    return {Path(entry["file"]): sources_in(Path(entry["file"])) for entry in entries}


def tidy_units(build: Path, sources: set[Path], strict: bool) -> list[Path]:
    """The units that hold the sources, the largest first. Parsing the headers once for a whole
    target is several times faster than once for each file."""
    units: dict[Path, set[Path]] = {}
    left = set(sources)
    for unit, all_held in units_of(build).items():
        if held := all_held & left:
            units[unit] = held
            left -= held
    if strict:
        # clang-tidy takes the flags of a file outside the build from its nearest neighbour.
        units.update({source: {source} for source in left})
    elif left:
        folders = sorted({str(source.parent.relative_to(ROOT)) for source in left})
        print(f"lint: no clang-tidy for files outside this build, in {', '.join(folders)}")
    return sorted(units, key=lambda unit: -sum(f.stat().st_size for f in units[unit]))


def tidy_is_blind(folders: set[str]) -> str:
    """Plants a fault in an included file under each folder's name, as a unity build would."""
    with tempfile.TemporaryDirectory() as scratch:
        planted = [Path(scratch, folder, "planted.cpp") for folder in sorted(folders)]
        for index, file in enumerate(planted):
            file.parent.mkdir(parents=True)
            file.write_text(f"int* planted_{index} = 0;\n")
        unit = Path(scratch, "unit.cxx")
        unit.write_text("".join(f'#include "{file}"\n' for file in planted))
        report = run([*TIDY, str(unit), "--"])
        return "".join(
            f"clang-tidy missed a fault planted in {file.relative_to(scratch)}: see .clang-tidy\n"
            for file in planted
            if f"{file}:1:" not in report
        )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="*", type=Path, default=[ROOT], help="check only these")
    parser.add_argument("--build", type=Path, required=True, help="holds compile_commands.json")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--fix", action="store_true", help="reformat the files first")
    args = parser.parse_args()

    files = project_files([path.resolve() for path in args.paths])
    if not files:
        parser.error("no file of the project is under these paths")
    code = [f for f in files if f.suffix in {".cpp", ".hpp", ".c", ".h"}]
    sources = {f for f in code if f.suffix in {".cpp", ".c"}}
    scripts = [f for f in files if f.suffix == ".sh" or f in {ROOT / "dev", ROOT / ".ci/run"}]
    units = tidy_units(args.build, sources, strict=bool(os.environ.get("SUREFOOT_STRICT")))

    reports = [f"{line}\n" for line in includes.violations(ROOT, code)]
    if code:
        # Versions differ in small ways, so the one that formatted the tree comes first.
        formatter = shutil.which("clang-format-14") or "clang-format"
        mode = ["-i"] if args.fix else ["--dry-run", "--Werror"]
        reports.append(run([formatter, *mode, *map(str, code)]))
    if scripts:
        reports.append(run(["shellcheck", "--external-sources", *map(str, scripts)]))
    if python := [f for f in files if f.suffix == ".py"]:
        reports.append(run(["flake8", *(str(f.relative_to(ROOT)) for f in python)]))
    if sources:
        folders = {f.relative_to(ROOT).parts[0] for f in sources}
        reports.append(tidy_is_blind(folders))
    print("".join(reports), end="", flush=True)

    with ThreadPoolExecutor(args.jobs) as pool:
        for report in pool.map(run, ([*TIDY, "-p", str(args.build), str(u)] for u in units)):
            print(report, end="", flush=True)
            reports.append(report)

    verdict = "FAILED" if any(reports) else "clean"
    print(f"lint: {len(code)} files in {len(units)} units, {len(scripts)} scripts: {verdict}")
    return 1 if any(reports) else 0


if __name__ == "__main__":
    sys.exit(main())
