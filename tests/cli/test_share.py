#!/usr/bin/env python3
"""`share` and `render --all`. tests/web plays the page."""

import json
import re
import unittest

from cli_case import ENDLESS, FULLBOARD, MARBLE, PLATFORMS, UNFINISHED, UNSOLVABLE, CliCase

OPEN_DUEL = f"{[[1] * 7] * 7}, [0, 0], [6, 6]\n"  # the engine proves it, but a page could not
ROW = "." * 60 + "\n"
HARD = "60 60\n" + ROW * 29 + ROW[:30] + "*" + ROW[31:] + ROW * 30


class PackCase(CliCase):
    def document(self, *names):
        levels = [{"puzzle": "fullboard", "name": name, "note": "kim.py\x1f fails\nhere",
                   "rows": ["*..", "..."]} for name in names]
        return self.write("pack.gridwright",
                          json.dumps({"format": "gridwright", "version": 1, "levels": levels}))


class Share(PackCase):
    def levels(self):
        return json.loads(re.search('json">(.*?)</script>', self.read("out.html"))[1])["levels"]

    def test_levels_in_order_with_the_engines_answers(self):
        self.cli("share -o out.html", "\n".join([MARBLE, PLATFORMS, FULLBOARD, UNSOLVABLE]))
        self.assertEqual([(level["name"], level["fewest"]) for level in self.levels()],
                         [("Level 1", 2), ("Level 2", 4), ("Level 3", 3), ("Level 4", -1)])
        self.assertIn("<title>Puzzles</title>", self.read("out.html"))
        self.assertNotRegex(self.read("out.html"), "https?:")

    def test_nothing_is_spoiled_unless_asked_for(self):
        pack = self.document("2×3, 3 slides", "Trick Question 2", "Mine\x1f")
        self.cli(f"share -o out.html {pack}")
        self.assertEqual([level["name"] for level in self.levels()], ["Level 1", "Level 2", "Mine"])
        self.assertEqual(self.levels()[0]["pieces"], [-1])
        self.assertNotIn("line", self.levels()[0])
        self.assertNotIn("kim.py", self.read("out.html"))
        self.cli(f"share --solutions -o out.html {pack}")
        self.assertEqual(len(self.levels()[0]["line"]), 4)
        self.assertNotIn("kim.py", self.read("out.html"))
        self.cli(f"share --notes -o out.html {pack}")
        self.assertEqual(self.levels()[0]["note"], "kim.py fails\nhere")
        self.assertNotIn("line", self.levels()[0])

    def test_twenty_of_the_largest_levels_are_small(self):
        largest = "30 30\n" + ("." * 30 + "\n") * 30
        self.cli("share --solutions -o out.html", "\n".join([largest] * 18 + [MARBLE, PLATFORMS]))
        self.assertLess((self.folder / "out.html").stat().st_size, 150_000)

    def test_each_level_that_cannot_be_played_is_named(self):
        for name, text in ("a.in", UNFINISHED), ("b.in", MARBLE), ("c.in", OPEN_DUEL + ENDLESS):
            self.write(name, text)
        for options, status in ("", 2), ("--skip-damaged", 0):
            self.assertNotIn("out.html", self.files())
            result = self.cli(f"share {options} -o out.html a.in b.in c.in", status=status)
            self.assertRegex(result.stderr,
                             "a.in:1: .*no hole\nc.in:1: .*too large.*\nc.in:2: .*too large")
        self.assertEqual([level["puzzle"] for level in self.levels()], ["marble"])

    def test_an_unproved_level_is_no_answer(self):
        for options in "", "--skip-damaged":
            result = self.cli(f"share {options} --time-limit 0.001 -o out.html", HARD, status=3)
            self.assertIn("<stdin>:1: ", result.stderr)
        self.assertEqual(self.files(), [])

    def test_refusals_write_nothing(self):
        self.write("level.html", MARBLE)
        self.write("main.py", "mine")
        (self.folder / "link.html").symlink_to("main.py")
        for words in "", "-o main.py", "-o link.html", "-o level.html level.html":
            self.cli("share " + words, MARBLE, status=2)
        self.assertIn("1000", self.cli("share -o out.html", FULLBOARD * 1001, status=2).stderr)
        self.assertEqual(self.files(), ["level.html", "link.html", "main.py"])
        self.assertEqual((self.read("level.html"), self.read("main.py")), (MARBLE, "mine"))


class RenderAll(PackCase):
    def test_names_are_safe_and_spoil_nothing(self):
        pack = self.document("", "2×3, 3 slides", "../a: 구슬?", "Twin", "Twin", "x" * 300)
        self.cli(f"render --all --format svg --output new/out {pack}")
        self.assertEqual(self.files(), [f"new/out/level-0{name}.svg" for name in [
            "1", "2", "3-a-구슬", "4-Twin", "5-Twin", "6-" + "x" * 71]] + [pack])

    def test_each_picture_is_that_of_its_level(self):
        self.write("two.in", MARBLE + "\n" + PLATFORMS)
        for overlay in "path", "none":
            self.cli(f"render --all --overlay {overlay} -o out two.in")
            for number in 1, 2:
                self.cli(f"render --level {number} --overlay {overlay} -o one.png two.in")
                self.assertEqual((self.folder / f"out/level-0{number}.png").read_bytes(),
                                 (self.folder / "one.png").read_bytes())

    def test_a_level_that_cannot_be_drawn_is_named(self):
        text = UNFINISHED + "\n" + MARBLE
        self.assertIn("<stdin>:1: ", self.cli("render --all -o out", text, status=2).stderr)
        self.assertEqual(self.files(), ["out/level-02.png"])
        self.cli("render --all --skip-damaged -o out", text)
        self.cli("render --all --time-limit 0.01 -o out", ENDLESS, status=3)
        self.assertEqual(self.files(), ["out/level-02.png"])

    def test_refusals_write_nothing(self):
        self.write("level-01.png", MARBLE)
        for words in ["--all", "--all --level 1 -o out", "--all --format gif -o out",
                      "--all -o out.svg", "--format svg -o out.svg", "--all -o . level-01.png"]:
            self.cli("render " + words, MARBLE, status=2)
        self.assertEqual((self.files(), self.read("level-01.png")), (["level-01.png"], MARBLE))


if __name__ == "__main__":
    unittest.main()
