"""A designer corrects a map and describes a character, with real clicks and keys.

Each class is one CTest test.
"""

import json
import shutil
import signal
import subprocess
import unittest
from pathlib import Path

from driver import ProgramTest, WindowTest

MAPS = Path(__file__).resolve().parents[1] / "io/data/cases/maps"
PLANKS = "unnamed-planks.tmx"
CHARACTER = "my-character.tuning.json"
ON_A_PLANK = (40, 66)
IN_THE_FLOOR = (40, 120)


def copy_maps(folder):
    folder.mkdir(exist_ok=True)
    for name in [PLANKS, "sheet.png", "separate-stages.ldtk"]:
        shutil.copyfile(MAPS / name, folder / name)


def pixel_of(window, x, y):
    """Finds a place that is given in the level's own pixels."""
    status = window.status
    left, top, right, _ = status["widgets"]["scene"]
    view = status["view"]
    zoom = (right - left) / (view[2] - view[0])
    return round(left + (x - view[0]) * zoom), round(top + (y - view[1]) * zoom)


def click_level(window, x, y):
    window.click_at(*pixel_of(window, x, y))


def type_into(window, widget, text, last_key="Return"):
    window.click(widget)
    window.wait("the field to take text", lambda s: s["text_input"])
    window.xdotool("type", text)
    window.key(last_key)
    return window.wait("the field to be left", lambda s: not s["text_input"])


def has_reached(count):
    return lambda status: status["check"] == {"reached": count, "targets": 1}


class MapTest(WindowTest):
    def setUp(self):
        super().setUp()
        copy_maps(self.folder)
        self.rules = self.folder / "unnamed-planks.rules.json"


class Hints(ProgramTest):
    def test_commands_keep_their_preset_and_point_to_the_character(self):
        copy_maps(self.folder)
        self.write("run.inputs", "20 right\n")
        simulate = ["simulate", PLANKS, "--inputs", "run.inputs"]
        before = self.surefoot(*simulate)
        self.assertNotIn(CHARACTER, before.stderr)
        self.write(CHARACTER, '{"extends": "nimble", "tile_size": 32, "run.speed": 64}')
        after = self.surefoot(*simulate)
        self.assertEqual(after.stdout, before.stdout)
        self.assertIn(f'--tuning "{CHARACTER}"', after.stderr)
        self.assertIn(f'--tuning "{CHARACTER}"', self.surefoot("check", PLANKS, exit_code=1).stderr)
        self.assertNotIn(CHARACTER, self.surefoot(*simulate, "--preset", "nimble").stderr)

        played = self.surefoot("play", PLANKS, "--inputs", "run.inputs", "--trace")
        self.assertIn(f"Playing as your character, from {CHARACTER}", played.stderr)
        self.assertIn("multiplied by 0.5", played.stderr)
        self.assertEqual(played.stdout, self.surefoot(*simulate, "--tuning", CHARACTER).stdout)


class LevelPanel(MapTest):
    def test_planks_are_made_one_way_and_the_rule_is_kept(self):
        window = self.play(PLANKS)
        window.key("Tab")
        window.click("Check as I go")
        window.wait("the miss", has_reached(0))
        click_level(window, *ON_A_PLANK)
        window.click("meaning one_way")
        window.wait("the check pass", has_reached(1))
        self.assertEqual(window.close(), 0)

        (rule,) = json.loads(self.rules.read_text())["rules"]
        self.assertEqual((rule["tile"], rule["is"]), (1, "one_way"))
        self.surefoot("check", PLANKS)
        window = self.play(PLANKS, "--panel", "check")
        window.click("Check the level")
        window.wait("the check pass after the restart", has_reached(1))

    def test_a_ctrl_click_during_a_slow_frame_selects_a_second_row(self):
        window = self.play(PLANKS, "--panel", "level")
        click_level(window, *ON_A_PLANK)
        x, y = pixel_of(window, *IN_THE_FLOOR)
        window.xdotool("mousemove", "--window", window.id, str(x), str(y))
        loads = window.wait("the pointer arrive", lambda s: s["pointer"] == [x, y, False])["loads"]
        window.process.send_signal(signal.SIGSTOP)
        try:
            window.xdotool("keydown", "Control_L", "click", "1", "keyup", "Control_L")
        finally:
            window.process.send_signal(signal.SIGCONT)
        window.click("meaning one_way")
        window.wait("the new rules", lambda s: s["loads"] > loads)
        rules = json.loads(self.rules.read_text())["rules"]
        self.assertEqual({rule["tile"]: rule["is"] for rule in rules}, {0: "one_way", 1: "one_way"})

    def test_a_miss_leads_to_the_row_that_blocks_it_and_the_edit_is_undone(self):
        window = self.play(PLANKS, "--panel", "check")
        window.click("Check again after each change")
        window.click("blocker tile 1")
        window.click("meaning one_way")
        window.wait("the check pass", has_reached(1))
        window.key("ctrl+z")
        window.wait("the miss again", has_reached(0))
        self.assertFalse(self.rules.exists())

    def test_the_character_the_spawn_a_goal_and_an_edge_are_set_by_clicks(self):
        window = self.play(PLANKS, "--panel", "level")
        window.click("puts me")
        click_level(window, 64, 100)
        window.wait("the move", lambda s: abs(s["position"][0] - 64) <= 2)
        window.click("sets spawn")
        click_level(window, 40, 50)
        window.wait("the new start", lambda s: s["position"][1] == 64)
        window.click("sets goal")
        click_level(window, 104, 104)
        window.click("spawn, goal and edges")
        loads = window.status["loads"]
        window.click("edge top death")
        window.wait("the edge", lambda s: s["loads"] > loads)
        self.assertEqual(json.loads(self.rules.read_text())["edges"], {"top": "death"})
        (level,) = json.loads(self.surefoot("inspect", PLANKS, "--json").stdout)["levels"]
        self.assertAlmostEqual(level["spawn"][0], 40, delta=2)
        self.assertEqual(level["counts"]["goal"], 2)

    def test_a_mechanism_is_chosen_and_given_its_number(self):
        window = self.play(PLANKS, "--panel", "level")
        click_level(window, *ON_A_PLANK)
        window.click("meaning spring")
        type_into(window, "setting launch_height", "9999")
        window.wait("the range", lambda s: "from 1 to 640" in "".join(s["notices"]))
        loads = window.status["loads"]
        type_into(window, "setting launch_height", "56")
        window.wait("the new height", lambda s: s["loads"] > loads)
        (rule,) = json.loads(self.rules.read_text())["rules"]
        self.assertEqual((rule["is"], rule["launch_height"]), ("spring", 56))

    def test_one_object_is_corrected_by_itself(self):
        coins = "".join(
            f'<object id="{x}" type="Coin" x="{x}" y="88" width="16" height="16"/>'
            for x in (48, 80)
        )
        text = (self.folder / PLANKS).read_text()
        self.write(PLANKS, text.replace("</objectgroup>", coins + "</objectgroup>"))
        window = self.play(PLANKS, "--panel", "level")
        click_level(window, 88, 96)
        window.click("Only this one")
        window.wait("its own row", lambda s: "row Objects/Coin (80)" in s["widgets"])
        loads = window.status["loads"]
        window.click("meaning checkpoint")
        window.wait("the change", lambda s: s["loads"] > loads)
        (level,) = json.loads(self.surefoot("inspect", PLANKS, "--json").stdout)["levels"]
        meanings = {each["id"]: each["is"] for each in level["objects"] if each["class"] == "Coin"}
        self.assertEqual(meanings, {"48": "pickup", "80": "checkpoint"})

    def test_the_check_lists_a_doubt_until_it_is_settled(self):
        window = self.play(PLANKS, "--panel", "check")
        window.click("Check the level")
        window.wait("the doubt", lambda s: "doubt guessed_meaning" in s["widgets"])
        window.click("Settle them in the Level panel")
        click_level(window, *ON_A_PLANK)
        window.click("meaning solid")
        window.click("Check")
        status = window.wait("the report", lambda s: "blocker tile 1" in s["widgets"])
        self.assertNotIn("doubt guessed_meaning", status["widgets"])

    def test_an_edit_that_cannot_be_saved_stays_with_its_error(self):
        window = self.play(PLANKS, "--panel", "level")
        self.rules.mkdir()
        window.click("Check as I go")
        click_level(window, *ON_A_PLANK)
        window.click("meaning one_way")
        status = window.wait("the check pass", has_reached(1))
        self.assertIn("unnamed-planks.rules.json: cannot write it", "".join(status["errors"]))
        self.rules.rmdir()
        window.click("Save again")
        window.wait("the error go", lambda s: not s["errors"])
        self.surefoot("check", PLANKS)


class Character(MapTest):
    def test_the_form_is_saved_beside_the_map_and_found_again(self):
        window = self.play(PLANKS, "--panel", "character")
        type_into(window, "character jump.height", "56")
        window.click("frame")
        type_into(window, "character run.speed", "1,5")
        window.click("Double jump")
        window.wait("the tick", lambda s: "air_jump.count" in s["changed"] and not s["unsaved"])
        window.crash()
        saved = json.loads((self.folder / CHARACTER).read_text())
        self.assertEqual(saved["tile_size"], 16)
        self.assertEqual(saved["jump"], {"height": 56})
        self.assertEqual(saved["run"], {"speed": 90})
        status = self.play(PLANKS).status
        self.assertEqual(set(status["changed"]), {"jump.height", "run.speed", "air_jump.count"})
        self.assertIn(CHARACTER, "".join(status["notices"]))


class Files(MapTest):
    def test_a_project_is_picked_its_levels_are_listed_and_it_is_remembered(self):
        copy_maps(self.folder / "world")
        window = self.play("--room", "lantern")
        window.key("Escape")
        window.click("Open a file")
        window.click("file world")
        window.wait("the folder", lambda s: "file world" not in s["widgets"])
        window.click("file separate-stages.ldtk")
        window.wait("the project", lambda s: s["level"] == "separate-stages.ldtk")
        window.key("Tab")
        window.click("levels")
        window.click("level Level_2")
        window.wait("the level", lambda s: s["level_name"].startswith("Level_2"))
        self.assertEqual(window.close(), 0)

        window = self.play("--room", "lantern", "--panel", "menu")
        window.click("recent separate-stages.ldtk")
        window.wait("the project again", lambda s: s["level"] == "separate-stages.ldtk")


class Typing(MapTest):
    def test_a_number_counts_only_when_it_is_whole(self):
        window = self.play(PLANKS, "--panel", "tune")
        self.assertFalse(window.status["text_input"])
        window.click("the map's pixels")
        status = window.wait("pixels", lambda s: s["tile_size"] == 16)
        self.assertEqual((status["changed"], status["unsaved"]), ({}, False))

        # A tapped jump of 5 pixels is possible, and one of 56 is higher than the full jump.
        status = type_into(window, "jump.min_height number", "56")
        self.assertEqual(status["changed"], {})
        self.assertIn("jump.min_height must be", status["remark"])
        self.assertEqual(type_into(window, "run.speed number", "99", "Escape")["changed"], {})
        status = type_into(window, "jump.height number", "56")
        self.assertEqual((status["changed"], status["remark"]), ({"jump.height": "56"}, ""))

    def test_a_sliders_handle_is_clear_of_its_number(self):
        widgets = self.play(PLANKS, "--panel", "tune").status["widgets"]
        self.assertLess(widgets["run.speed"][2], widgets["run.speed number"][0])


class Layouts(MapTest):
    def test_labels_and_shortcuts_follow_a_french_keyboard(self):
        subprocess.run(["setxkbmap", "fr"], env=self.environment, check=True)
        window = self.play(PLANKS, "--panel", "character")
        self.assertEqual(window.status["move_keys"], "ZQSD")
        window.key("m")
        window.wait("the whole level", lambda s: s["whole_level"])
        window.key("comma")
        status = window.wait("a step back", lambda s: s["playback"] == "paused")
        self.assertTrue(status["whole_level"], "the comma is where a US keyboard has M")
        window.click("character run.speed")
        window.wait("the field to take text", lambda s: s["text_input"])
        # With no delay, Ctrl is up again before the window has handled the letter.
        window.key("--delay", "0", "End", "ctrl+a")
        window.xdotool("type", "90")
        window.key("Return")
        window.wait("the typed speed", lambda s: s["changed"] == {"run.speed": "90"})


if __name__ == "__main__":
    unittest.main()
