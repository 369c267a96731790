"""Runs `surefoot play` on an X server of its own, and works it with real key and mouse events.

Nothing here waits for a time: it waits for what the window's status file says.
"""

import json
import os
import subprocess
import tempfile
import time
import unittest
from pathlib import Path
from typing import Any, Callable

PROGRAM = os.environ["SUREFOOT_PROGRAM"]
LEVELS = Path(__file__).resolve().parents[2] / "levels"
PATIENCE_SECONDS = 90

Status = dict[str, Any]


class Window:
    """A running playground."""

    def __init__(self, folder: Path, environment: dict[str, str], arguments: list[str]) -> None:
        self.environment = environment
        self.status_file = folder / "status.json"
        self.status_file.unlink(missing_ok=True)
        self.output = folder / "output.txt"
        command = [PROGRAM, "play", "--size", "800x480", "--status", str(self.status_file)]
        with self.output.open("w") as output:
            self.process = subprocess.Popen(
                command + arguments, cwd=folder, env=environment, stdout=output
            )

    def attach(self) -> None:
        self.wait("the first frames", lambda status: status["frame"] > 2)
        self.id = self.xdotool("search", "--sync", "--name", "^Surefoot: ").split()[0]
        self.xdotool("windowfocus", "--sync", self.id)
        self.xdotool("mousemove", "--window", self.id, "100", "100")

    def xdotool(self, *arguments: str) -> str:
        return subprocess.check_output(
            ["xdotool", *arguments], env=self.environment, text=True, timeout=PATIENCE_SECONDS
        )

    def wait(self, what: str, holds: Callable[[Status], Any]) -> Status:
        deadline = time.monotonic() + PATIENCE_SECONDS
        status: Status = {}
        while time.monotonic() < deadline and self.process.poll() is None:
            if self.status_file.exists():
                status = json.loads(self.status_file.read_text())
                if holds(status):
                    return status
            time.sleep(0.02)
        raise AssertionError(f"never saw {what} (exit {self.process.poll()}): {status}")

    @property
    def status(self) -> Status:
        return self.wait("a status", lambda _: True)

    def key(self, *keys: str) -> None:
        self.xdotool("key", *keys)

    def hold(self, keys: list[str], what: str, until: Callable[[Status], Any]) -> Status:
        self.xdotool("keydown", *keys)
        try:
            return self.wait(what, until)
        finally:
            self.xdotool("keyup", *keys)

    def click_at(self, x: int, y: int) -> None:
        self.xdotool("mousemove", "--window", self.id, str(x), str(y))
        self.wait("the pointer arrive", lambda status: status["pointer"] == [x, y, False])
        self.xdotool("mousedown", "1")
        self.wait("the button go down", lambda status: status["pointer"][2])
        self.xdotool("mouseup", "1")
        self.wait("the button go up", lambda status: not status["pointer"][2])

    def click(self, widget: str, along: float = 0.5) -> None:
        first = self.wait(widget, lambda status: widget in status["widgets"])
        # A list that has just opened finds its place in its second frame.
        self.xdotool("mousemove_relative", "1", "1")
        status = self.wait("a later frame", lambda later: later["frame"] > first["frame"] + 1)
        left, top, right, bottom = status["widgets"][widget]
        self.click_at(round(left + (right - left) * along), round((top + bottom) / 2))

    def close(self) -> int:
        self.process.terminate()
        return self.process.wait(PATIENCE_SECONDS)

    def crash(self) -> None:
        self.process.kill()
        self.process.wait()


class ProgramTest(unittest.TestCase):
    """Gives each test a folder, a home for the user's data, no display and no audio device."""

    display = ""

    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory(prefix="surefoot-window-")
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.environment = {
            **{k: v for k, v in os.environ.items() if not k.endswith(("DISPLAY", "_VIDEODRIVER"))},
            "XDG_DATA_HOME": str(self.folder / "data"),
            "XDG_RUNTIME_DIR": str(self.folder),
            "SDL_AUDIODRIVER": "none",
            # The graphics driver's own leaks are not ours to find.
            "LSAN_OPTIONS": "detect_leaks=0",
        }
        if self.display:
            self.environment["DISPLAY"] = self.display

    def write(self, name: str, text: str) -> str:
        (self.folder / name).write_text(text)
        return name

    def surefoot(self, *arguments: str, exit_code: int = 0) -> "subprocess.CompletedProcess[str]":
        done = subprocess.run(
            [PROGRAM, *arguments],
            cwd=self.folder,
            env=self.environment,
            capture_output=True,
            text=True,
            check=False,
        )
        self.assertEqual(done.returncode, exit_code, done.stderr)
        return done


class WindowTest(ProgramTest):
    """The same with a display."""

    @classmethod
    def setUpClass(cls) -> None:
        server = subprocess.Popen(
            "Xvfb -displayfd 1 -screen 0 1280x720x24 -nolisten tcp -noreset".split(),
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
        )
        cls.addClassCleanup(server.communicate)
        cls.addClassCleanup(server.terminate)
        assert server.stdout is not None
        cls.display = ":" + server.stdout.readline().strip()

    def play(self, *arguments: str) -> Window:
        window = Window(self.folder, self.environment, list(arguments))
        self.addCleanup(window.crash)
        window.attach()
        return window
