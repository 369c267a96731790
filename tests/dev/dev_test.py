"""What ./dev installs and says, on machines made of stand-in programs that only keep a log."""

import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
REAL = ["bash", "dirname", "env", "cat", "tr", "sort", "rm", "mkdir", "touch"]


class Dev(unittest.TestCase):
    def setUp(self) -> None:
        scratch = tempfile.TemporaryDirectory(prefix="surefoot dev ")
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        self.checkout = self.folder / "checkout"
        shutil.copytree(ROOT / "tools", self.checkout / "tools")
        shutil.copy(ROOT / "dev", self.checkout)
        (self.folder / "bin").mkdir()
        for name in REAL:
            (self.folder / "bin" / name).symlink_to(shutil.which(name))
        self.stand_in("bin/cmake")

    def stand_in(self, path: str, script: str = "") -> None:
        file = self.folder / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(f'#!/bin/sh\necho "{file.name} $*" >>"{self.folder}/log"\n{script}\n')
        file.chmod(0o755)

    def debian(self, user: int, missing: str) -> None:
        self.stand_in("bin/id", f"echo {user}")
        self.stand_in("bin/dpkg-query", f"case $4 in {missing}) exit 1 ;; esac; echo installed")
        self.stand_in("bin/apt-cache", 'echo "  Candidate: 1.0"')
        self.stand_in("bin/apt-get")

    def dev(self, *arguments: str, status: int = 0, **environment: str) -> tuple[str, str]:
        """Returns what it said, and the programs that it ran."""
        log = self.folder / "log"
        log.write_text("")
        done = subprocess.run(
            [self.checkout / "dev", *arguments],
            env={"PATH": str(self.folder / "bin"), **environment},
            cwd=self.folder,
            capture_output=True,
            text=True,
            check=False,
        )
        self.assertEqual(done.returncode, status, done.stderr)
        self.assertEqual(done.stdout, "")
        return done.stderr, log.read_text()

    def test_root_installs_only_what_is_missing(self) -> None:
        self.debian(user=0, missing="libsdl2-dev|libfmt-dev")
        said, ran = self.dev("build")
        self.assertIn("installing with apt-get: libfmt-dev libsdl2-dev\n", said)
        self.assertRegex(ran, r"apt-get install .*-recommends libfmt-dev libsdl2-dev\n")

    def test_others_install_through_sudo(self) -> None:
        self.debian(user=1000, missing="libsdl2-dev")
        said, ran = self.dev("build")
        self.assertIn("ask root to run: apt-get install libsdl2-dev\n", said)
        self.assertNotIn("apt-get", ran)
        self.stand_in("bin/sudo")
        self.assertRegex(self.dev("build")[1], r"sudo .* apt-get install .* libsdl2-dev\n")

    def test_a_failed_install_stops_it(self) -> None:
        self.debian(user=0, missing="libsdl2-dev")
        self.stand_in("bin/apt-get", "exit 100")
        said, ran = self.dev("build", status=2)
        self.assertIn("could not install: libsdl2-dev", said)
        self.assertNotIn("cmake -S", ran)

    def test_without_conda_one_line_says_that_3d_is_off(self) -> None:
        self.debian(user=0, missing="nothing")
        said, ran = self.dev("build")
        self.assertRegex(said, r"\Adev: 3D is off.*micromamba, mamba or conda.*\n\Z")
        self.assertIn("cmake --build", ran)
        self.assertNotIn("apt-get", ran)

    def test_jolt_comes_once_from_conda_forge_alone(self) -> None:
        self.stand_in("bin/conda", 'mkdir -p "$5/conda-meta"')
        self.assertNotIn("conda create", self.dev("build", Jolt_DIR="/mine")[1])
        ran = self.dev("build")[1]
        self.assertIn("--override-channels --channel conda-forge jolt-physics=5.5.0\n", ran)
        self.assertIn(f"-DJolt_DIR={self.checkout}/build/tools/jolt/lib/cmake/Jolt", ran)
        self.assertNotIn("conda create", self.dev("build")[1])

    def test_other_systems_get_the_names(self) -> None:
        self.assertRegex(self.dev("build")[0], "not Debian or Ubuntu.*SDL2, Dear ImGui")

    def test_play_passes_its_arguments_from_the_callers_folder(self) -> None:
        (self.folder / "my map.tmx").touch()
        self.stand_in("checkout/build/release/bin/surefoot", '[ -f "$2" ] && exit 7')
        self.dev("play", "my map.tmx", status=7)

    def test_a_portability_build_that_fails_is_not_run(self) -> None:
        self.stand_in("bin/cmake", "exit 1")
        for name in ("tail", "grep"):
            self.stand_in(f"bin/{name}")
        (self.checkout / "tests/portability").mkdir(parents=True)
        self.stand_in("checkout/build/portability/gcc-O0/bin/surefoot-portability")
        command = [self.checkout / "dev", "portability", "gcc-O0"]
        done = subprocess.run(command, env={"PATH": str(self.folder / "bin")}, capture_output=True)
        self.assertEqual(done.returncode, 1)
        self.assertIn(b"0 passed, 1 failed", done.stdout)

    def test_a_wrong_word_gets_the_choices(self) -> None:
        self.assertIn("Usage", self.dev("paly", status=2)[0])
        self.assertIn("gcc-O0 gcc-O3", self.dev("portability", "sparc", status=2)[0])


if __name__ == "__main__":
    unittest.main()
