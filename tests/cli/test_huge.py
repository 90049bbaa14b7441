#!/usr/bin/env python3
"""Levels with sides over 256: what works on them, and what refuses them."""

import struct
import subprocess
import unittest

from cli_case import CliCase


def staircases(rows, cols):
    """A corridor with a slide for each column in every three rows."""
    last = (cols - 1) // 4 * 4
    band = [".X.." * (last // 4) + ".", "...X" * (last // 4) + ".", "X" * last + "."]
    lines = (band + [line[::-1] for line in band]) * rows
    return f"x={cols}&y={rows}&board={''.join(line.ljust(cols, 'X') for line in lines[:rows])}\n"


WIDEST = staircases(300, 2048)  # its line is too long for an argument


class Huge(CliCase):
    def setUp(self):
        super().setUp()
        self.write("wide.in", WIDEST)

    def test_solve_and_replay(self):
        answer = self.cli("solve --judge coil", WIDEST.strip()).stdout
        self.assertGreater(len(answer), 1 << 17)
        self.write("moves", answer)
        solved = f"Solved: {len(answer.strip().split('=')[-1])} slides\n"
        self.assertEqual(self.cli("replay --moves-file moves wide.in").stdout, solved)
        self.assertEqual(self.cli("replay --moves-file - wide.in", answer).stdout, solved)
        self.assertIn("not solved",
                      self.cli("replay --moves-file - wide.in", answer[:-2], status=1).stderr)

    def test_moves_file_is_checked(self):
        for words, text, complaint in [
            ("--moves-file -", "R", "cannot both come from standard input"),
            ("--moves-file - --moves R wide.in", "R", "only one of"),
            ("--moves-file - wide.in", "RQ", "a file of the letters"),
            ("--moves-file - wide.in", "R\0R", "a file of the letters"),
            ("--moves-file absent wide.in", "", "absent"),
        ]:
            self.assertIn(complaint, self.cli(f"replay {words}", text, status=2).stderr)

    def test_forms_and_documents(self):
        self.write("tall.in", staircases(2048, 5))
        for name in "wide.in", "tall.in":
            self.cli(f"export --output {name}.gridwright {name}")
            grid = self.cli(f"export --judge boj9944 --ignore-limits {name}.gridwright").stdout
            for text in grid, grid.split("\n", 1)[1]:
                self.assertEqual(self.cli("export --judge coil", text).stdout,
                                 self.read(name))

    def test_tests_and_their_checker(self):
        self.cli("export --judge coil --output tests wide.in")
        self.cli("validate --judge coil tests")
        self.cli("validate --judge boj9944 wide.in", status=1)
        self.write("tests/001.out", self.read("tests/001.out") + "is not read\n")
        self.cli("validate --judge coil tests")
        self.write("wrong.in", WIDEST)
        self.write("wrong.out", "-1\n")
        self.assertLess(len(self.cli("validate --judge coil .", status=1).stderr), 1000)

        tests = self.folder / "tests"
        subprocess.run(["cc", "-o", "check", "checker/checker.c"], cwd=tests, check=True)
        self.write("tests/none", "-1\n")
        for output, verdict in ("001.out", "right"), ("none", "the board has a path"):
            result = subprocess.run(["./check", "001.in", output], cwd=tests, check=False,
                                    capture_output=True, text=True)
            self.assertEqual(result.stdout.strip(), verdict)

    def test_picture_is_bounded(self):
        self.cli("render --output wide.png wide.in")
        width, height = struct.unpack(">II", (self.folder / "wide.png").read_bytes()[16:24])
        self.assertEqual((width // 100, height // 100), (41, 6))

    def test_refusals(self):
        for words in [
            "analyze", "inspect", "tidy", "repair", "coverage --judge coil",
            "handout --output a.pdf", "share --output a.html",
            "render --overlay what-if --output a.png", "render --overlay steps --output a.png",
            "export --judge coil --layout icpc-package --output a",
            "export --judge coil --layout qduoj --output a",
        ]:
            self.assertIn("up to 256", self.cli(f"{words} wide.in", status=2).stderr, words)
        self.assertIn("1 to 256", self.cli("generate --judge coil --size 257x3", status=2).stderr)
        self.assertEqual(self.files(), ["wide.in"])


if __name__ == "__main__":
    unittest.main()
