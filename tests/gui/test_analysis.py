"""Play, what-if and pictures."""

import unittest

from case import ROOM, SQUARE, ZIGZAG, EditorTest, main
from desktop import wait
from driver import clipboard, press, set_clipboard


class Analysis(EditorTest):
    def test_play_alone_to_the_end(self):
        editor = self.open(ZIGZAG, "5 tilts")
        editor.view("Play")
        editor.click("Point Out Mistakes", "check")
        editor.click("Level 1", "label")
        press("Up")
        editor.find("Not a legal move: neither marble can roll that way")
        press("Left", "Right")
        editor.find("That move takes 2 moves more than the best")
        editor.click("Take Back")
        editor.click("Hint")
        editor.find("Hint: Down")
        editor.stroke((3, 1))
        editor.find("Move 2: Down")
        editor.click("Solve From Here")
        editor.find("Solved in 5 tilts, the fewest possible")
        self.quit(editor)

    @main
    def test_lose_to_perfect_play(self):
        editor = self.open(SQUARE, "A wins in 5 moves")
        editor.view("Play")
        editor.find("Point Out Mistakes", "check")
        press("alt+m")
        press("Up")
        editor.find("That move threw away the win")
        for done in range(2, 10, 2):
            editor.find_part(f"Move {done}: B")
            if editor.look(lambda name: name.startswith("Game over")) is not None:
                break
            press("h")
            press(editor.find_part("Hint: ").name.split()[-1])
        editor.find_part("Game over: B wins")
        self.quit(editor)

    def test_choose_a_start_and_paste_moves(self):
        editor = self.open(ROOM, "5 slides")
        editor.view("Play")
        editor.find("Click a cell to start from")
        editor.stroke((0, 0))
        set_clipboard("R D R")
        press("ctrl+v")
        editor.find("The line stops: move 3 (R) is illegal: the ball cannot slide that way")
        editor.find("Move 2: Down")
        self.quit(editor)

    def test_what_if_and_pictures(self):
        editor = self.open(ZIGZAG, "5 tilts")
        editor.click("What If")
        editor.hover(4, 1)
        editor.find_part("Row 4, column 1: Wall. If toggled: ")
        editor.hover(3, 3)
        editor.find("Row 3, column 3: Floor. If toggled: No solution")
        editor.stroke((4, 1))
        editor.find_part("Row 4, column 1: Floor")
        press("ctrl+z")
        editor.choose("Export", "Copy Picture")
        wait(lambda: clipboard("image/png").startswith(b"\x89PNG"), "a picture")
        press("ctrl+shift+e")
        editor.pick_file("Export a Picture as PNG, SVG or PDF", self.home / "handout.pdf")
        editor.find("Picture exported")
        self.assertTrue((self.home / "handout.pdf").read_bytes().startswith(b"%PDF"))
        editor.box(editor.canvas())
        self.quit(editor)

    def test_a_chooser_never_replaces_another_kind_of_file(self):
        editor = self.open(ZIGZAG, "5 tilts")
        program = self.write("main.py", "print(1)")
        press("ctrl+shift+e")
        editor.pick_file("Export a Picture as PNG, SVG or PDF", program)
        editor.find_part("Replace", "button").activate()
        editor.find_part("“main.py” is another kind of file")
        editor.click("Close")
        editor.box(editor.canvas())
        self.quit(editor)
        self.assertEqual(program.read_text(), "print(1)")


if __name__ == "__main__":
    unittest.main()
