#!/usr/bin/env python3
"""The commands for designing levels: inspect, tidy, repair and generate's wishes."""

import json
import unittest

from cli_case import CliCase

POCKET = "5 8\n########\n#R..O#.#\n###.####\n#B#...##\n########\n"
CROSS = "3 3\n*.*\n...\n*.*\n"


class Design(CliCase):
    def figures(self, text):
        lines = self.cli("inspect --json", text).stdout.splitlines()
        return [(level.get("moves"), level["best_lines"]) for level in map(json.loads, lines)]

    def test_unique_ladder(self):
        for judge in ("boj13460", "programmers92345", "boj9944", "coil"):
            levels = self.cli(f"generate --judge {judge} --answer 5-8 --unique").stdout
            self.assertEqual(self.figures(levels), [(5, 1), (6, 1), (7, 1), (8, 1)])

    def test_ladder_with_a_gap(self):
        result = self.cli("generate --judge coil --size 1x3 --answer 1-2", status=3)
        self.assertEqual(self.figures(result.stdout), [(1, 2)])
        self.assertIn("missing: 2.", result.stderr)

    def test_keep(self):
        self.write("a.in", POCKET)
        level = self.cli("generate --judge boj13460 --improve a.in --keep 2,4-0,0").stdout
        self.assertEqual([row[:5] for row in level.splitlines()[1:4]], ["#####", "#R..O", "###.#"])

    def test_wrong_requests(self):
        self.write("a.in", POCKET)
        for words, cause in [("--answer 8-3", "rising"), ("--answer 3-", "--answer"),
                             ("--answer 0-1000", "at most 1000"), ("--keep 1,1-2,2", "--improve"),
                             ("--unique --unsolvable", "no best line"),
                             ("--improve a.in --keep 1,1", "two corners"),
                             ("--improve a.in --keep 1,1-5,2", "outside")]:
            self.assertIn(cause, self.cli("generate --judge boj13460 " + words, status=2).stderr)

    def test_tidy(self):
        tidied = self.cli("tidy", POCKET + CROSS).stdout
        self.assertEqual(self.figures(tidied), self.figures(POCKET + CROSS))
        self.assertIn("#R..O", tidied)
        self.assertLess(tidied.count("#"), POCKET.count("#"))
        self.assertEqual(self.cli("tidy", tidied).stdout, tidied)

    def test_repair(self):
        result = self.cli("repair --count 3", CROSS)
        # Every other way is one of these two, turned round or with more changes.
        self.assertEqual([moves is None for moves, _ in self.figures(result.stdout)], [False] * 2)
        self.assertIn("no fewer will do", result.stderr)
        self.assertEqual(self.cli("repair", POCKET).stdout, POCKET)
        hopeless = self.cli("repair", "3 5\n#####\n#RBO#\n#####\n", status=3)
        self.assertIn("Move a piece", hopeless.stderr)


if __name__ == "__main__":
    unittest.main()
