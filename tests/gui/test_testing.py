"""Generating levels, coverage, suites, and testing a program."""

import os
import unittest

from case import HANG, SQUARE, ZIGZAG, EditorTest, main, wait_for_hanging
from driver import press

NEEDS_ONE_FILE = "Missed; it shows only with several levels in one file"

PROGRAM = """
def solution(board, aloc, bloc):
    def play(r, c, other):
        if not board[r][c]:
            return 0
        lengths = []
        for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= y < len(board) and 0 <= x < len(board[0]) and board[y][x] and ALLOWED:
                board[r][c] = 0
                lengths.append(1 + play(*other, (y, x)))
                board[r][c] = 1
        return min((n for n in lengths if n % 2), default=max(lengths, default=0))
    return play(*aloc, tuple(bloc))
"""


class Testing(EditorTest):
    @main
    def test_wrong_program_to_its_counter_example(self):
        source = self.write("내 풀이.py", PROGRAM.replace("ALLOWED", "(y, x) != other"))
        editor = self.open(SQUARE, "A wins in 5 moves")
        editor.use_tool("Test a Program…")
        editor.click("Choose…")
        editor.pick_file("Choose a Program", source)
        editor.click("Test")
        editor.find("Wrong answer")
        editor.click("Show on the Board")
        editor.find("2 levels")
        editor.find(lambda name: name in ("1 / 1", "2 / 2"))
        editor.find_part("overlooks move")
        editor.box(editor.canvas())
        level = editor.judge_input()
        self.assertLessEqual(level.split("]]")[0].count(",") + 1, 4)

        source.write_text("def solution(board, aloc, bloc):\n    return 1 // 0\n")
        editor.click("Test the Program Again")
        editor.find_part("ZeroDivisionError")
        press("Escape")
        editor.box(editor.canvas())
        self.quit(editor, discard=True)

    def start_hanging_test(self, script):
        """Tests a program that runs `script` and then hangs."""
        self.scratch = self.home / "scratch"
        self.scratch.mkdir()
        program = self.write("hang.py", f"{script}\n{HANG}")
        editor = self.start(self.write("level.in", ZIGZAG), TMPDIR=str(self.scratch))
        editor.find("5 tilts", "label")
        editor.use_tool("Test a Program…")
        editor.click("Choose…")
        editor.pick_file("Choose a Program", program)
        editor.click("Test")
        self.hanging = wait_for_hanging(self.scratch)
        return editor

    def test_stopping_keeps_the_counter_example(self):
        editor = self.start_hanging_test(
            "size = input()\nassert size != '5 7'\nif size == '7 7': exit(print(5))")
        editor.find_part("Found a failure")
        editor.click("Stop")
        editor.find_part("The test was stopped")
        self.assertEqual(list(self.scratch.glob("gridwright-*")), [])
        editor.click("Show on the Board")
        editor.find("2 levels")
        editor.find("✗ Crash")
        self.quit(editor, discard=True)
        self.assertEqual(list(self.scratch.glob("gridwright-*")), [])

    def test_terminating_ends_the_program(self):
        editor = self.start_hanging_test("")
        editor.process.terminate()
        editor.wait_for_exit()
        self.assertFalse(os.path.exists(f"/proc/{self.hanging[0]}"))
        self.assertEqual(list(self.scratch.glob("gridwright-*")), [])

    def test_coverage_follows_the_export(self):
        editor = self.open("1 2\n..\n1 3\n.*.\n", "1 slide")
        editor.use_tool("Check Coverage…")
        editor.find("Known Mistakes")
        self.assertIsNone(editor.look(NEEDS_ONE_FILE))
        editor.click("All in One File", "label")
        editor.find(NEEDS_ONE_FILE)
        press("Escape")
        editor.box(editor.canvas())
        self.quit(editor)

    @main
    def test_generate_then_close_the_gaps(self):
        editor = self.open(ZIGZAG, "5 tilts")
        press("ctrl+g")
        editor.click("Generate")
        editor.click("Add All")
        editor.find("7 levels")
        editor.box(editor.canvas())
        level = editor.judge_input()
        self.assertEqual(self.cli("solve", "--judge", "boj13460", text=level), "10\n")

        editor.use_tool("Check Coverage…")
        editor.click("Add Levels That Close the Gaps")
        editor.find_part("Added ")
        editor.find("Known Mistakes")
        self.assertIsNone(editor.look("Add Levels That Close the Gaps"))
        press("Escape")
        editor.box(editor.canvas())
        self.quit(editor, discard=True)

    def test_suite(self):
        editor = self.open(SQUARE, "A wins in 5 moves")
        editor.use_tool("Write a Test Suite…")
        self.export(editor, self.home / "suite")
        editor.find_part("Exported ")
        inputs = sorted((self.home / "suite").glob("*.in"))
        self.assertGreater(len(inputs), 20)
        self.cli("validate", "--judge", "programmers92345", *inputs)
        editor.box(editor.canvas())
        self.quit(editor)


if __name__ == "__main__":
    unittest.main()
