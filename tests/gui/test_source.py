"""A program's code in the Judge view, its judge, and what is observed of it."""

import pathlib
import unittest

from case import ZIGZAG, EditorTest, main
from desktop import wait
from driver import FIT_MARGIN, press, set_clipboard, type_text

SOLUTIONS = pathlib.Path(__file__).parents[1] / "programs/solutions"


class Source(EditorTest):
    def focus_code(self, editor):
        """In the middle, since its edges have scrollbars."""
        x, y, width, height = editor.box(editor.find("Source Code", "text"))
        editor.drag([(x + width // 2, y + height // 2)])

    @main
    def test_pasted_code_is_observed_and_mended(self):
        editor = self.open(ZIGZAG, "5 tilts")
        press("ctrl+t")
        editor.box(editor.find("Choose…", "button"))
        set_clipboard("print(-1)\n")
        press("ctrl+v")
        editor.find("Pasted Python code")
        editor.click("Test")
        editor.find_part("fits no judge clearly")
        editor.find_part("the same output for all")
        editor.find("Gives “-1”, not “3”")
        editor.click("Show on the Board")

        editor.find("Runs again as you change it")
        editor.find_part("the same output for all")
        self.focus_code(editor)
        press("ctrl+a")
        type_text("print(1)")
        editor.find("Passed")

        # Undo is the code's while it has the focus, and leaves the counter-example alone.
        press("ctrl+z")
        editor.find("Wrong answer")
        press("ctrl+shift+z")
        editor.find("Passes 1 of 2 levels")

        press("ctrl+t")
        editor.click("Test Again")
        editor.find_part("Gives “1”, not")
        press("Escape")
        editor.box(editor.canvas())
        self.quit(editor, discard=True)

        editor = self.open(ZIGZAG, "5 tilts")
        press("ctrl+t")
        editor.click("Restore the Code Last Edited")
        editor.find("Pasted Python code")
        press("Escape")
        editor.find("Runs again as you change it")
        editor.find("1", "label")
        self.quit(editor)

    def test_file_gets_its_own_judge_and_is_only_shown(self):
        code = (SOLUTIONS / "fullboard.c").read_text()
        source = self.write("9944.c", code.replace('getenv("BUG")', '"no-first-up"'))
        saved = source.read_text()
        editor = self.open(ZIGZAG, "5 tilts")
        editor.open_again(source)
        editor.click("Test")
        editor.find("The judge is taken to be BOJ 9944, from the name “9944.c”.")
        editor.find_part("It passes this level once")
        editor.click("Show on the Board")

        editor.find("Read-only; runs again when you save the file")
        size = editor.box(editor.canvas())[2:]
        self.assertGreaterEqual(min(size) - 2 * FIT_MARGIN, 420)
        editor.click_small("More Room for the Code")
        wait(lambda: editor.box(editor.find("Source Code", "text"))[3] > 250, "the code to grow")
        editor.click_small("More Room for the Code")
        wait(lambda: editor.box(editor.canvas())[2:] == size, "the board to grow back")
        self.focus_code(editor)
        press("ctrl+a", "BackSpace")
        editor.find_part("It passes this level once")
        self.assertEqual(source.read_text(), saved)
        source.write_text(saved.replace('= "no-first-up"', '= ""'))
        editor.find("Passed")
        self.quit(editor, discard=True)

    def test_whole_report_fits_the_smallest_window(self):
        code = (SOLUTIONS / "marble.c").read_text().replace('getenv("JUDGE")', '"boj15644"')
        code = code.replace('getenv("BUG")', '""').replace(
            "search(start, &win);", "search(start, &win) && board[SIDE + 1] != '#';")
        editor = self.open("4 6\n######\n##.RO#\n#.B..#\n######\n", "1 tilt")
        editor.resize(800, 560)
        press("ctrl+t")
        editor.click("Choose…")
        editor.pick_file("Choose a Program", self.write("a.c", code))
        editor.box(editor.find("Test", "button"))
        press("Escape")

        editor.find("BOJ 15644")
        editor.find_part("once left and right are swapped")
        _, y, _, height = editor.box(editor.find("Observation 1 of 2 ›", "button"))
        _, top, _, window_height = editor.active_frame()
        self.assertLess(y + height, top + window_height)
        editor.click_small("Observation 1 of 2 ›")
        editor.find_part("once the wall at row 1, column 1 is gone")
        self.quit(editor)


if __name__ == "__main__":
    unittest.main()
