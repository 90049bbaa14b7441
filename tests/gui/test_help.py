"""Help: each puzzle's rules, and the marks of its tree."""

import unittest

from case import ROOM, SQUARE, EditorTest, main
from driver import press


class Help(EditorTest):
    @main
    def test_help_opens_on_the_puzzle_shown(self):
        editor = self.open(SQUARE, "A wins in 5 moves")
        press("F1")
        editor.find_part("A and B take turns")
        editor.find("Wins in 9 moves", "label")
        self.assertIsNone(editor.look("Solves it in 5 moves"))
        press("Escape")
        editor.wait_gone("Marks in the Tree")
        self.quit(editor)

    def test_choose_another_puzzle(self):
        editor = self.open(ROOM, "5 slides")
        press("F1")
        editor.box(editor.find_part("Put the ball on any free cell"))
        editor.click("Full Board", "label")
        press("Home", "Return")
        editor.find_part("Tilt the board up")
        editor.find("Solves it in 5 moves", "label")
        press("Escape")
        editor.wait_gone("Marks in the Tree")
        self.quit(editor)


if __name__ == "__main__":
    unittest.main()
