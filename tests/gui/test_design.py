"""Designing levels in a real window: measures, Tidy, Make It Solvable and the generator."""

import json
import unittest

from case import EditorTest, main
from driver import press

TWO_WAYS = "5 6\n######\n#R.#B#\n#....#\n#.O#.#\n######\n"
CORNER = "7 8\n########\n#R.#...#\n#..#...#\n#..#.B.#\n#......#\n#.....O#\n########\n"
CROSS = "3 3\n*.*\n...\n*.*\n"


class Design(EditorTest):
    def figures(self, text):
        lines = self.cli("inspect", "--json", text=text).splitlines()
        return [(level.get("moves"), level["best_lines"]) for level in map(json.loads, lines)]

    @main
    def test_measure_then_tidy(self):
        editor = self.open(TWO_WAYS, "2 tilts")
        editor.find("2 shortest solutions")
        editor.click_small("Next Best Line")
        editor.view("Study")
        editor.find("Move 1: Right")
        editor.view("Draw")
        editor.click_small("Mark")
        editor.find("9 cells make no difference")
        editor.stroke((2, 1))
        editor.find("Only one shortest solution")
        self.assertIsNone(editor.look("Next Best Line"))
        editor.view("Play")
        editor.wait_gone("Only one shortest solution")
        editor.view("Draw")

        before = editor.judge_input()
        editor.click("Tidy")
        editor.find_part("Tidied: ")
        after = editor.judge_input()
        self.assertLess(after.count("#"), before.count("#"))
        self.assertEqual(self.figures(after), self.figures(before))
        press("ctrl+z")
        self.assertEqual(editor.judge_input(), before)
        self.quit(editor, discard=True)

    @main
    def test_make_it_solvable(self):
        editor = self.open(CROSS, "No solution")
        editor.click("Make It Solvable…")
        editor.find_part("no fewer will do")
        editor.click("Use This")
        editor.find("Proved shortest")
        editor.box(editor.canvas())
        press("ctrl+z")
        self.assertEqual(editor.judge_input(), CROSS)
        self.quit(editor)

    def test_make_it_solvable_round_the_selection(self):
        editor = self.open(CROSS, "No solution")
        editor.click("Select")
        editor.stroke((0, 0), (0, 2))
        editor.click("Make It Solvable…")
        editor.find_part("Outside the selected cells: ")
        editor.click("Use This")
        editor.find("Proved shortest")
        editor.box(editor.canvas())
        self.assertEqual(editor.judge_input().splitlines()[1], "*.*")
        self.quit(editor, discard=True)

    def test_generate_unique_levels_round_the_selection(self):
        editor = self.open(CORNER, "No solution")
        editor.click("Select")
        editor.stroke((1, 1), (2, 3))
        press("ctrl+g")
        editor.switch_on("Only One Best Line")
        editor.switch_on("Keep the Selected Cells")
        editor.click("Generate")
        editor.click("Add All")
        editor.find("7 levels")
        editor.find_part("Level 7", "")
        editor.box(editor.canvas())
        level = editor.judge_input()
        self.assertEqual(self.figures(level), [(10, 1)])
        self.assertEqual([row[1:4] for row in level.splitlines()[2:4]], ["R.#", "..#"])
        self.quit(editor, discard=True)


if __name__ == "__main__":
    unittest.main()
