"""`surefoot play` as a person uses it. Each class is one CTest test."""

import csv
import io
import json
import os
import struct
import time
import unittest
from pathlib import Path

from driver import LEVELS, ProgramTest, Status, Window, WindowTest

SCRIPT = "20 right\n25 right+jump\n1 right+dash\n40 right\n12 left+jump\n30\n"
SAMPLE_MAPS = ["ldtk-samples/Typical_2D_platformer_example.ldtk", "melonjs/map/map1.tmx"]


def corridor(wall: int) -> str:
    rows = ["." * wall + "#"] * 8 + ["#" * 40]
    return json.dumps({"format": "surefoot-level", "version": 1, "spawn": [2, 8], "rows": rows})


def png_size(file: Path) -> tuple[int, ...]:
    return struct.unpack(">II", file.read_bytes()[16:24])


def sample_maps(test: unittest.TestCase) -> list[str]:
    folder = os.environ.get("SUREFOOT_SAMPLE_LEVELS")
    if not folder:
        test.skipTest("SUREFOOT_SAMPLE_LEVELS is not set")
    return [f"{folder}/{name}" for name in SAMPLE_MAPS]


def x_of(status: Status) -> float:
    return float(status["position"][0])


class Headless(ProgramTest):
    def test_with_no_display_it_says_so_and_plays_the_game_to_its_end(self) -> None:
        done = self.surefoot("play")
        self.assertIn("there is no display", done.stderr)
        self.assertIn("pickups 7, deaths 0, goals 1", done.stdout)
        self.assertIn("surefoot-demo.png", done.stdout)
        self.assertGreater(png_size(self.folder / "surefoot-demo.png")[0], 1000)

    def test_bad_options_are_refused_by_name(self) -> None:
        for arguments, word in [
            (["--room", "attic"], "grove"),
            (["--size", "12"], "--size"),
            (["--fps", "0"], "--fps"),
            (["--panel", "mixer"], "--panel"),
            (["--bindings", "absent.json"], "absent.json"),
            (["--set", "run.sped=3"], "run.speed"),
            (["absent.tmx"], "absent.tmx"),
        ]:
            self.assertIn(word, self.surefoot("play", *arguments, exit_code=2).stderr)


class Scripted(WindowTest):
    def trace(self, level: str, *options: str) -> str:
        return self.surefoot(
            *["play", level, "--inputs", "run.inputs", "--trace", "--size", "320x200"],
            *["--screenshot", "last.png", *options],
        ).stdout

    def test_any_frame_rate_gives_the_trace_and_hashes_of_simulate(self) -> None:
        level = str(LEVELS / "grove.level.json")
        self.write("run.inputs", (LEVELS / "grove.inputs").read_text())
        expected = self.surefoot("simulate", level, "--inputs", "run.inputs", "--record", "a.sfrec")
        for rate in ["30", "60", "144"]:
            trace = self.trace(level, "--fps", rate, "--record", "b.sfrec")
            self.assertEqual(trace, expected.stdout)
            recordings = [(self.folder / name).read_bytes() for name in ["a.sfrec", "b.sfrec"]]
            self.assertEqual(*recordings)
        self.assertEqual(png_size(self.folder / "last.png"), (320, 200))

    def test_the_status_is_written_with_the_screenshot(self) -> None:
        self.write("run.inputs", "25 right\n")
        self.trace(str(LEVELS / "grove.level.json"), "--status", "end.json")
        self.assertEqual(json.loads((self.folder / "end.json").read_text())["step"], 25)

    def test_other_peoples_maps_give_the_trace_of_simulate(self) -> None:
        self.write("run.inputs", SCRIPT)
        for level in sample_maps(self):
            expected = self.surefoot("simulate", level, "--inputs", "run.inputs").stdout
            self.assertEqual(self.trace(level), expected)


class Tuning(WindowTest):
    def test_a_slider_is_saved_and_found_again(self) -> None:
        window = self.play(self.write("room.json", corridor(20)))
        window.key("Tab")
        window.click("run.speed", 0.8)
        speed = window.wait("a change", lambda s: s["changed"])["changed"]["run.speed"]
        self.assertAlmostEqual(float(speed), 16, delta=1.5)
        window.key("ctrl+z")
        window.wait("the undo", lambda s: not s["changed"])
        window.click("Redo")
        window.click("Save")
        window.wait("the save", lambda s: s["changed"] and not s["unsaved"])
        window.click("Export C++")
        window.wait("the export", lambda s: "clipboard" in "".join(s["notices"]))
        self.assertEqual(window.close(), 0)

        saved = json.loads((self.folder / "nimble.tuning.json").read_text())
        self.assertEqual((saved["extends"], saved["run"]), ("nimble", {"speed": float(speed)}))
        self.assertIn(speed, (self.folder / "nimble.tuning.hpp").read_text())
        status = self.play("room.json", "--tuning", "nimble.tuning.json").status
        self.assertEqual((status["changed"], status["unsaved"]), ({"run.speed": speed}, False))

    def test_a_setting_found_by_search_survives_a_crash_unsaved(self) -> None:
        window = self.play(self.write("room.json", corridor(20)), "--panel", "tune")
        window.click("##search")
        window.xdotool("type", "ladder speed")
        window.wait("the search", lambda s: s["search"] == "ladder speed")
        self.assertNotIn("run.speed", window.status["widgets"])
        self.assertEqual(x_of(window.status), 2, "typing a and d must not move the character")
        window.click("ladder.speed", 0.9)
        changed = window.wait("a change", lambda s: s["changed"])["changed"]
        window.crash()
        status = self.play("room.json").status
        self.assertEqual((status["changed"], status["unsaved"]), (changed, True))


class Timeline(WindowTest):
    def test_it_rewinds_and_plays_on(self) -> None:
        level = self.write("room.json", corridor(30))
        window = self.play(level, "--panel", "view", "--record", "run.sfrec")
        window.hold(["d"], "a run", lambda s: x_of(s) > 12)
        window.key("Return")
        end = window.wait("the pause", lambda s: s["playback"] == "paused")
        window.key("comma")
        window.wait("a step back", lambda s: s["step"] == end["step"] - 1)
        window.key("period")
        again = window.wait("a step on", lambda s: s["step"] == end["step"])
        self.assertEqual(again["position"], end["position"])
        window.hold(["BackSpace"], "a rewind", lambda s: s["step"] < end["step"] - 4)
        window.wait("the pause again", lambda s: s["playback"] == "paused")

        window.click("timeline", 0.01)
        early = window.wait("the scrub", lambda s: s["step"] < end["step"] / 10)
        self.assertEqual(early["steps"], end["steps"])
        window.click("Play")
        window.hold(["a"], "a run the other way", lambda s: x_of(s) < 1.5)
        self.assertEqual(window.close(), 0)
        trace = self.surefoot("replay", "run.sfrec", "--verify").stdout
        self.assertLess(max(float(row["x"]) for row in csv.DictReader(io.StringIO(trace))), 12)

    def test_a_single_step_takes_up_a_new_step_rate(self) -> None:
        window = self.play(self.write("room.json", corridor(30)), "--panel", "tune")
        window.key("Return")
        window.click("##search")
        window.xdotool("type", "step_rate")
        window.click("step_rate", 0.6)
        before = window.wait("a change", lambda s: s["changed"])
        window.click(">")
        after = window.wait("a new scene", lambda s: s["loads"] > before["loads"])
        self.assertEqual((after["step"], after["playback"]), (1, "paused"))
        self.assertEqual(window.close(), 0)

    def test_while_paused_it_draws_nothing(self) -> None:
        window = self.play(self.write("room.json", corridor(30)))
        window.key("Return")
        paused = window.wait("the pause", lambda s: s["playback"] == "paused")
        time.sleep(1)
        self.assertLess(window.status["frame"], paused["frame"] + 10)


class Reloading(WindowTest):
    def test_a_level_edited_on_disk_is_reloaded_in_place(self) -> None:
        window = self.play(self.write("room.json", corridor(6)))
        window.hold(["Right"], "the wall", lambda s: abs(x_of(s) - 5.6) < 1e-6)
        self.write("room.json", corridor(6)[:-9])
        broken = window.wait("the error", lambda s: s["errors"])
        self.assertIn("room.json", broken["errors"][0])
        self.assertEqual((broken["loads"], broken["grounded"]), (1, True))
        self.write("room.json", corridor(10))
        mended = window.wait("the reload", lambda s: s["loads"] == 2 and not s["errors"])
        self.assertAlmostEqual(x_of(mended), 5.6)
        window.hold(["Right"], "the new wall", lambda s: abs(x_of(s) - 9.6) < 1e-6)


class Playing(WindowTest):
    def run_jump_and_dash(self, level: str) -> None:
        spawn = json.loads(self.surefoot("inspect", level, "--json").stdout)["levels"][0]["spawn"]
        window = self.play(level, "--trace")
        start = window.wait("the ground", lambda s: s["grounded"])
        # A tap may be shorter than a frame, and must count all the same.
        window.key("space")
        window.wait("a second pass", lambda s: s["step"] > start["step"] + 60 and s["grounded"])
        window.key("x")
        moved = window.wait("the dash", lambda s: x_of(s) > x_of(start))
        later = moved["step"] + 30
        window.hold(["a"], "a run", lambda s: s["step"] > later and x_of(s) < x_of(moved))
        self.assertEqual(window.close(), 0)
        rows = list(csv.DictReader(io.StringIO(window.output.read_text())))
        self.assertAlmostEqual(float(rows[0]["x"]), spawn[0])
        self.assertLessEqual({"jump", "dash", "run"}, {row["state"] for row in rows})

    def test_keys_run_jump_and_dash(self) -> None:
        self.run_jump_and_dash(self.write("room.json", corridor(30)))

    def test_holding_one_key_takes_comet_round_the_loop(self) -> None:
        window = self.play("--room", "comet", "--trace")
        window.hold(["d"], "the far side of the loop", lambda s: x_of(s) > 1300)
        self.assertEqual(window.close(), 0)
        rows = list(csv.DictReader(io.StringIO(window.output.read_text())))
        in_loop = [row for row in rows if 1024 < float(row["x"]) < 1216]
        self.assertEqual({row["grounded"] for row in in_loop}, {"1"})
        self.assertAlmostEqual(min(float(row["y"]) for row in in_loop), 448, delta=2)

    def test_keys_run_jump_and_dash_in_other_peoples_maps(self) -> None:
        for level in sample_maps(self):
            self.run_jump_and_dash(level)

    def test_the_menu_the_preset_picker_and_a_new_binding(self) -> None:
        window = self.play("--room", "lantern", "--panel", "input")
        window.key("Escape")
        window.click("room runner")
        window.wait("the room", lambda s: (s["level"], s["preset"]) == ("Runner", "runner"))
        window.click("preset")
        window.click("preset climber")
        window.wait("the preset", lambda s: (s["level"], s["preset"]) == ("Runner", "climber"))
        window.click("bind move_right 0 0")
        window.key("g")
        start = x_of(window.status)
        window.hold(["g"], "a run", lambda s: x_of(s) > start + 16)
        window.close()
        window = self.play("--room", "climber")
        start = x_of(window.status)
        window.hold(["g"], "a run after the restart", lambda s: x_of(s) > start + 16)


class Checking(WindowTest):
    def test_a_route_is_found_and_watched_and_a_bot_is_sent(self) -> None:
        rows = ["." * 14, "P......#....*.", "#" * 14]
        level = json.dumps({"format": "surefoot-level", "version": 1, "rows": rows})
        self.write("room.json", level)
        window = self.play("room.json", "--panel", "check", "--preset", "lantern")
        window.click("Check the level")
        window.click("watch pickup1")
        window.wait("the route's end", lambda s: s["playback"] == "paused" and x_of(s) > 11)
        window.click("Play")
        window.wait("live play", lambda s: s["playback"] == "live")
        window.click_at(60, 300)
        window.wait("the bot cross the wall", lambda s: s["bot"] and s["bot"][0] < 7)


class Course3d(WindowTest):
    def let_frames_pass(self, window: Window) -> None:
        frame = window.status["frame"]
        window.wait("a later frame", lambda s: s["frame"] > frame + 1)

    def test_the_scripted_walk_matches_simulate_and_ends_on_the_lift(self) -> None:
        level = [str(LEVELS / "course.level3d.json"), "--preset", "nimble3d"]
        script = ["--inputs", str(LEVELS / "course.inputs")]
        picture = ["--screenshot", "end.png", "--size", "320x200", "--third-person"]
        shown = self.surefoot("play", *level, *script, *picture, "--trace").stdout
        self.assertEqual(shown, self.surefoot("simulate", *level, *script).stdout)
        self.assertAlmostEqual(float(list(csv.DictReader(io.StringIO(shown)))[-1]["y"]), 4.8, 3)
        self.assertEqual(png_size(self.folder / "end.png"), (320, 200))

    def test_the_acrobat_makes_each_move_and_its_recording_verifies(self) -> None:
        script = ["--inputs", str(LEVELS / "acrobat.inputs"), "--record", "run.sfrec"]
        picture = ["--screenshot", "end.png", "--size", "320x200"]
        shown = self.surefoot("play", "--room", "acrobat", *script, *picture, "--trace").stdout
        states = {row["state"] for row in csv.DictReader(io.StringIO(shown))}
        self.assertLessEqual({"wall_jump", "ledge_climb", "ladder", "swim"}, states)
        self.assertEqual(shown, self.surefoot("replay", "run.sfrec", "--verify").stdout)

    def test_the_captured_mouse_turns_the_walk(self) -> None:
        window = self.play("--room", "course")
        window.xdotool("click", "1")
        for _ in range(6):
            self.let_frames_pass(window)
            window.xdotool("mousemove_relative", "80", "0")
        status = window.hold(["w"], "a walk", lambda s: s["position"] != [0, 0, 16])
        self.assertGreater(x_of(status), 0)


if __name__ == "__main__":
    unittest.main()
