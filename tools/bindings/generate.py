#!/usr/bin/env python3
"""Writes the bindings' low-level declarations from the C headers, or checks that they are fresh."""

import argparse
import sys
from pathlib import Path

import csharp
import typescript
from api import read_api
from settings import read_settings

ROOT = Path(__file__).resolve().parents[2]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("library", type=Path, help="the built C library, for its settings")
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if stale")
    args = parser.parse_args()

    api = read_api(ROOT)
    settings = read_settings(api, args.library.resolve())
    wanted = csharp.files(api, settings) | typescript.files(api, settings)
    stale = [
        path
        for path, text in wanted.items()
        if not (ROOT / path).is_file() or (ROOT / path).read_text(encoding="utf-8") != text
    ]
    for path in stale:
        if args.check:
            print(f"{path} is stale: run ./dev bindings")
        else:
            (ROOT / path).parent.mkdir(parents=True, exist_ok=True)
            (ROOT / path).write_text(wanted[path], encoding="utf-8")
            print(f"wrote {path}")
    return 1 if stale and args.check else 0


if __name__ == "__main__":
    sys.exit(main())
