"""Working on a pack of levels: selecting, notes, and playing it through."""

import json
import re
import unittest

from case import ROOM, ZIGZAG, EditorTest, main, printed_pages
from desktop import wait
from driver import press, type_text, xdotool

ROW_HEIGHT = 70
CORRIDORS = "".join(f"1 {length}\n{'.' * length}\n" for length in (2, 3, 4, 5))


def row(editor, index):
    """A point on a row of the list, found from the canvas since not every GTK tells where."""
    x, y, *_ = editor.box(editor.canvas())
    return x - 100, y - 4 + index * ROW_HEIGHT


def click_row(editor, index, key=None):
    click = ["mousemove", *row(editor, index), "click", 1]
    xdotool(*(["keydown", key, *click, "keyup", key] if key else click))


class Packs(EditorTest):
    def saved(self, editor, path):
        editor.find(f"• {path.stem}", "label")
        press("ctrl+s")
        editor.find(path.stem, "label")
        return json.loads(path.read_text())["levels"]

    def test_blank_level_and_recent_file_from_the_welcome_page(self):
        editor = self.start(self.document())
        editor.find("5 tilts")
        press("ctrl+n")
        editor.click("Blank Level")
        editor.find("• Untitled", "label")
        self.quit(editor, discard=True)

        editor = self.start()
        editor.click("week.gridwright")
        editor.find("5 tilts")
        self.quit(editor)

    @main
    def test_several_levels_are_moved_exported_and_deleted(self):
        editor = self.open(CORRIDORS, "4 levels")
        click_row(editor, 1, "shift")
        editor.find("Board, 1 by 2")
        xdotool("mousemove", *row(editor, 0), "mousedown", 1)
        for index in 0.5, 1, 1.5, 2:
            xdotool("mousemove", *map(round, row(editor, index)))
        xdotool("mouseup", 1)
        editor.find("• level.in", "label")
        click_row(editor, 0, "ctrl")
        editor.find("Board, 1 by 4")

        press("ctrl+e")
        editor.find("Selected Levels")
        self.export(editor, self.home / "out")
        wait(lambda: self.files_in(self.home / "out"), "the files")
        editor.wait_gone("Selected Levels")
        self.assertEqual(self.files_in(self.home / "out")["001.in"],
                         b"1 4\n....\n1 2\n..\n1 3\n...\n")

        editor.box(editor.canvas())
        press("ctrl+Delete")
        editor.find("Deleted 3 levels")
        editor.find("Board, 1 by 5")
        editor.click("Undo")
        editor.find("4 levels")
        self.quit(editor, discard=True)

    @main
    def test_note_takes_the_keys_that_the_board_would(self):
        path = self.document(text=ROOM + ROOM)
        editor = self.start(path)
        editor.click("Note", "text")
        xdotool("type", "help 12 words")
        press("Home", "ctrl+Delete", "End")
        type_text(" <b>방")
        wait(lambda: any("방" in draft.read_text() for draft in self.drafts()), "a draft")
        self.assertEqual(self.saved(editor, path)[0]["note"], " 12 words <b>방")

        xdotool("type", "!")
        click_row(editor, 1)
        editor.find("Add a note")
        press("ctrl+z")
        editor.wait_gone("Add a note")
        editor.find("week", "label")
        self.quit(editor)

    @main
    def test_sorting_is_one_undo_step(self):
        path = self.document(text=f"{ROOM}\n1 3\n.*.\n1 2\n..\n")
        editor = self.start(path)
        editor.choose("Level Menu", "Sort…")
        editor.click("Sort")
        editor.find("Sorted")
        editor.box(editor.find("Board, 3 by 4"))
        self.saved(editor, path)
        self.assertEqual(self.cli("solve", "--judge", "boj9944", path),
                         "Case 1: 1\nCase 2: 5\nCase 3: -1\n")
        press("ctrl+z")
        self.saved(editor, path)
        self.assertEqual(self.cli("solve", "--judge", "boj9944", path),
                         "Case 1: 5\nCase 2: -1\nCase 3: 1\n")
        self.quit(editor)

    @main
    def test_printing_the_selected_levels(self):
        editor = self.start(self.document(text=CORRIDORS + ROOM), HOME=str(self.home))
        editor.find("5 levels")
        click_row(editor, 4, "ctrl")
        editor.find("Board, 3 by 4")
        press("ctrl+shift+p")
        editor.find("Selected Levels")
        editor.click("Print…")
        editor.print_to_file()
        pages = wait(lambda: printed_pages(self.home, "week.pdf"), "the handout")
        editor.box(editor.canvas())
        self.quit(editor)
        levels, key = pages
        self.assertRegex(levels, r"(?s)week.*Full Board.*Level 1.*Level 2")
        self.assertEqual(re.findall(r"\d+ slides?", key), ["1 slide", "5 slides"])

    def test_notes_are_printed_for_pupils_only_when_asked(self):
        editor = self.start(self.document(), HOME=str(self.home))
        editor.click("Note", "text")
        xdotool("type", "secret")
        for shown in [False, True], [True, True]:
            press("ctrl+shift+p")
            if shown[0]:
                editor.switch_on("Notes Beside the Levels")
            editor.click("Print…")
            editor.print_to_file()
            pages = wait(lambda: printed_pages(self.home, "week.pdf"), "the handout")
            self.assertEqual(["secret" in page for page in pages], shown)
            next(self.home.rglob("week.pdf")).unlink()
            editor.box(editor.canvas())
        self.quit(editor, discard=True)

    def test_coverage_row_selects_its_levels(self):
        editor = self.open(f"1 1\n.\n\n{ZIGZAG}\n{ROOM}", "3 levels")
        editor.use_tool("Check Coverage…")
        editor.click("Takes the first full cover instead of the shortest", "label")
        editor.find("Selected 1 level")
        editor.box(editor.find("Board, 3 by 4"))
        self.quit(editor)

    @main
    def test_playing_through(self):
        solution = "Left", "Down", "Right", "Down", "Left"
        editor = self.open("\n".join([ZIGZAG] * 3), "3 levels")
        editor.view("Play")
        press(*solution)
        editor.find_part("Solved in 5 tilts")
        editor.click("Next Level")
        editor.find_part("Press an arrow key")

        press("Left", "Right")
        editor.find("Move 2: Right")
        self.assertIsNone(editor.look(lambda name: "That move" in name))
        self.assertIsNone(editor.look("Next Level"))
        press(*solution)
        editor.find_part("Solved in 7 tilts")
        press("n")
        editor.find_part("Press an arrow key")
        press(*solution)
        editor.find_part("That was the last level")
        self.assertIsNone(editor.look("Next Level"))
        self.quit(editor)


if __name__ == "__main__":
    unittest.main()
