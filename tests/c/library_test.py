"""The shared library as another language meets it."""

import os
import re
import subprocess
import sys
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


class Library(unittest.TestCase):
    def test_python_example(self) -> None:
        example = ROOT / "examples/python/jump.py"
        lines = output_of(sys.executable, example, os.environ["SUREFOOT_LIBRARY"]).splitlines()
        self.assertEqual(lines[:2], lines[2:4])
        self.assertRegex(lines[0], r"^jump at \d\d, ")
        self.assertRegex(lines[1], r"^land at 1[4-9]\d, 32$")  # Past the wall, which ends at 128.
        self.assertEqual(lines[4], "the same again")
        self.assertIn("jump.height", lines[5])

    def test_exports_the_header_and_nothing_else(self) -> None:
        header = "".join(f.read_text(encoding="utf-8") for f in ROOT.glob("include/surefoot/c/*.h"))
        declared = set(re.findall(r"^SUREFOOT_API [^(]*\b(\w+)\(", header, re.MULTILINE))
        symbols = output_of(os.environ["NM"], "-D", "--defined-only", os.environ["SUREFOOT_LIBRARY"])
        self.assertIn("surefoot_character_step", declared)
        self.assertEqual({line.split()[-1] for line in symbols.splitlines()}, declared)


if __name__ == "__main__":
    unittest.main()
