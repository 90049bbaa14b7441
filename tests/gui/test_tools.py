"""The tools, by mouse and by keyboard, and the list of levels."""

import unittest

from case import ROOM, ZIGZAG, EditorTest, main
from desktop import run, wait
from driver import RIGHT, drag, press, type_text, xdotool

EMPTY = "5 6\n" + "......\n" * 5


def grid(*rows):
    return f"{len(rows)} {len(rows[0])}\n" + "".join(row + "\n" for row in rows)


class Tools(EditorTest):
    def test_each_tool_is_one_undo_step(self):
        editor = self.open(EMPTY, "9 slides")
        editor.click("Box")
        editor.stroke((0, 0), (4, 5), (2, 3))
        editor.click("Line")
        editor.stroke((4, 0), (1, 5), (4, 5))
        editor.click("Fill")
        editor.stroke((1, 1))
        self.assertEqual(editor.judge_input(),
                         grid("****..", "****..", "****..", "......", "******"))
        editor.click("Select")
        editor.stroke((0, 0), (1, 1))
        editor.stroke((0, 0), (2, 4))
        self.assertEqual(editor.judge_input(),
                         grid("..**..", "..**..", "******", "....**", "******"))
        press("ctrl+x")
        editor.hover(0, 4)
        press("ctrl+v")
        self.assertEqual(editor.judge_input(),
                         grid("..****", "..****", "****..", "......", "******"))
        press(*["ctrl+z"] * 6)
        self.assertEqual(editor.judge_input(), EMPTY)
        press("ctrl+shift+z")
        self.assertEqual(editor.judge_input(),
                         grid("****..", "*..*..", "****..", "......", "......"))
        self.quit(editor, discard=True)

    def test_quick_stroke_keeps_its_corners(self):
        editor = self.open(EMPTY, "9 slides")
        editor.stroke((0, 0), (0, 5), (4, 5), (4, 0), (2, 0))
        self.assertEqual(editor.judge_input(),
                         grid("******", ".....*", "*....*", "*....*", "******"))
        self.quit(editor, discard=True)

    @main
    def test_keyboard_alone(self):
        editor = self.open(EMPTY, "9 slides")
        press("Down", "Right", "Return")
        editor.find("Board, 5 by 6. Row 1, column 1: Obstacle")
        press("l", "Down", "Down", "Return", "Right", "Right", "Right", "Return")
        press("p", "2", "Left", "Return", "ctrl+r")
        self.assertEqual(editor.judge_input(),
                         grid(".....", ".*.*.", ".*...", ".....", ".*...", "....."))
        self.quit(editor, discard=True)

    def test_shortcuts_with_a_korean_keyboard(self):
        run("setxkbmap", "kr", "-variant", "kr104")
        self.addCleanup(run, "setxkbmap", "us")
        editor = self.open(ROOM, "5 slides")
        press("f", "Return")
        editor.find("No solution")
        press("ctrl+z")
        self.assertEqual(editor.judge_input(), ROOM)
        self.quit(editor)

    def test_dragging_an_edge_keeps_the_border(self):
        editor = self.open(ZIGZAG, "5 tilts")
        drag(editor.cells((3, -0.7), (3, -1.7)))
        editor.find("Board, 7 by 8")
        self.assertEqual(editor.judge_input(), grid("########", "#....RB#", "#..#####", "#......#",
                                                    "#.####.#", "#.O....#", "########"))
        self.quit(editor, discard=True)

    def test_trying_sizes_crops_nothing(self):
        editor = self.open(ZIGZAG, "5 tilts")
        editor.click(lambda name: name.startswith("Size"))
        editor.find("Or drag any edge of the board")
        press("Down", "Down", "Down")
        editor.find("Board, 4 by 7")
        press("Up", "Up", "Up", "Up")
        editor.find("Board, 8 by 7")
        press("Escape")
        editor.wait_gone("Or drag any edge of the board")
        self.assertIn("#O....#\n#.....#\n#######\n", editor.judge_input())
        press("ctrl+z")
        editor.find("5 tilts")
        press("space")
        editor.find("5 / 5")
        self.quit(editor)

    def test_zoom_keeps_the_cell_under_the_pointer(self):
        editor = self.open(ZIGZAG, "5 tilts")
        beside = editor.cells((3, 4))[0]
        editor.hover(5, 1)
        editor.find("Row 5, column 1: Hole")
        xdotool("keydown", "ctrl", "click", "--repeat", 4, "--delay", 10, 4, "keyup", "ctrl")
        editor.find("Row 5, column 1: Hole")
        xdotool("mousemove", *beside)
        editor.find("Row 4, column 2: Wall")
        press("ctrl+0")
        editor.find("Row 3, column 4: Floor")
        self.quit(editor)

    @main
    def test_list_of_levels(self):
        editor = self.open(ROOM + EMPTY, "9 slides")
        editor.find("2 levels")
        press("F2")
        editor.find("Apply")
        type_text("<b>&방")
        editor.click("Apply")
        editor.wait_gone("Apply")
        editor.find("<b>&방", "label")
        wait(lambda: xdotool("getactivewindow", "getwindowname").strip() == "• level.in", "focus")
        press("ctrl+d", "ctrl+r")
        editor.find("Same as <b>&방")
        press("alt+Down", "ctrl+Delete")
        editor.find("Deleted “<b>&방 (copy)”")
        x, y, *_ = editor.box(editor.canvas())
        # The second row, found from the canvas since not every GTK tells where a row lies.
        drag([(x - 100, y + 60)], RIGHT)
        editor.find("Move Up", "menu item").activate()
        editor.find("Level 1", "label")
        editor.wait_gone("Move Up")
        press(*["ctrl+z"] * 6)
        editor.find("level.in", "label")
        self.quit(editor)


if __name__ == "__main__":
    unittest.main()
