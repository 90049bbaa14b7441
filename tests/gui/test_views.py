"""Draw, Study, Play and Judge: the job of each, cut short by a change of view, and their room."""

import json
import re
import unittest

from case import ROOM, SQUARE, ZIGZAG, EditorTest, main
from desktop import wait
from driver import LEFT, press, xdotool

VIEWS = "Draw", "Study", "Play", "Judge"
DUEL = "[[0, 1, 1, 1], [1, 1, 1, 1], [1, 1, 1, 1]], [2, 1], [2, 2]\n"
OPEN_SQUARE = "4 4\n" + "....\n" * 4
CONTROLS = ("button", "tab", "check box", "switch", "slider", "combo box")


def controls(editor):
    """Those in view, but for the rows of lists, the parts of a control and the window's own."""
    found = {}
    for node in editor.nodes():
        role = node.role()
        if node.parent.path in found or role == "list":
            found[node.path] = None
        elif role.startswith("text") or role.endswith(CONTROLS):
            found[node.path] = node.name
    return [name for name in found.values() if name not in (None, "Close")]


class Views(EditorTest):
    def test_few_controls_round_a_large_board(self):
        editor = self.open(OPEN_SQUARE, "7 slides")
        editor.find("Next Best Line")
        for view, sign in zip(VIEWS, ("Tidy", "Beginning: ", "Hint", "Grade a Class…")):
            editor.view(view)
            editor.find_part(sign, "")
            self.assertIn(len(controls(editor)), range(12, 36), f"{view}: {controls(editor)}")
            (left, top), (right, bottom) = editor.cells((-0.5, -0.5), (3.5, 3.5))
            self.assertGreaterEqual(min(right - left, bottom - top), 420, view)

        editor.resize(600, 700)
        for view in VIEWS:
            editor.view(view)
            *_, width, height = editor.box(editor.canvas())
            self.assertLessEqual(editor.active_frame()[2], 608, view)
            self.assertGreaterEqual(min(width, height), 200, view)
        for key, control in ("ctrl+t", "Choose…"), ("ctrl+e", "Export…"), ("ctrl+g", "Generate"):
            press(key)
            editor.box(editor.find(control, "button"))
            self.assertLessEqual(editor.active_frame()[2], 608, key)
            press("Escape")
            editor.box(editor.canvas())
        self.quit(editor)

    @main
    def test_draw_under_the_tree(self):
        editor = self.open(SQUARE, "A wins in 5 moves")
        editor.click("Tree")
        first, second = editor.cells((1, 1), (0, 1))
        xdotool("mousemove", *first, "mousedown", LEFT)
        editor.find("B wins in 4 moves")
        press("alt+2")
        editor.find("Beginning: B wins in 4", "tree item")
        xdotool("mousemove", *second, "mouseup", LEFT)
        self.assertEqual(editor.judge_input(), SQUARE.replace("], [1, 1, 1], [", "], [1, 0, 1], ["))
        press("ctrl+z", "ctrl+1")
        editor.find("Overlay")
        editor.find("A wins in 5 moves")
        self.quit(editor)

    @main
    def test_study_keeps_the_line_that_was_explored(self):
        editor = self.open(DUEL + SQUARE, "B wins in 6 moves")
        editor.view("Study")
        editor.click("A Right: loses in 2", "tree item")
        editor.find("1 / 2")
        press("ctrl+Next")
        editor.find("0 / 5")
        editor.view("Play")
        press("ctrl+Prior")
        editor.find_part("B to move")
        editor.view("Study")
        editor.find("1 / 2")

        x, y, width, _ = editor.box(editor.canvas())
        editor.drag([(x + width + step, y + 50) for step in (0, 20, 100)])
        wait(lambda: editor.box(editor.canvas())[2] > width + 50, "the divider to move")
        press("F11")
        editor.wait_gone("Main Menu")
        press("Escape")
        editor.find("Main Menu")
        editor.find("1 / 2")
        self.quit(editor)

    @main
    def test_play_gives_nothing_away(self):
        level = {"puzzle": "marble", "rows": ZIGZAG.split()[2:], "name": "7×7, 5 tilts",
                 "note": "Go left"}
        text = json.dumps({"format": "gridwright", "version": 1, "levels": [level]})
        path = self.write("week.gridwright", text)
        editor = self.start(path)
        editor.find("5 tilts")
        editor.view("Play")
        editor.find_part("Tilt the board")
        editor.stroke((1, 1))
        editor.find("Move 1: Left")
        editor.view("Judge")
        editor.find("0 / 5")
        editor.view("Play")
        editor.find("Move 1: Left")
        self.assertEqual([name for name in editor.names()
                          if re.search("5|Go left|Move 2|shortest|Note", name)], [])

        for cell in (3, 1), (3, 5), (5, 5), (5, 1):
            editor.stroke(cell)
        editor.find("Go left")
        editor.find("5 tilts")
        self.quit(editor)
        self.assertEqual(path.read_text(), text)

        editor = self.open(ZIGZAG + ROOM, "5 tilts")
        editor.view("Play")
        editor.find("Solved With a Best Line")
        self.quit(editor)

    def test_judge_shows_a_failure_in_a_small_window(self):
        source = self.write("answer.py", "import sys\nprint('oops', file=sys.stderr)\nprint(5)")
        editor = self.open(ZIGZAG, "5 tilts")
        editor.use_tool("Test a Program…")
        editor.click("Choose…")
        editor.pick_file("Choose a Program", source)
        editor.click("Test")
        editor.click("Show on the Board")
        editor.find("✗ Wrong answer")
        editor.find(lambda name: "answer.py" in name and name != "answer.py", "label")
        editor.resize(800, 560)
        editor.view("Play")
        editor.wait_gone("Wrong answer")
        editor.view("Judge")
        _, top, _, height = editor.active_frame()
        for name in "Wrong answer", "oops", "Passes 1 of 2 levels":
            _, y, _, size = editor.box(editor.find(name, "label"))
            self.assertLess(y + size, top + height, name)
        self.quit(editor, discard=True)

    def test_the_welcome_page_leads_to_grading(self):
        editor = self.start()
        editor.click("Grade a Class…")
        editor.box(editor.find("Grade", "button"))
        press("Escape")
        editor.wait_gone("Grade", "button")
        self.quit(editor)


if __name__ == "__main__":
    unittest.main()
