"""Opening, saving and exporting, and that nothing is lost."""

import json
import os
import unittest
import zipfile

from case import ROOM, SQUARE, ZIGZAG, EditorTest, main
from desktop import wait
from driver import press, set_clipboard

SAVE = "Save the Document"


class Documents(EditorTest):
    def test_killed_editor_shows_the_edit_again(self):
        path = self.document()
        saved = path.read_bytes()
        editor = self.start(path)
        editor.find("5 tilts")
        editor.stroke((3, 3))
        editor.find("No solution")
        wait(self.drafts, "a draft")
        editor.kill()
        self.assertEqual(path.read_bytes(), saved)

        editor = self.start(path)
        editor.find("No solution")
        editor.find("• week", "label")
        self.assertEqual(len([each for each in editor.windows() if "week" in each.name]), 1)
        press("ctrl+s")
        editor.find("week", "label")
        self.quit(editor)
        self.assertEqual(self.cli("solve", "--judge", "boj13460", path), "-1\n")
        self.assertEqual(self.drafts(), [])

    @main
    def test_closing_asks_and_saving_spares_the_import(self):
        editor = self.open(ZIGZAG, "5 tilts")
        editor.stroke((3, 3))
        press("ctrl+w")
        editor.click("Cancel")
        editor.wait_gone("Save Changes?")
        editor.click("Close")
        editor.click("Save")
        editor.pick_file(SAVE, self.home / "kept")
        editor.wait_for_exit()
        self.assertEqual((self.home / "level.in").read_text(), ZIGZAG)
        self.assertEqual(self.cli("solve", "--judge", "boj13460", self.home / "kept.gridwright"),
                         "-1\n")

    def test_opens_a_zip_of_tests(self):
        path = self.home / "set.zip"
        with zipfile.ZipFile(path, "w") as archive:
            for name, text in [("in/1.txt", ZIGZAG), ("out/1.txt", "5\n"), ("in/2.txt", ZIGZAG),
                               ("out/2.txt", "0\n"), ("out/<b>3.txt", "1\n")]:
                archive.writestr(name, text)
        editor = self.start(path)
        editor.find("1 test of 2 is not right for BOJ 13460. 1 file was left unchecked.",
                    "label")
        editor.find("out/2.txt, line 1", "label")
        editor.find("out/<b>3.txt", "label")
        editor.find("This input is the same as “in/1.txt”", "label")
        press("Escape")
        editor.wait_gone("out/2.txt, line 1", "label")
        editor.find("5 tilts", "label")
        self.quit(editor)

    def test_change_by_another_program_is_not_overwritten_silently(self):
        path = self.document()
        editor = self.start(path)
        editor.find("5 tilts")
        theirs = self.document("theirs.gridwright", ROOM).read_bytes()
        path.write_bytes(theirs)
        os.utime(path, (1e9, 1e9))
        editor.stroke((3, 3))
        press("ctrl+s")
        editor.find("The File Has Changed")
        self.assertEqual(path.read_bytes(), theirs)
        editor.click("Overwrite")
        editor.find("week", "label")
        editor.box(editor.canvas())
        self.quit(editor)
        self.assertEqual(self.cli("solve", "--judge", "boj13460", path), "-1\n")

    def test_failed_save_keeps_the_edits(self):
        (self.home / "gone").mkdir()
        path = self.document("gone/week.gridwright")
        editor = self.start(path)
        editor.find("5 tilts")
        path.unlink()
        path.parent.rmdir()
        editor.stroke((3, 3))
        press("ctrl+s")
        editor.find("Could Not Save")
        editor.click("Save As…")
        editor.pick_file(SAVE, self.home / "safe.gridwright")
        editor.find("safe", "label")
        editor.find("No solution")
        editor.box(editor.canvas())
        self.quit(editor)

    def test_newer_document_is_refused_and_untouched(self):
        path = self.document()
        path.write_text(json.dumps({**json.loads(path.read_text()), "version": 99}))
        newer = path.read_bytes()
        editor = self.start(path)
        editor.find_part("99")
        editor.click("Close")
        editor.box(editor.find("Choose a Puzzle"))
        self.quit(editor)
        self.assertEqual(path.read_bytes(), newer)

    @main
    def test_damaged_paste_shows_the_line_and_offers_the_rest(self):
        editor = self.open(SQUARE, "A wins in 5 moves")
        set_clipboard(f"반례\n{ROOM}\n2 3\n...\n.q.\n")
        press("ctrl+v")
        editor.find("Line 9")
        editor.find(".q.")
        editor.find("1 level")
        editor.click("Take the 1 Sound Level")
        editor.find("2 levels")
        editor.box(editor.find("Board, 3 by 4"))
        self.quit(editor, discard=True)

    def test_export_asks_before_breaking_limits_or_overwriting(self):
        wide = "1 31\n" + "." * 31 + "\n"
        folder = self.home / "out"
        folder.mkdir()
        (folder / "001.in").write_text("old")
        (folder / "notes.txt").write_text("mine")
        editor = self.open(ROOM + wide, "5 slides")
        press("ctrl+e")
        editor.find("2 levels in 1 input file, with its answer")
        editor.click("All in One File", "label")
        editor.find("2 levels in 2 input files, each with its answer")
        editor.click("Export…")
        editor.click("Export Anyway")
        editor.pick_file("Export to a Folder", folder)
        editor.find("Replace the Tests?")
        self.assertEqual(self.files_in(folder), {"001.in": b"old", "notes.txt": b"mine"})
        editor.click("Replace")
        editor.find_part("Exported 2 tests")
        self.assertEqual(self.files_in(folder), {
            "001.in": ROOM.encode(), "001.out": b"Case 1: 5\n",
            "002.in": wide.encode(), "002.out": b"Case 1: 1\n", "notes.txt": b"mine"})
        editor.box(editor.canvas())
        self.quit(editor)

    def test_export_offers_to_leave_out_unfinished_levels(self):
        editor = self.open(ZIGZAG + ZIGZAG.replace("O", ".") + ZIGZAG, "5 tilts")
        press("ctrl+e")
        editor.find("Cannot Export")
        editor.find_part("Level 2: ")
        editor.click("Leave Out Unfinished Levels")
        editor.find("2 levels in 2 input files, each with its answer")
        editor.find("1 unfinished level is left out.")
        self.export(editor, self.home / "out")
        editor.find_part("Exported 2 tests")
        self.assertEqual(self.files_in(self.home / "out"), {
            "001.in": ZIGZAG.encode(), "001.out": b"5\n",
            "002.in": ZIGZAG.encode(), "002.out": b"5\n"})
        editor.box(editor.canvas())
        self.quit(editor)

    def test_export_does_not_offer_to_leave_out_every_level(self):
        editor = self.open(ZIGZAG.replace("O", ".") * 2, "Unfinished")
        press("ctrl+e")
        editor.find("Cannot Export")
        editor.find_part("Level 1: ")
        self.assertFalse(editor.look("Leave Out Unfinished Levels", "button"))
        editor.click("Cancel")
        editor.wait_gone("Cannot Export")
        self.quit(editor)

    def test_a_file_chooses_the_judge_of_its_notation(self):
        editor = self.open("x=31&y=1&board=" + "." * 31, "1 slide")
        editor.view("Judge")
        editor.find_part("path=")
        self.quit(editor)
        editor = self.open(ROOM, "5 slides")
        editor.view("Judge")
        editor.find_part("Case 1: 5")
        self.quit(editor)

    def test_a_window_for_each_document(self):
        editor = self.start(self.document(), self.write("room.in", ROOM))
        editor.find("5 tilts")
        editor.find("5 slides")
        editor.box(editor.canvas())
        press("ctrl+n")
        editor.box(editor.find("Choose a Puzzle"))
        press("ctrl+o")
        editor.pick_file("Open a Document or a File With Levels", self.write("duel.txt", SQUARE))
        editor.box(editor.find("A wins in 5 moves"))
        self.assertEqual(sorted(each.name for each in editor.windows() if "Gtk" not in each.name),
                         ["duel.txt", "room.in", "week"])
        self.quit(editor)

    def test_choices_are_remembered(self):
        editor = self.open(ZIGZAG, "5 tilts")
        editor.click("What If")
        editor.find("Becomes unsolvable")
        self.quit(editor)
        editor = self.open(ZIGZAG, "5 tilts")
        editor.find("Becomes unsolvable")
        press("ctrl+n")
        editor.box(editor.find("Choose a Puzzle"))
        editor.click("Recent Files")
        editor.find("level.in", "menu item")
        press("Escape")
        editor.wait_gone("level.in", "menu item")
        self.quit(editor)


if __name__ == "__main__":
    unittest.main()
