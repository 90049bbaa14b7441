#!/usr/bin/env python3
"""`handout`, read back with Poppler."""

import json
import os
import subprocess
import unittest

from cli_case import ENDLESS, FULLBOARD, MARBLE, PLATFORMS, UNFINISHED, UNSOLVABLE, CliCase

CROWDED = "7 8\n########\n##.##..#\n#..#BO.#\n#R.#...#\n#....#.#\n#...#..#\n########\n"  # 16 tilts


def snake(rows):
    """A Full Board level with one way through, of a slide for each row."""
    walls = ["**.", ".**"]
    return f"{rows} 3\n" + "".join(
        (walls[row // 2 % 2] if row % 2 else "...") + "\n" for row in range(rows))


# For a suppression in .ci/leaks.supp.
WHOLE_STACKS = {"ASAN_OPTIONS": os.environ.get("ASAN_OPTIONS", "") + ":fast_unwind_on_malloc=0"}


class Handout(CliCase):
    def poppler(self, *words):
        return subprocess.run(words, cwd=self.folder, capture_output=True, encoding="utf-8",
                              check=True).stdout

    def pages(self):
        text = self.poppler("pdftotext", "-raw", "out.pdf", "-")
        return [" ".join(page.split()) for page in text.split("\f")[:-1]]

    def document(self, text, **first_level):
        self.cli("export --output pack.gridwright", text)
        document = json.loads(self.read("pack.gridwright"))
        document["levels"][0].update(first_level)
        return self.write("pack.gridwright", json.dumps(document))

    def test_levels_come_before_their_key(self):
        pack = self.document("\n".join([MARBLE, PLATFORMS, FULLBOARD, UNSOLVABLE]),
                             name="<b>One & all", note="구슬 note")
        self.cli(["handout", "--title", "3주차", "--output", "out.pdf", pack], env=WHOLE_STACKS)
        levels, key = self.pages()
        for text in "3주차", "Tilt the board", "take turns", "1. <b>One & all", "Level 4":
            self.assertIn(text, levels)
        for text in "2 tilts", "1–2 → ↓", "B wins in 4 moves", "3 slides", "No solution", "구슬 note":
            self.assertIn(text, key)
            self.assertNotIn(text, levels)

    def test_names_that_were_made_once_stay_in_the_key(self):
        made = ["10×7, 9 tilts", "3×3, No solution", "1×5, B wins in 4 moves (copy)",
                "2×3, 1 slide, nice", "4×6, 기울이기 2번", "1×5, 4수 만에 B 승리", "3×3, 풀 수 없음",
                "Trick Question 3", "함정 문제 1 (사본)", "Counter-example", "반례"]
        own = ["5×5, week 3", "Challenge of the week", "The 9 tilts"]
        self.document(FULLBOARD * len(made + own))
        document = json.loads(self.read("pack.gridwright"))
        for level, name in zip(document["levels"], made + own):
            level["name"] = name
        self.write("pack.gridwright", json.dumps(document))
        self.cli("handout --output out.pdf pack.gridwright", env=WHOLE_STACKS)
        levels, key = " ".join(self.pages()).split("Answer Key")
        for number, name in enumerate(made + own, 1):
            self.assertIn(f"{number}. {name}", key)
            self.assertIn(f"Level {number} " if name in made else f"{number}. {name}", levels)
            self.assertEqual(name in levels, name in own)

    def test_paper_and_no_key(self):
        self.cli("handout --no-key --output out.pdf", ENDLESS)
        self.assertEqual(len(self.pages()), 1)
        self.assertIn("595 x 842", self.poppler("pdfinfo", "out.pdf"))
        self.cli("handout --paper letter --output out.pdf", MARBLE)
        self.assertIn("612 x 792", self.poppler("pdfinfo", "out.pdf"))

    def test_long_solutions(self):
        self.cli("handout --output out.pdf", snake(21) * 2)
        key, = [page for page in self.pages() if "slides." in page]
        self.assertRegex(key, "(21 slides. Start at .* 1–21 .*){2}")
        self.assertNotIn("1–5", key)

        solved = json.loads(self.cli("solve --json", snake(255)).stdout)
        self.cli("handout --output out.pdf", snake(255))
        key = " ".join(self.pages()[1:])
        self.assertIn("Start at row {}, column {},".format(*solved["start"]), key)
        self.assertIn(solved["line"], key.replace(" ", ""))

    def test_a_crowded_line_takes_steps_and_every_page_names_its_level(self):
        self.cli("handout --output out.pdf", "\n".join([CROWDED] * 7))
        key = " ".join(self.pages()).split("Answer Key")[1]
        self.assertEqual(key.count(" 6–10 "), 7)
        self.assertRegex(key, r"Level \d \(continued\)")
        for page in self.pages():
            self.assertRegex(page, r"Level \d")

    def test_long_note_runs_on(self):
        lines = [f"line{number}" for number in range(150)]
        pack = self.document(MARBLE, note="\n".join(lines))
        for options, times in ("", 1), ("--no-key --notes", 1), ("--notes", 2), ("--no-key", 0):
            self.cli(f"handout {options} --output out.pdf {pack}")
            words = " ".join(self.pages()).split()
            self.assertEqual([word for word in words if word.startswith("line")], lines * times)
            for page in self.pages():
                self.assertIn("Level 1", page)

    def test_pupils_see_a_note_only_when_asked(self):
        pack = self.document(MARBLE, note="kim.py fails")
        for options, shown in [("--no-key", [False]), ("--no-key --notes", [True]),
                               ("", [False, True]), ("--notes", [True, True])]:
            self.cli(f"handout {options} --output out.pdf {pack}")
            self.assertEqual(["kim.py" in page for page in self.pages()], shown)

    def test_noncharacters_spoil_nothing(self):
        text = "one\ufffe\uffff\ufdd0\ufdef\U0001fffe\U0010ffff\x1f two"
        pack = self.document(MARBLE, name=text, note=text)
        self.cli(["handout", "--notes", "--title", text, "--output", "out.pdf", pack])
        self.assertRegex(self.pages()[0], r"1\. one.* two")
        self.assertRegex(self.poppler("pdfinfo", "out.pdf"), "Title: +one\ufffd{6}")
        for name in "out.png", "out.svg", "out.pdf":
            for overlay in "steps", "diagram":
                self.cli(f"render --overlay {overlay} --output {name} {pack}")
        self.assertRegex(self.pages()[0], "one.* two")

    def test_unfinished_and_unproved_levels_say_so(self):
        self.assertIn("There is no hole", self.cli("handout --output out.pdf", UNFINISHED).stderr)
        for page in self.pages():
            self.assertIn("Unfinished", page)
        self.cli("handout --time-limit 0.1 --output out.pdf", ENDLESS, status=3)
        self.assertIn("Not proved", self.pages()[-1])
        self.assertNotIn("wins in", self.pages()[-1])

    def test_refusals_write_nothing(self):
        self.write("level.pdf", MARBLE)
        for words in ["", "--output out.png", "--paper a3 --output out.pdf",
                      "--output level.pdf level.pdf"]:
            self.cli("handout " + words, MARBLE, status=2)
        self.assertIn("1000", self.cli("handout -o out.pdf", FULLBOARD * 1001, status=2).stderr)
        self.assertEqual(self.files(), ["level.pdf"])
        self.assertEqual(self.read("level.pdf"), MARBLE)


if __name__ == "__main__":
    unittest.main()
