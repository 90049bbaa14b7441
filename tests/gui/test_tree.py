"""The tree on the board, the diagram, the list of moves and the steps."""

import unittest

from case import ROOM, SQUARE, ZIGZAG, EditorTest, main
from desktop import wait
from driver import clipboard, press, xdotool

DUEL = "[[0, 1, 1, 1], [1, 1, 1, 1], [1, 1, 1, 1]], [2, 1], [2, 2]\n"
STAIRS = "6 6\n...*..\n.*....\n......\n......\n.*..*.\n......\n"


class Tree(EditorTest):
    def open_tree(self, text, result):
        editor = self.open(text, result)
        editor.view("Study")
        editor.find_part("Beginning: ", "tree item")
        return editor

    def quit(self, editor, discard=False):
        # GTK says this of a widget that it then leaves blank.
        self.assertNotRegex(editor.messages(), "GwDiagramView.* without a current allocation")
        super().quit(editor, discard)

    def walk(self, editor, key, name):
        press(key)
        editor.find(f"Game Tree. {name}")

    def test_a_click_on_the_board_follows_a_branch_or_does_nothing(self):
        editor = self.open_tree(SQUARE, "A wins in 5 moves")
        editor.stroke((2, 1))
        editor.stroke((0, 0))
        editor.find_part("Another line: ")
        self.assertEqual(editor.judge_input(), SQUARE)
        editor.click("Best Line")
        editor.find("0 / 5")
        self.quit(editor)

    @main
    def test_walk_the_diagram(self):
        editor = self.open_tree(DUEL, "B wins in 6 moves")
        editor.click("A Right: loses in 2", "tree item")
        editor.find("1 / 2")
        self.walk(editor, "Up", "A Left: loses in 6")
        self.walk(editor, "Right", "B Up: wins in 5")
        press("Return")
        editor.find("A Up: loses in 4", "tree item")
        self.walk(editor, "Right", "A Up: loses in 4")
        editor.find("3 / 6")
        press("Home")
        editor.find("Game Tree. Beginning: B wins in 6")
        press("Return")
        editor.wait_gone("A Left: loses in 6", "tree item")
        press("Return", "0")
        editor.find("A Up: loses in 4", "tree item")

        editor.find_part("B Right: loses", "tree item")
        editor.click("Show Only the Proof", "")
        editor.wait_gone(lambda name: "B Right: loses" in name, "tree item")
        editor.choose("Export", "Copy Diagram")
        wait(lambda: clipboard("image/png").startswith(b"\x89PNG"), "a picture")
        self.assertEqual(editor.judge_input(), DUEL)
        self.quit(editor)

    def test_the_diagram_follows_a_replay(self):
        editor = self.open_tree(STAIRS, "14 slides")
        press("space")
        editor.find("Right: solves in 1", "tree item")
        self.quit(editor)

    def test_pan_zoom_and_unfold(self):
        editor = self.open_tree(STAIRS, "14 slides")
        editor.click("31 dead ends", "tree item")
        editor.find_part(": dead end", "tree item")

        def place():
            return editor.box(editor.find("Beginning: 14 to go", "tree item"))

        editor.click("Show the Whole Diagram")
        editor.find("19 dead ends", "tree item")
        editor.click("Beginning: 14 to go", "tree item")
        x, y, width, _ = place()
        press("plus", "plus")
        wait(lambda: place()[2] > width, "the diagram to grow")
        x, y, *_ = place()
        editor.drag([(x + 45, y + 5), (x + 25, y + 5), (x + 5, y + 5)])
        wait(lambda: place()[0] < x, "the diagram to move")
        editor.find("0 / 14")
        self.quit(editor)

    def test_a_link_leads_to_the_first_appearance(self):
        editor = self.open_tree(ZIGZAG, "5 tilts")
        editor.click("Right: solves in 6, met before", "tree item")
        editor.find("2 / 7")
        self.walk(editor, "Return", "Beginning: 5 to go")
        self.quit(editor)

    @main
    def test_the_list_of_moves_and_a_variation(self):
        editor = self.open_tree(DUEL, "B wins in 6 moves")
        editor.click("Move 4: B Up", "label")
        editor.find("4 / 6")
        editor.click("Copy the Moves as Letters")
        wait(lambda: clipboard() == b"UUUURR", "the letters")
        press("Home")
        editor.click("A Right: loses in 2", "tree item")
        editor.find("1 / 2")
        press("End")
        editor.find("2 / 2")
        editor.click("Move 1: A Right", "label")
        editor.find("1 / 2")
        editor.click("Move 5: A Right", "label")
        editor.find("5 / 6")
        editor.wait_gone("Move 1: A Right")
        self.quit(editor)

    def test_steps(self):
        editor = self.open_tree(STAIRS, "14 slides")
        editor.click("Steps")
        editor.click("11–14  ↑ ← ↓ →")
        editor.find("10 / 14")
        editor.choose("Export", "Export Steps…")
        editor.pick_file("Export a Picture as PNG, SVG or PDF", self.home / "steps.svg")
        editor.find("Picture exported")
        self.assertIn("<svg", (self.home / "steps.svg").read_text())
        editor.box(editor.canvas())
        self.quit(editor)

    def test_a_zoomed_replay_follows_the_piece(self):
        editor = self.open(ROOM, "5 slides")
        x, y, width, height = editor.box(editor.canvas())
        press(*["ctrl+plus"] * 6)
        seen = set()
        for step in range(6):
            press("Next")
            editor.find(f"{step} / 5")
            wiggle = iter(range(10 ** 6))

            def find_ball():
                turn = next(wiggle) % 9
                xdotool("mousemove", x + width * (turn % 3 + 1) // 4,
                        y + height * (turn // 3 + 1) // 4)
                return editor.look(lambda name: name.endswith(": Ball"), "label")

            seen.add(wait(find_ball, "the ball in the middle of the view").name)
        self.assertEqual(len(seen), 6)
        self.quit(editor)


if __name__ == "__main__":
    unittest.main()
