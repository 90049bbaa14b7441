#!/usr/bin/env python3
"""Grading a class, from its download to the pages that go back."""

import csv
import html
import io
import json
import os
import re
import shutil
import stat
import unittest
import zipfile

from cli_case import MARBLE, SOURCE, UNSOLVABLE, WIDE, CliCase

NO_LANDLOCK = {"LD_PRELOAD": os.environ["GW_OLD_KERNEL"], "GW_LANDLOCK_VERSION": "0",
               "ASAN_OPTIONS": "verify_asan_link_order=0"}


def solution(suffix, bug=""):
    code = (SOURCE / f"tests/programs/solutions/marble.{suffix}").read_text(encoding="utf-8")
    for name, value in ("JUDGE", "boj13460"), ("BUG", bug):
        code = code.replace(f'os.environ["{name}"]', f'"{value}"')
        code = code.replace(f'getenv("{name}")', f'"{value}"')
    return code


PROGRAM = solution("py")

# These pass the two levels of the tests below, whose first numbers are 4 and 3.
SHORT = "rows = int(input().split()[0])\nif rows < 4:\n    print(-1)\nelse:\n    print(2)\n"
HELPER = "def answer(rows):\n    return 2 if rows == 4 else -1\n"
CALLER = "from util import answer\nprint(answer(int(input().split()[0])))\n"
NOTEBOOK = json.dumps({"cells": [{"cell_type": "markdown", "source": ["# Marbles"]},
                                 {"cell_type": "code", "source": SHORT.splitlines(True)}]})
TYPED = "".join(f"<p>{html.escape(line).replace('  ', '&nbsp; ')}</p>\n"
                for line in SHORT.splitlines())


def pack(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, contents in files.items():
            archive.writestr(name, contents)
    return data.getvalue()


def link(name):
    entry = zipfile.ZipInfo(name)
    entry.external_attr = (stat.S_IFLNK | 0o777) << 16
    return entry


def nest(depth):
    return pack({"a.zip": nest(depth - 1)} if depth > 0 else {"a.py": SHORT})


def from_moodle(students):
    return {f"{name}_{number}_assignsubmission_"
            + ("onlinetext/onlinetext.html" if file == "typed" else f"file/{file}"): contents
            for number, (name, files) in enumerate(students.items(), 101)
            for file, contents in files.items()}


def from_canvas(students):
    return {f"{name}_{number}_"
            + ("text.html" if file == "typed" else f"{number}{i}_{file}"): contents
            for number, (name, files) in enumerate(students.items(), 101)
            for i, (file, contents) in enumerate(files.items())}


def levels_on(page):
    return re.findall(r"<pre>(\d+ \d+\n[#.RBO\n]+)</pre>", page)


class GradeCase(CliCase):
    def setUp(self):
        super().setUp()
        self.write("levels.in", MARBLE + UNSOLVABLE)

    def grade(self, *words, status=0, env=None):
        return self.cli(["grade", "--judge", "boj13460", "--levels", "levels.in", *words],
                        status=status, env=env)

    def download(self, files):
        (self.folder / "class.zip").write_bytes(pack(files))
        return "class.zip"

    def rows(self, result):
        rows = [json.loads(line) for line in result.stdout.splitlines()]
        by_student = {row["student"]: row for row in rows}
        self.assertEqual(len(by_student), len(rows))
        return by_student

    def pages(self):
        with zipfile.ZipFile(self.folder / "back.zip") as archive:
            return {name: archive.read(name).decode() for name in archive.namelist()}


class Downloads(GradeCase):
    CLASS = {
        "plain": {"main.py": SHORT, "report.pdf": "%PDF", "screen.png": "PNG"},
        "zipped": {"hw.zip": pack({"hw/main.py": CALLER, "hw/util.py": HELPER,
                                   "__MACOSX/hw/._main.py": "\0"})},
        "several": {"main.py": CALLER, "util.py": HELPER},
        "disguised": {"main.py.txt": SHORT},
        "notebook": {"hw.ipynb": NOTEBOOK},
        "typist": {"typed": f"<html><body>{TYPED}</body></html>"},
        "김철수": {"a.py": "print(0)", "b.py": SHORT, "c.py": "print("},
        "half": {"main.py": "print(2)"},
        "broken": {"main.py": "print(("},
        "reporter": {"report.pdf": "%PDF"},
        "damaged": {"hw.zip": pack({"main.py": SHORT})[:-30]},
    }
    FAILED = {"half": ("wrong-answer", 50), "broken": ("compile-error", 0),
              "reporter": ("not-run", 0), "damaged": ("not-run", 0)}

    def check_class(self, path):
        rows = self.rows(self.grade("--json", "--csv", "marks.csv", "--feedback", "back.zip", path))
        self.assertEqual({name: (row["verdict"], row["score"]) for name, row in rows.items()},
                         {name: self.FAILED.get(name, ("passed", 100)) for name in self.CLASS})
        self.assertTrue(rows["김철수"]["program"].endswith("b.py"))
        self.assertIn("constant", rows["half"]["observations"])

        with open(self.folder / "marks.csv", encoding="utf-8-sig", newline="") as file:
            marks = {row["student"]: row for row in csv.DictReader(file)}
        self.assertEqual(list(marks["half"])[7:10], ["remark", "student", "score"])
        for name, part in {"김철수": "best of 3 programs: b.py", "half": "2", "broken": "SyntaxError",
                           "reporter": "report.pdf", "damaged": "damaged"}.items():
            self.assertIn(part, marks[name]["remark"])

        pages = self.pages()
        for name, row in rows.items():
            page, = [text for file, text in pages.items() if file.startswith(name + "_")]
            self.assertIn(f"{row['score']} / 100", page)
            self.assertEqual([other for other in rows if f">{other}<" in page], [name])
            self.assertEqual("<img" in page, name == "half")
        return pages

    def test_moodle(self):
        files = from_moodle(self.CLASS)
        pages = self.check_class(self.download(files))
        self.assertEqual(set(pages), {name.split("/")[0] + "/feedback.html" for name in files})

    def test_canvas(self):
        self.check_class(self.download(from_canvas(self.CLASS)))

    def test_namesakes_stay_apart(self):
        table = self.grade("--feedback", "back", self.download({
            "Participant_1_assignsubmission_file_a.py": SHORT,
            "Participant_2_assignsubmission_file_/a.py": "print("})).stdout
        self.assertRegex(table, r"Participant \(1\) +Passed.*\nParticipant \(2\) +Compile error")
        self.assertEqual([name for name in self.files() if name.startswith("back")],
                         ["back/Participant_1_assignsubmission_file/feedback.html",
                          "back/Participant_2_assignsubmission_file_/feedback.html"])

    def test_names_in_another_encoding_stay_apart(self):
        data = pack({"AAAA/a.py": SHORT, "BBBB/a.py": SHORT})
        data = data.replace(b"AAAA", "철수".encode("cp949")).replace(b"BBBB", "영희".encode("cp949"))
        (self.folder / "class.zip").write_bytes(data)
        rows = self.rows(self.grade("--json", "class.zip"))
        self.assertEqual([row["score"] for row in rows.values()], [100, 100])

    def test_a_bad_archive_costs_one_row(self):
        self.write("util.py", HELPER)
        target = str(self.folder / "util.py")
        reasons = {
            "deep": ({"a.zip": nest(5)}, "nested more than 4 deep"),
            "buried": ({"a.zip": pack({"a/" * 40 + "a.py": SHORT})}, "nested more than 32 deep"),
            "many": ({"a.zip": pack({f"{i}.png": "" for i in range(10001)})}, "10000 files"),
            "long": ({"a.py": "#" * (2 << 20)}, "limit of 1 MiB"),
            "wide": ({"a.zip": pack({f"{i}.py": "#" * 10**6 for i in range(20)})}, "16 MiB"),
            "linked": ({"a.zip": pack({link("a.py"): target})}, "links are not followed"),
            "climber": ({"a.zip": pack({"../../a.py": SHORT})}, "no source"),
            "notebook": ({"a.ipynb": "[" * 100000}, "damaged"),
        }
        files = from_moodle({
            **{name: files for name, (files, _) in reasons.items()},
            "borrower": {"a.zip": pack({"a.py": CALLER, link("util.py"): target})},
            "rooted": {"a.zip": pack({f"{self.folder}/a.py": CALLER, target: HELPER + "#"})},
            "sound": {"a.zip": nest(2)}})
        rows = self.rows(self.grade("--json", self.download(files)))
        for name, (_, reason) in reasons.items():
            self.assertIn(reason, rows[name]["reason"])
        self.assertEqual([rows[name]["verdict"] for name in ("borrower", "rooted", "sound")],
                         ["crash", "passed", "passed"])
        self.assertEqual(self.files(), ["class.zip", "levels.in", "util.py"])
        self.assertEqual(self.read("util.py"), HELPER)

    def test_a_damaged_download_is_an_error(self):
        (self.folder / "class.zip").write_bytes(pack(from_moodle(self.CLASS))[:-99])
        refused = self.grade("class.zip", status=2)
        self.assertIn("class.zip: The zip file is damaged", refused.stderr)

    def test_several_files_in_each_language(self):
        reads = '#include <stdio.h>\nint main() { int n; scanf("%d", &n); printf("%d", f(n)); }'
        function = "int f(int n) { return n == 4 ? 2 : -1; }"
        projects = {
            "cc": {"src/main.c": '#include "f.h"\n' + reads, "include/f.h": "int f(int);",
                   "src/f.c": function, "src/draft.c": "int g( {"},
            "gcc": {"main.c": '#include "f.c"\n' + reads, "f.c": function},
            "c++": {"main.cpp": "int f(int);\n" + reads, "moves.cpp": function},
            "javac": {"hw/Main.java": "package hw; public class Main { public static void main("
                      "String[] a) { System.out.println(Board.f(new java.util.Scanner(System.in)"
                      ".nextInt())); } }",
                      "hw/Board.java": f"package hw; public class Board {{ static {function} }}"},
            "node": {"main.js": "const f = require('./lib/f');\n"
                     "console.log(f(parseInt(require('fs').readFileSync(0, 'utf8'))));",
                     "lib/f.js": "module.exports = n => n == 4 ? 2 : -1;"},
            "rustc": {"main.rs": "mod f;\nfn main() { let mut s = String::new(); std::io::stdin()"
                      '.read_line(&mut s); println!("{}", f::f(&s)); }',
                      "f.rs": "pub fn f(s: &str) -> i32 { if &s[..1] == \"4\" { 2 } else { -1 } }"},
            "go": {"main.go": 'package main\nimport "fmt"\nfunc main() { var n int; fmt.Scan(&n); '
                   "fmt.Println(f(n)) }",
                   "f.go": "package main\nfunc f(n int) int { return 3*n - 10 }"},
        }
        students = {tool: {"hw.zip": pack(files)} for tool, files in projects.items()
                    if shutil.which(tool)}
        rows = self.rows(self.grade("--json", self.download(from_moodle(students))))
        self.assertEqual({tool: row.get("messages", row["verdict"]) for tool, row in rows.items()},
                         dict.fromkeys(students, "passed"))

    def test_a_function_in_several_files(self):
        self.write("duel.txt", "[[1, 1, 1, 1, 1]], [0, 0], [0, 4]")
        self.download(from_moodle({
            "py": {"a.py": "import b\ndef solution(board, aloc, bloc):\n    return b.N",
                   "b.py": "N = 4", "run.py": "import a\nprint(a.solution(0, 0, 0))"},
            "c": {"src/a.c": '#include "b.h"\nint solution() { return f(); }',
                  "include/b.h": "int f();", "src/b.c": "int f() { return 4; }"}}))
        rows = self.rows(self.cli("grade --levels duel.txt --json class.zip"))
        self.assertEqual([row["score"] for row in rows.values()], [100, 100])

    @unittest.skipUnless(shutil.which("javac"), "needs Java")
    def test_an_open_comment_is_no_hang(self):
        self.write("Main.java", "class Main { /*" + " /*" * 300000)
        self.assertIn("Compile error", self.grade("Main.java").stdout)

    def test_a_whole_workspace(self):
        weeks = {f"week{n}/main.c": "int main() {" for n in range(11)}
        self.download(from_moodle({"kim": {**weeks, "week12/boj13460.py": SHORT},
                                   "lee": {f"{n}.c": "int main() {" for n in range(11)}}))
        rows = self.rows(self.grade("--json", "class.zip"))
        self.assertEqual(rows["kim"]["score"], 100)
        self.assertIn("Only 10 of the 11 programs were tried", rows["lee"]["remark"])

    def test_a_missing_compiler_marks_nobody_down_unseen(self):
        (self.folder / "bin").mkdir()
        (self.folder / "bin/python3").symlink_to(shutil.which("python3"))
        env = {"PATH": str(self.folder / "bin")}
        kotlin = {"Main.kt": "fun main() {}"}
        self.download(from_moodle({"kim": kotlin, "lee": {**kotlin, "a.py": "print(2)"}}))
        self.grade("--csv", "marks.csv", "class.zip", env=env)
        with open(self.folder / "marks.csv", encoding="utf-8-sig", newline="") as file:
            kim, lee = csv.DictReader(file)
        self.assertEqual((kim["score"], lee["score"]), ("", "50"))
        self.assertIn("“Main.kt” could not be run", lee["remark"])

        self.grade("--feedback", "back.zip", self.download(from_moodle({"kim": kotlin})), env=env)
        page, = self.pages().values()
        self.assertNotIn(" / 100", page)

    def test_no_classmates_file_is_in_reach(self):
        (self.folder / "class").mkdir()
        self.write("class/kim_1_1_f.h", "int secret;")
        self.write("class/kim_1_2_util.py", HELPER)
        self.write("class/lee_2_3_a.c", '#include "kim_1_1_f.h"\nint main() {}')
        self.write("class/noh_3_4_a.py", CALLER)
        rows = self.rows(self.grade("--json", "class"))
        self.assertIn("No such file", rows["lee"]["messages"])
        self.assertIn("No module named", rows["noh"]["remark"])

    def test_the_judge_is_worked_out(self):
        self.download(from_moodle({"kim": {"a.c": solution("c")}, "lee": {"a.py": "print("}}))
        result = self.cli("grade --levels levels.in class.zip")
        self.assertIn("BOJ 13460", result.stderr)
        self.assertIn("1 of 2 students passed", result.stderr)
        self.download(from_moodle({"kim": {"a.py": "print(-1)"}}))
        self.assertIn("--judge", self.cli("grade class.zip", status=2).stderr)


class Feedback(GradeCase):
    ECHO = ("#include <stdio.h>\nint main() { for (int c; (c = getchar()) >= 0;) "
            "putchar(c), fputc(c, stderr); }")

    def test_pages_hold_nothing_of_the_suite_or_its_seed(self):
        self.download(from_moodle({
            "constant": {"a.c": '#include <stdio.h>\nint main() { puts("-1"); }'},
            "echo": {"a.c": self.ECHO}, "rare": {"a.c": solution("c", "eleventh-tilt")}}))
        self.seed_file.write_text("4000000007\n")
        rows = self.rows(self.cli("grade --judge boj13460 --json --feedback back.zip class.zip"))
        self.assertLess(rows["constant"]["score"], 15)
        self.assertGreater(rows["rare"]["score"], 85)

        self.cli("suite --judge boj13460 --output tests")
        tests = [path.read_text() for path in (self.folder / "tests").glob("*.in")]
        self.assertEqual(len(tests), 100)
        for page in self.pages().values():
            self.assertNotEqual(levels_on(page), [])
            self.assertEqual([test for test in tests if test.strip() in page], [])
            self.assertNotIn("4000000007", page)

        page = self.pages()["rare_103_assignsubmission_file/feedback.html"]
        self.assertEqual(self.cli("solve --judge boj15653", levels_on(page)[0]).stdout, "11\n")
        self.assertIn("<pre>-1</pre>", page)
        self.assertIn("<pre>11</pre>", page)
        self.assertIn("eleventh tilt", page)

    def test_fresh_levels_do_not_come_from_the_seed(self):
        self.download(from_moodle({"echo": {"a.c": self.ECHO}}))
        pages = []
        for seed in "7", "8":
            self.grade("--seed", seed, "--feedback", "back.zip", "class.zip")
            pages.append(self.pages())
        self.assertEqual(pages[0], pages[1])

    def test_a_failure_on_a_test_alone_is_kept_secret(self):
        self.write("hard case.in", MARBLE)
        fails = f'  if (rows == 4 && cols == 6) return fputs("{MARBLE[4:10]}", stderr);\n'
        code = solution("c").replace("  int solved = search", fails + "  int solved = search")
        self.download(from_moodle({"kim": {"a.c": code}, "lee": {"a.py": (
            f"import sys\ntext = sys.stdin.read()\nassert text != {MARBLE!r}, text\nprint(-1)")}}))
        rows = self.rows(self.cli(["grade", "--judge", "boj13460", "--levels", "hard case.in",
                                   "--json", "--feedback", "back.zip", "class.zip"]))
        self.assertIn(MARBLE.strip(), rows["lee"]["messages"])
        for page in self.pages().values():
            self.assertNotIn(MARBLE.strip(), page)
            self.assertNotIn("hard case", page)
        self.assertIn("The tests are secret", self.pages()[
            "lee_102_assignsubmission_file/feedback.html"])

    def test_pages_hold_no_paths_and_no_shared_headers(self):
        (self.folder / "my class").mkdir()
        self.write("my class/kim.h", "kims_idea;;(")
        self.write("my class/lee.c", '#include "kim.h"\nint main() {}')
        self.write("my class/noh.py", "import json\njson.loads('')")
        self.write("my class/oh.c", '#include "../levels.in"\nint main() {}')
        self.grade("--feedback", "back.zip", "my class")
        pages = self.pages()
        self.assertIn("JSONDecodeError", pages["noh.py.html"])
        self.assertIn("levels.in", pages["oh.c.html"])
        for secret in "kims_idea", "my class", str(self.folder), "/lib/", "gridwright-":
            self.assertNotIn(secret, "".join(pages.values()))

    def test_students_text_stays_text(self):
        self.grade("--feedback", "back.zip", self.download({
            "<i>Kim_1_assignsubmission_file/<u>.c":
                '#include <stdio.h>\nint main() { puts("</pre><script>"); perror("<u>"); }'}))
        page, = self.pages().values()
        self.assertIn("&lt;script&gt;", page)
        self.assertNotRegex(page, "<(i|u|script)>")

    def test_only_pages_are_replaced(self):
        self.download(from_moodle({"kim": {"a.py": SHORT}}))
        before = (self.folder / "class.zip").read_bytes()
        self.assertEqual(self.grade("--feedback", "class.zip", "class.zip", status=2).stdout, "")
        self.assertEqual((self.folder / "class.zip").read_bytes(), before)
        self.assertEqual(self.grade("--feedback", "levels.in", "class.zip", status=2).stdout, "")
        self.assertEqual(self.grade("--feedback", "no/a.zip", "class.zip", status=2).stdout, "")

        (self.folder / "all").mkdir()
        (self.folder / "all/kim.zip").write_bytes(nest(0))
        self.assertIn("left alone", self.grade("--feedback", "all/kim.zip", "all", status=2).stderr)

        for path in "back", "back", "back.zip", "back.zip":
            self.grade("--feedback", path, "class.zip")
        page = self.write("back/kim_101_assignsubmission_file/feedback.html", "Mine")
        self.grade("--feedback", "back", "class.zip", status=2)
        self.assertEqual(self.read(page), "Mine")


class Folders(GradeCase):
    def setUp(self):
        super().setUp()
        (self.folder / "class").mkdir()
        self.write("class/=1+1.py", "print(-1)")
        self.write("class/김 \"철수\".py", PROGRAM)
        self.write("class/lee.cs", "class A {}")

    def test_nothing_runs_where_it_cannot_be_confined(self):
        trace = self.folder / "trace"
        self.write("class/kim.py", f"open({str(trace)!r}, 'w')")
        refused = self.grade("class", status=2, env=NO_LANDLOCK)
        self.assertEqual((refused.stdout, trace.exists()), ("", False))
        self.assertIn("--no-sandbox", refused.stderr)
        self.grade("--no-sandbox", "class", env=NO_LANDLOCK)
        self.assertTrue(trace.exists())

    def test_table(self):
        result = self.grade("class")
        self.assertRegex(result.stdout, r"class/=1\+1.py +Wrong answer +1/2 +50 +\d\.\d\d s +\w")
        self.assertRegex(result.stdout, "class/lee.cs +Not run +0/2 +0 +The language of")
        self.assertIn("1 of 3 programs passed", result.stderr)

    def test_json(self):
        rows = [json.loads(line) for line in self.grade("--json", "class/").stdout.splitlines()]
        self.assertEqual(
            sorted((row["program"], row["verdict"], row["passed"], row["total"]) for row in rows),
            [("class/=1+1.py", "wrong-answer", 1, 2), ("class/lee.cs", "not-run", 0, 2),
             ('class/김 "철수".py', "passed", 2, 2)])
        self.assertEqual([row["input"] for row in rows if "input" in row], [MARBLE])

    def test_csv(self):
        self.grade("--csv", "marks.csv", self.write("=1+1.py", PROGRAM), "class")
        self.assertTrue((self.folder / "marks.csv").read_bytes().startswith(b"\xef\xbb\xbf"))
        with open(self.folder / "marks.csv", encoding="utf-8-sig", newline="") as file:
            marks = {row["program"]: row["passed"] for row in csv.DictReader(file)}
        self.assertEqual(marks, {"'=1+1.py": "2", "class/=1+1.py": "1", "class/lee.cs": "0",
                                 'class/김 "철수".py': "2"})

    def test_any_name_is_valid_json(self):
        name = "".join(map(chr, range(1, 32))) + '"\\.py'
        result = self.grade("--json", self.write(name, PROGRAM))
        self.assertEqual(json.loads(result.stdout)["program"], name)

    def test_csv_never_takes_the_place_of_a_submission(self):
        for others in ([], ["class/lee.cs"]):
            result = self.grade("--csv", "class/=1+1.py", *others, status=2)
            self.assertEqual((result.stdout, self.read("class/=1+1.py")), ("", "print(-1)"))

    def test_suite_has_the_users_own_seed(self):
        self.write("a.c", '#include <stdio.h>\nint main() { puts("-1"); }')
        self.seed_file.write_text("4000000007\n")
        own = self.cli("grade --judge boj13460 --json --csv marks.csv a.c")
        rows = [json.loads(result.stdout) for result in (
            own, self.cli("grade --judge boj13460 --json --seed 4000000007 a.c"),
            self.cli("grade --judge boj13460 --json --seed 1 a.c"))]
        marks = [(row["passed"], row["input"]) for row in rows]
        self.assertEqual(marks[0], marks[1])
        self.assertNotEqual(marks[0], marks[2])
        self.assertIn("your own seed, 4000000007", own.stderr)
        self.assertNotIn("4000000007", own.stdout + self.read("marks.csv"))
        self.assertNotIn("mistake", rows[0])

    def test_zip_of_tests(self):
        with zipfile.ZipFile(self.folder / "tests.zip", "w") as archive:
            archive.writestr("data/input1.txt", MARBLE)
        self.assertRegex(self.grade("--levels", "tests.zip", "class").stdout, "Passed +3/3")

    def test_our_own_failure_is_no_verdict(self):
        result = self.cli("grade --judge boj13460 --levels levels.in --json class",
                          env={"TMPDIR": str(self.folder / "missing")})
        self.assertEqual({json.loads(row)["verdict"] for row in result.stdout.splitlines()},
                         {"not-run"})

    def test_every_student_has_a_row(self):
        for name in ("J.H", "kim@school.ac.in", "none", "report"):
            (self.folder / "more" / name).mkdir(parents=True)
        (self.folder / "more/link").symlink_to("../class")
        self.write("more/J.H/a.py", PROGRAM)
        self.write("more/kim@school.ac.in/a.py", PROGRAM)
        self.write("more/report/notes.md", "Sorry")
        rows = map(json.loads, self.grade("--json", "more").stdout.splitlines())
        self.assertEqual({row["program"]: (row["verdict"], row.get("reason")) for row in rows}, {
            "more/J.H/a.py": ("passed", None),
            "more/kim@school.ac.in/a.py": ("passed", None),
            "more/link": ("not-run",
                          "“link” could not be read: It is a link, and links are not followed"),
            "more/none": ("not-run", "The folder holds no source file"),
            "more/report": ("not-run", "No program in a known language was found in: notes.md"),
        })
        self.assertRegex(self.grade("more/J.H", "more/none").stdout, "more/none +Not run")

    def test_refusals(self):
        (self.folder / "empty").mkdir()
        self.assertIn("missing", self.grade("class", "missing", status=2).stderr)
        self.assertIn("no programs", self.grade("empty", status=2).stderr)
        self.assertIn("--help", self.grade(status=2).stderr)
        self.grade("--csv", "class/=1+1.py", "class", status=2)
        self.assertEqual(self.read("class/=1+1.py"), "print(-1)")
        self.write("levels.in", WIDE)
        self.assertIn("no level to grade on", self.grade("class", status=2).stderr)


if __name__ == "__main__":
    unittest.main()
