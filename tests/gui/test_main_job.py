"""Draw, solve, replay and export, for each puzzle."""

import unittest

from case import ARENA, ROOM, SQUARE, ZIGZAG, EditorTest, main
from driver import RIGHT, press


class MainJob(EditorTest):
    def replay_and_export(self, editor, moves, given, answer):
        press("Next", "Next")
        editor.click("Play Replay")
        editor.find(f"{moves} / {moves}")
        press("Home")
        editor.find(f"0 / {moves}")

        self.assertEqual(editor.judge_input(), given)
        editor.choose("Export", "Tests or a Problem…")
        self.export(editor, self.home / "out")
        editor.find_part("Exported 1 test")
        self.assertEqual(self.files_in(self.home / "out"),
                         {"001.in": given.encode(), "001.out": answer.encode()})
        self.quit(editor, discard=True)

    @main
    def test_marble(self):
        editor = self.open(ZIGZAG, "5 tilts")
        editor.stroke((3, 3))
        editor.find("No solution")
        editor.stroke((3, 3), button=RIGHT)
        editor.find("5 tilts")
        editor.stroke((1, 4), (3, 1))
        editor.find("3 tilts")
        drawn = "7 7\n#######\n#....B#\n#.#####\n#R....#\n#####.#\n#O....#\n#######\n"
        self.replay_and_export(editor, 3, drawn, "3\n")

    def test_platforms(self):
        editor = self.open(SQUARE, "A wins in 5 moves")
        editor.stroke((1, 1))
        editor.find("B wins in 4 moves")
        drawn = "[[1, 1, 1], [1, 0, 1], [1, 1, 1]], [1, 0], [1, 2]\n"
        self.replay_and_export(editor, 4, drawn, "4\n")

    def test_full_board(self):
        editor = self.open(ROOM, "5 slides")
        editor.stroke((0, 0), (0, 3))
        editor.find("4 slides")
        self.replay_and_export(editor, 4, "3 4\n****\n.*..\n....\n", "Case 1: 4\n")

    def test_every_example_is_solved(self):
        editor = self.start()
        editor.click("Marble Escape")
        editor.find("Proved shortest")
        press("ctrl+Delete")
        editor.click("Disappearing Platforms")
        editor.find("With best play on both sides")
        press("ctrl+Delete")
        editor.click("Full Board")
        editor.find("Proved shortest")
        self.quit(editor, discard=True)

    def test_judge_explains_itself(self):
        long = self.cli("generate", "--judge", "boj13460", "--answer", "12", "--seed", "1")
        editor = self.open(long, "12 tilts")
        editor.view("Judge")
        editor.find("12 tilts is over the cap of 10, so BOJ 13460 prints -1")
        editor.find("Within the judge’s limits")
        editor.stroke((0, 0), button=RIGHT)
        editor.find_part("promises a border of walls")
        editor.view("Draw")
        editor.wait_gone("Expected output")
        editor.find_part("promises a border of walls")
        self.quit(editor, discard=True)

    def test_unfinished_level_says_what_is_missing(self):
        editor = self.open(ZIGZAG, "5 tilts")
        editor.stroke((5, 1), button=RIGHT)
        editor.find("There is no hole")
        editor.click("Hole")
        editor.stroke((1, 1))
        editor.find("No solution")
        self.quit(editor, discard=True)

    def start_long_solve(self):
        """The first search may give up before a slow machine is looking; the second lasts."""
        editor = self.open(ARENA, "1 level")
        button = editor.find(lambda name: name in ("Stop", "Search Longer"), "button")
        if button.name == "Stop":
            button.activate()
        editor.click("Search Longer")
        editor.find("Stop", "button")
        return editor

    @main
    def test_edit_during_a_long_solve(self):
        editor = self.start_long_solve()
        editor.click("Stop")
        editor.find("Stopped")
        editor.click("Search Longer")
        editor.find("Stop", "button")
        editor.click("Box")
        editor.stroke((2, 3), (4, 5))
        editor.find("B wins in 0 moves")
        press("ctrl+z")
        editor.find(lambda name: name in ("Solving…", "Gave up"))
        self.assertIsNone(editor.look("B wins in 0 moves"))
        self.quit(editor)

    def test_a_duel_tells_what_is_proved_but_not_in_play(self):
        def tells_the_winner(name):
            return name.startswith("B wins, in ")

        editor = self.open(f"{[[1] * 11] * 11}, [4, 10], [4, 6]\n", tells_the_winner)
        editor.click("Stop")
        editor.find("The exact answer is not known")
        editor.find(tells_the_winner)
        editor.view("Play")
        editor.wait_gone(tells_the_winner)
        self.quit(editor)

    def test_close_during_a_long_solve(self):
        editor = self.start_long_solve()
        editor.click("Close")
        editor.wait_for_exit()


if __name__ == "__main__":
    unittest.main()
