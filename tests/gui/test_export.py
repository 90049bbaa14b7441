"""The export dialog: what it replaces, and that it stays usable."""

import json
import unittest
import zipfile

from case import SQUARE, ZIGZAG, EditorTest, main
from driver import press, type_text, xdotool

UNFINISHED = "3 5\n#####\n#RB.#\n#####\n"


def choose_scope(editor, position):
    editor.click("Levels", "combo box")
    press("Home", *["Down"] * position, "Return")


class Export(EditorTest):
    def test_names_what_it_replaces(self):
        self.cli("export", "--judge", "boj13460", "--output", self.home / "out", text=ZIGZAG * 2)
        self.write("out/2024.in", "mine")
        before = self.files_in(self.home / "out")
        editor = self.open(SQUARE, "A wins in 5 moves")
        press("ctrl+e")
        self.export(editor, self.home / "out")
        editor.find_part("2 files to replace: 001.in, 001.out\n"
                         "2 files of the earlier set to remove: 002.in, 002.out\n"
                         "1 other numbered file stays: 2024.in")
        self.assertEqual(self.files_in(self.home / "out"), before)
        editor.click("Replace")
        editor.find_part("Exported 1 test")
        self.assertEqual(self.files_in(self.home / "out"),
                         {"001.in": SQUARE.encode(), "001.out": b"5\n", "2024.in": b"mine"})
        self.quit(editor)

    def test_many_edited_files_leave_room_for_the_answer(self):
        (self.home / "out").mkdir()
        for name in (f"{number:03}.{end}" for number in range(1, 301) for end in ("in", "out")):
            self.write(f"out/{name}", "mine")
        editor = self.open(SQUARE, "A wins in 5 moves")
        press("ctrl+e")
        self.export(editor, self.home / "out")
        replace = editor.find("Replace", "button")
        editor.box(replace)
        self.assertLess(replace.window.extents()[3], 560)
        editor.click("Replace")
        editor.find_part("Exported 1 test")
        self.quit(editor)

    def test_leaving_out_every_selected_level(self):
        editor = self.start(self.document(text=UNFINISHED * 2 + ZIGZAG))
        editor.click("Level 2", "label")
        xdotool("keydown", "shift")
        editor.click("Level 1", "label")
        xdotool("keyup", "shift")
        press("ctrl+e")
        editor.find("Cannot Export", "label")
        choose_scope(editor, 1)
        editor.click("Leave Out Unfinished Levels")
        editor.find("2 unfinished levels are left out.", "label")
        choose_scope(editor, 0)
        editor.find("Cannot Export", "label")
        editor.find_part("Level 1: ")
        press("Escape")
        self.quit(editor)

    def test_leaving_out_the_only_level_keeps_the_suite(self):
        editor = self.start(self.document(text=UNFINISHED))
        editor.box(editor.canvas())
        press("ctrl+e")
        editor.find("Cannot Export", "label")
        choose_scope(editor, 3)
        editor.click("Leave Out Unfinished Levels")
        editor.find_part("100 levels in 100 input files")
        press("Escape")
        self.quit(editor)

    def test_request_outlives_a_new_plan(self):
        editor = self.open(ZIGZAG, "5 tilts")
        editor.use_tool("Write a Test Suite…")
        editor.find_part("each with its answer")
        editor.click("Seed", "spin button")
        press("ctrl+a")
        type_text("77")
        press("alt+e")
        (self.home / "typed").mkdir()
        editor.pick_file("Export to a Folder", self.home / "typed")
        editor.find_part("Exported ")
        self.cli("suite", "--judge", "boj13460", "--seed", "77", "--output", self.home / "wanted")
        self.assertEqual(self.files_in(self.home / "typed"), self.files_in(self.home / "wanted"))
        self.quit(editor)

    def test_a_suite_has_the_users_own_seed(self):
        editor = self.open(ZIGZAG, "5 tilts")
        self.write("data/gridwright/seed", "damaged")
        editor.use_tool("Write a Test Suite…")
        editor.find_part("Cannot use your own seed")
        press("Escape")
        editor.wait_gone("Export…", "button")

        self.write("data/gridwright/seed", "4000000007\n")
        editor.use_tool("Write a Test Suite…")
        self.export(editor, self.home / "own")
        editor.find_part("Exported ")
        self.cli("suite", "--judge", "boj13460", "--seed", "4000000007", "-o", self.home / "given")
        self.assertEqual(self.files_in(self.home / "own"), self.files_in(self.home / "given"))
        self.quit(editor)

    @main
    def test_whole_problem(self):
        editor = self.open(ZIGZAG + ZIGZAG.replace("RB", "BR"), "5 tilts")
        press("ctrl+e")
        editor.find_part("each with its answer")
        editor.click("Target", "combo box")
        press("Down", "Down", "Return")
        editor.find("data/secret/001.in", "label")
        editor.click("The Title of the Problem", "text")
        type_text("Week 3")
        editor.click("Sample", "check")
        editor.find("data/sample/1.in", "label")
        editor.switch_on("As One Zip File")
        editor.click("Export…")
        editor.pick_file("Export as a Zip File", self.home / "week3.zip")
        editor.find_part("Exported 2 tests")
        with zipfile.ZipFile(self.home / "week3.zip") as archive:
            self.assertEqual(archive.read("data/sample/1.in").decode(), ZIGZAG)
            self.assertIn(b"name: 'Week 3'", archive.read("problem.yaml"))
        self.quit(editor)

    def test_notes_are_shown_only_when_asked_for(self):
        level = {"puzzle": "marble", "rows": ZIGZAG.split()[2:], "note": "A trap\ufffe"}
        document = {"format": "gridwright", "version": 1, "levels": [level]}
        editor = self.start(self.write("a.gridwright", json.dumps(document)))
        editor.find("5 tilts", "label")
        for asked in (True, False):
            press("ctrl+e")
            editor.find_part("with its answer")
            if asked:
                editor.click("Target", "combo box")
                press("End", "Return")
                editor.find("1.in", "label")
                editor.switch_on("Show the Samples’ Notes")
            editor.click("Sample", "check")
            self.export(editor, self.home / str(asked))
            editor.wait_gone("Export…", "button")
            statement = self.files_in(self.home / str(asked))["statement.en.html"]
            self.assertEqual(b"A trap" in statement, asked)
        self.quit(editor)

    @main
    def test_opens_a_folder_of_tests(self):
        self.cli("export", "--judge", "boj15644", "--output", self.home / "old",
                 text="4 5\n#####\n#OR.#\n##B##\n#####\n" * 2 + ZIGZAG)
        self.write("old/003.out", "4\nLDRD\n")
        editor = self.start(self.home / "old")
        editor.find("1 test of 3 is not right for BOJ 15644.", "label")
        editor.find("The answer is wrong; a right one is “5 LDRDL”", "label")
        editor.click("003.out, line 1", "label")
        editor.find("Board, 7 by 7")
        press("Escape")
        editor.wait_gone("003.out, line 1", "label")
        self.quit(editor)

    def test_picture_spares_the_open_file(self):
        path = self.write("level.svg", ZIGZAG)
        editor = self.start(path)
        editor.find("5 tilts", "label")
        editor.choose("Export", "Export Picture…")
        editor.pick_file("Export a Picture as PNG, SVG or PDF", path)
        # The window manager frames this question of GTK's, so its place is not known.
        editor.find(lambda name: "Replace" in name, "button").activate()
        editor.find_part("The levels were read from it")
        editor.click("Close")
        self.assertEqual(path.read_text(), ZIGZAG)
        self.quit(editor)

    def test_long_note_and_name_leave_it_its_size(self):
        level = {"puzzle": "marble", "rows": ["OR#B"], "name": "name " * 2000,
                 "note": "a line\n" * 2500}
        document = {"format": "gridwright", "version": 1, "levels": [level]}
        editor = self.start(self.write("long.gridwright", json.dumps(document)))
        editor.find("1 tilt", "label")
        press("ctrl+e")
        warning = editor.find_part("1 level is outside the judge’s limits")
        editor.box(warning)
        self.assertLess(warning.window.extents()[3], 600)
        editor.click("Export…")
        editor.click("Export Anyway")
        (self.home / "out").mkdir()
        editor.pick_file("Export to a Folder", self.home / "out")
        editor.find_part("Exported 1 test")
        self.quit(editor)


if __name__ == "__main__":
    unittest.main()
