#!/usr/bin/env python3
"""Whole problems, archives, and checking a folder of tests."""

import html.parser
import json
import re
import subprocess
import unittest
import zipfile

from cli_case import CLI, ENDLESS, FULLBOARD, MARBLE, PLATFORMS, UNSOLVABLE, WIDE, CliCase

PACKAGE = "export --judge boj15644 --layout icpc-package"
HOSTILE = "it's <b>&amp; \\input{x} 100% $1 #_^~ 구슬"


class Page(html.parser.HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.texts = set(), []
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)

    def handle_data(self, text):
        self.texts.append(text)


class Packages(CliCase):
    def contents(self, folder):
        top = self.folder / folder
        return {str(path.relative_to(top)): path.read_bytes()
                for path in top.rglob("*") if path.is_file()}

    def document(self, *labels):
        levels = [{"puzzle": "marble", "rows": MARBLE.split()[2:], **label} for label in labels]
        self.write("a.gridwright",
                   json.dumps({"format": "gridwright", "version": 1, "levels": levels}))

    def test_notes_stay_with_the_secret_tests(self):
        def holders(words):
            self.cli(f"export --judge boj15644 -o p.zip --replace a.gridwright --layout {words}")
            with zipfile.ZipFile(self.folder / "p.zip") as archive:
                return {name for name in archive.namelist() if b"A trap" in archive.read(name)}

        first, second = "data/secret/001.desc", "data/secret/002.desc"
        self.document(*[{"name": "4×6, 2 tilts. A trap"}] * 2)  # as version 1.1.0 began it
        self.assertEqual(holders("icpc-package --samples 1"), {first})
        self.document(*[{"note": "A trap"}] * 2)
        self.assertEqual(holders("icpc-package --samples 1"), {first})
        self.assertEqual(holders("icpc-package --samples 1,2"), {first, second})
        self.assertEqual(holders("qduoj --samples 1"), set())
        self.assertEqual(holders("qduoj --samples 1 --notes"),
                         {"statement.en.html", "statement.ko.html"})
        self.assertEqual(holders("icpc-package --samples 1 --notes"),
                         {first, "data/sample/1.desc", "problem.html", "problem_en.md",
                          "problem_ko.md", "problem_statement/problem.en.tex",
                          "problem_statement/problem.ko.tex"})

    def test_samples(self):
        self.cli(f"{PACKAGE} -o plain", MARBLE + UNSOLVABLE)
        self.assertEqual(self.read("plain/data/secret/002.in"), UNSOLVABLE)
        self.assertIn("data/sample/1.png", self.contents("plain"))
        self.assertIn("validation: custom\n", self.read("plain/problem.yaml"))

        self.cli(f"{PACKAGE} -o one --samples 1", MARBLE + UNSOLVABLE)
        self.assertEqual(self.read("one/data/sample/1.in"), MARBLE)
        self.assertEqual(self.read("one/data/secret/001.in"), UNSOLVABLE)
        self.assertNotIn("data/secret/002.in", self.contents("one"))

        self.cli(f"{PACKAGE} -o all --samples 2,1", MARBLE + UNSOLVABLE)
        self.assertEqual(self.read("all/data/sample/2.in"), MARBLE)
        self.assertEqual(self.read("all/data/secret/001.in"), MARBLE)
        self.cli("validate --judge boj15644 plain one all")

    def test_bad_options(self):
        for words, message in [(f"{PACKAGE} --samples 2", "the last one is 1"),
                               (f"{PACKAGE} --samples 1,1", "different numbers"),
                               (f"{PACKAGE} --samples 1,2,3,4,5,6,7,8,9,10", "up to 9"),
                               (f"{PACKAGE} --title {'x' * 129}", "up to 128"),
                               ("export --judge boj13460 --title x", "needs --layout")]:
            self.assertIn(message, self.cli(f"{words} -o out", MARBLE, status=2).stderr)
        result = self.cli("export --judge boj9944 --one-file --layout qduoj --samples 1 -o out",
                          FULLBOARD * 30, status=2)
        self.assertIn("too large", result.stderr)
        self.assertEqual(self.files(), [])

    def test_text_stays_text(self):
        self.document({"name": HOSTILE, "note": f"first\n\n{HOSTILE}"})
        self.cli([*PACKAGE.split(), "-o", "p", "--samples", "1", "--notes",
                  "--title", f"{HOSTILE}\n\u2028x: y", "a.gridwright"])

        self.assertEqual(self.read("p/problem.yaml").splitlines()[0],
                         "name: '{} x: y'".format(HOSTILE.replace("'", "''")))
        tex = self.read("p/problem_statement/problem.en.tex")
        self.assertEqual(tex.count(
            r"it's \textless{}b\textgreater{}\&amp; \textbackslash{}input\{x\} 100\% \$1 "
            r"\#\_\textasciicircum{}\textasciitilde{} 구슬"), 3)
        self.assertIn("setmainfont", tex)
        page = Page(self.read("p/problem.html"))
        self.assertNotIn("b", page.tags)
        self.assertLessEqual({HOSTILE, f"{HOSTILE} x: y", f"예제 1: {HOSTILE}"}, set(page.texts))
        self.assertNotIn("\n\n", self.read("p/problem_ko.md"))

    def test_odd_characters_become_spaces(self):
        odd = "\ufffea\uffff\ufdd0\U0010ffff\x1f\x85\u00a0b\u2029"
        self.document({"name": odd, "note": odd})
        self.cli([*PACKAGE.split(), "-o", "p", "--samples", "1", "--notes", "--title", odd,
                  "a.gridwright"])
        self.assertIn("name: 'a b'\n", self.read("p/problem.yaml"))
        self.assertIn("{Sample 1: a b}\n\na b\n", self.read("p/problem_statement/problem.en.tex"))
        self.assertIn("<h2>Sample 1: a b</h2>\n<p>a b</p>", self.read("p/problem.html"))

    def test_every_statement_is_whole(self):
        for judge, level in [("boj13459", MARBLE), ("boj13460", MARBLE), ("boj15644", MARBLE),
                             ("boj15653", MARBLE), ("programmers92345", PLATFORMS),
                             ("boj9944", FULLBOARD), ("coil", FULLBOARD)]:
            self.cli(f"export --judge {judge} --layout qduoj -o {judge}", level)
            pages = [self.read(f"{judge}/statement.{code}.html") for code in ("en", "ko")]
            self.assertRegex(pages[0], r"(?s)<h2>Input</h2>\n<p>.*<h2>Output</h2>\n<p>.*<img")
            self.assertNotRegex("".join(pages), r"<p>\[|{min}|{max}|`")
            self.assertEqual(pages[0].count("<p>"), pages[1].count("<p>"))
            self.assertEqual("checker.c" in self.contents(judge), judge in ("boj15644", "coil"))

    def test_hydro_can_edit_the_statement(self):
        wide = "10 10\n" + "\n".join(["#" * 10, "#RBO.....#", *["#.#.#.#..#"] * 7, "#" * 10, ""])
        self.cli(f"{PACKAGE} -o p --samples 1,2,3,4,5,6,7,8,9", wide * 10)
        content = json.dumps({code: self.read(f"p/problem_{code}.md") for code in ("en", "ko")})
        self.assertLess(len(content), 65536)
        self.assertEqual(re.findall('src="file://(.*?)"', self.read("p/problem_ko.md")),
                         sorted(path.name for path in self.folder.glob("p/problem_st*/*.png")))

    def test_every_test_counts_in_hydro(self):
        package = "export --judge boj13460 --layout icpc-package --replace -o p"
        self.cli(f"{package} --samples 5,2", MARBLE * 102)
        shared, single = self.read("p/testdata/config.yaml").split("type: ")[1:]
        cases = [re.findall(r"input: (\d+)\.in, output: \1\.ans", part)
                 for part in (shared, single)]
        self.assertEqual(cases[0], ["1", "2", "001"])
        self.assertEqual(cases[1], [path.stem for path in
                                    sorted(self.folder.glob("p/data/secret/*.in"))[1:]])
        self.assertRegex(shared, r"^min\s+score: 1\n")
        self.assertRegex(single, rf"^sum\s+score: {len(cases[1])}\n")
        self.cli(package, MARBLE * 99)
        self.assertFalse((self.folder / "p/testdata").exists())

    def test_uuid_outlives_the_title(self):
        def settings(words, text):
            self.cli(f"{PACKAGE} -o p --replace {words}", text)
            return self.read("p/problem.yaml").splitlines()[1:]

        self.assertEqual(settings("--title One", MARBLE), settings("--title Two", MARBLE))
        self.assertNotEqual(settings("", MARBLE), settings("", UNSOLVABLE))
        self.assertIn("validator_flags: case_sensitive", settings("", MARBLE))

    def test_archive(self):
        self.cli(f"{PACKAGE} -o p", MARBLE)
        self.cli(f"{PACKAGE} -o a.zip", MARBLE, env={"TZ": "Asia/Seoul"})
        self.cli(f"{PACKAGE} -o B.ZIP", MARBLE, env={"TZ": "America/Lima"})
        before = (self.folder / "a.zip").read_bytes()
        self.assertEqual(before, (self.folder / "B.ZIP").read_bytes())
        with zipfile.ZipFile(self.folder / "a.zip") as archive:
            self.assertEqual({name: archive.read(name) for name in archive.namelist()},
                             self.contents("p"))

        self.assertIn("a.zip exists", self.cli(f"{PACKAGE} -o a.zip", UNSOLVABLE, status=2).stderr)
        self.assertEqual(before, (self.folder / "a.zip").read_bytes())
        self.cli(f"{PACKAGE} -o a.zip --replace", UNSOLVABLE)
        self.assertNotEqual(before, (self.folder / "a.zip").read_bytes())

    def test_spares_a_file_of_another_kind(self):
        self.write("main.py", "mine")
        for link in ("a.zip", "a.gridwright"):
            (self.folder / link).symlink_to("main.py")
        self.cli(f"{PACKAGE} -o a.zip --replace", MARBLE, status=2)
        self.cli("export -o a.gridwright --replace", MARBLE, status=2)
        result = self.cli("export --judge programmers92345 -o main.py --force", ENDLESS, status=2)
        self.assertIn("Not a directory", result.stderr)
        self.assertEqual(self.read("main.py"), "mine")

    def test_edits_are_named(self):
        self.cli(f"{PACKAGE} -o p", MARBLE * 3)
        self.write("p/problem.yaml", "author: me\n")
        self.assertIn("1 of them has been edited or made elsewhere: problem.yaml\n",
                      self.cli(f"{PACKAGE} -o p", MARBLE * 3, status=2).stderr)
        self.assertEqual(self.read("p/problem.yaml"), "author: me\n")
        self.assertIn("elsewhere: problem.yaml\n",
                      self.cli(f"{PACKAGE} -o p --replace", MARBLE * 3).stderr)

    def test_another_judges_checker_does_not_stay_unnoticed(self):
        def export(judge, words, status=0):
            return self.cli(f"export --judge {judge} {words}", MARBLE, status=status).stderr

        for layout, checker in [("oj", "checker/checker.c"),
                                ("icpc", "output_validators/replay/checker.c")]:
            words = f"--layout {layout} -o {layout}"
            path = self.folder / layout / checker
            for is_copy in (False, True):
                export("boj15644", f"{words} --replace")
                text = path.read_text()
                if is_copy:  # which has lost its extended attributes
                    path.unlink()
                    path.write_text(text)
                self.assertIn(f"to remove: {checker}", export("boj13460", words, status=2))
                self.assertNotRegex(export("boj13460", f"{words} --replace"), "edited.*checker")
                self.assertFalse(path.parent.exists())

            export("boj15644", f"{words} --replace")
            path.with_suffix("").write_text("built")
            self.assertNotIn("earlier checker", export("boj15644", f"{words} --replace"))
            path.write_text(text + "/* mine */")
            self.assertIn(f"may reject the new answers: {checker[:-2]}, {checker}\n",
                          export("boj13460", f"{words} --replace"))
            self.assertEqual(path.read_text(), text + "/* mine */")

    def test_says_what_is_beyond_its_solution(self):
        arena = f"{[[1] * 7] * 7}, [1, 1], [5, 4]\n"
        result = self.cli("export --judge programmers92345 --layout icpc-package -o p",
                          PLATFORMS + arena, status=1)
        self.assertIn("<stdin>:2: The package’s solution cannot solve this level", result.stderr)
        self.assertEqual(self.files(), [])
        self.assertIn("wider limits", self.cli(f"{PACKAGE} -o p --ignore-limits", WIDE).stderr)

    def test_levels_and_a_suite(self):
        result = self.cli("suite --judge boj13460 --layout qduoj --samples 1,2 -o q -", MARBLE)
        self.assertIn("A sample is from the suite", result.stderr)
        self.assertRegex(result.stdout.splitlines()[-1], r"^101\.in\t\d+×\d+, \w.*\t\w")
        self.assertEqual(self.read("q/1.in"), MARBLE)

    def test_a_suite_has_the_users_own_seed(self):
        suite = "suite --judge boj13460 --layout icpc-package"
        self.seed_file.write_text("4000000007\n")
        self.assertIn("own seed, 4000000007.", self.cli(f"{suite} -o own").stderr)
        given = self.cli("suite --judge boj13460 -o given --seed 4000000007")
        self.assertNotIn("seed", given.stderr)
        self.assertEqual(self.read("own/data/secret/100.in"), self.read("given/100.in"))
        self.assertNotIn(b"4000000007", b"".join(self.contents("own").values()))

        # Nothing that contestants see depends on the seed.
        self.cli(f"{suite} -o other --seed 1")
        own, other = self.contents("own"), self.contents("other")
        self.assertEqual({name.rpartition("/")[0] or name
                          for name in own if own[name] != other[name]},
                         {"data/secret", "problem.yaml"})

    def test_the_seed_is_drawn_once(self):
        def start():
            # The missing file ends it once it has its seed.
            return subprocess.Popen([CLI, "suite", "--judge", "coil", "-o", "t", "missing"],
                                    cwd=self.folder, stderr=subprocess.PIPE, text=True)

        seeds = set()
        for _ in range(3):
            self.seed_file.unlink()
            self.seed_file.parent.rmdir()
            messages = [run.communicate()[1] for run in [start() for _ in range(6)]]
            seed = int(self.seed_file.read_text())
            for message in messages:
                self.assertIn(f"own seed, {seed}.", message)
            self.assertEqual(self.seed_file.stat().st_mode & 0o077, 0)
            seeds.add(seed)
        self.assertGreater(len(seeds), 1)

    def test_a_seed_that_cannot_be_had(self):
        for damage in ["", "12 34", "-1", "4294967296", "7\0x"]:
            self.seed_file.write_text(damage)
            message = self.cli("suite --judge coil -o t", status=2).stderr
            self.assertRegex(message, f"{self.seed_file}: .* not hold a number.*--seed")
            self.assertEqual(self.seed_file.read_text(), damage)
        result = self.cli("suite --judge coil -o t", status=2,
                          env={"XDG_DATA_HOME": str(self.seed_file)})
        self.assertRegex(result.stderr, "Not a directory.*--seed")
        self.assertEqual(self.files(), [])

    def test_validate_a_folder(self):
        self.cli("export --judge boj13460 -o t", MARBLE * 3)
        self.assertEqual(self.cli("validate --judge boj13460 t").stdout,
                         "t: 3 tests are right for BOJ 13460.\n")
        self.write("t/001.out", "3\n")
        self.write("t/003.in", MARBLE.rstrip())
        result = self.cli("validate --judge boj13460 t", status=1)
        self.assertIn("t/001.out:1: The answer is wrong; the right one is “2”\n", result.stderr)
        self.assertIn("t/003.in:5: The final newline is missing\n", result.stderr)
        self.assertEqual(result.stdout, "t: 2 tests of 3 are not right for BOJ 13460.\n")

        (self.folder / "hard").mkdir()
        self.assertIn("hard: The folder holds no tests",
                      self.cli("validate --judge boj13460 hard", status=2).stderr)
        self.write("hard/1.in", ENDLESS)
        self.write("hard/1.out", "1\n")
        result = self.cli("validate --judge programmers92345 --time-limit 0.05 hard", status=1)
        self.assertIn("could not be checked", result.stderr)


if __name__ == "__main__":
    unittest.main()
