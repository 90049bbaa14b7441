#!/usr/bin/env python3
"""The commands that make and use tests."""

import json
import os
import signal
import subprocess
import sys
import time
import unittest

from cli_case import CLI, MARBLE, SOURCE, UNSOLVABLE, WIDE, CliCase

SOLUTION = (SOURCE / "tests/programs/solutions/marble.py").read_text(encoding="utf-8")
PROGRAM = SOLUTION.replace('os.environ["JUDGE"]', '"boj13460"').replace('os.environ["BUG"]', '""')
NO_LANDLOCK = {"LD_PRELOAD": os.environ["GW_OLD_KERNEL"], "GW_LANDLOCK_VERSION": "0",
               "ASAN_OPTIONS": "verify_asan_link_order=0"}


class Generate(CliCase):
    def answers(self, text):
        return self.cli("solve --judge boj15653", text).stdout.split()

    def test_exact_and_repeatable(self):
        command = "generate --judge boj13460 --size 6x8 --answer 11 --count 3 --seed 4"
        levels = self.cli(command).stdout
        self.assertEqual(self.answers(levels), ["11"] * 3)
        self.assertEqual(levels.count("6 8\n"), 3)
        self.assertEqual(self.cli(command + " --threads 1").stdout, levels)

    def test_impossible(self):
        result = self.cli("generate --judge boj13460 --size 3x5 --answer 9", status=3)
        self.assertEqual(result.stdout, "")
        self.assertIn("The nearest miss: 1 tilt.", result.stderr)
        self.assertIn("3 5\n#####\n", result.stderr)

    def test_hardest_can_be_repeated_by_rounds(self):
        result = self.cli("generate --judge boj15653 --size 7x7 --hardest --rounds 5")
        self.assertIn(f"in 5 rounds: {self.answers(result.stdout)[0]} tilts", result.stderr)

    def test_improve(self):
        self.write("a.in", MARBLE)
        levels = self.cli("generate --judge boj15653 --improve a.in --answer 3").stdout
        self.assertEqual(self.answers(levels), ["3"])
        self.assertTrue(levels.startswith("4 6\n"))

    def test_outside_the_limits(self):
        self.assertIn("allows sides", self.cli("generate --judge boj13460 --size 12x5").stderr)

    def test_usage(self):
        for words in ("--size 7", "--size 3x3", "--answer 3 --hardest", "--count 0", "--level 2"):
            self.assertEqual(self.cli(f"generate --judge boj13460 {words}", status=2).stdout, "")


class Sets(CliCase):
    def test_suite(self):
        reasons = self.cli("suite --judge boj15644 --output t").stdout.splitlines()
        inputs = [name for name in self.files() if name.endswith(".in")]
        self.assertEqual(self.files()[200:], ["t/checker/checker.c"])
        self.assertEqual(["t/" + line.split("\t")[0] for line in reasons], inputs)
        self.cli(["validate", "--judge", "boj15644", *inputs])
        self.assertNotIn("[ ]", self.cli(["coverage", "--judge", "boj15644", *inputs]).stdout)
        self.assertEqual(self.cli("suite --judge boj15644 --output t", status=2).stdout, "")
        self.cli("suite --judge boj15644", status=2)

    def test_coverage(self):
        def covered(text):
            lines = self.cli("coverage --judge boj13460 --json", text).stdout.splitlines()
            return {item["id"]: item["covered"] for item in map(json.loads, lines)}

        table = self.cli("coverage --judge boj13460", MARBLE).stdout
        more = self.cli("coverage --judge boj13460 --close-gaps", MARBLE).stdout
        self.assertIn("[ ] Allows an eleventh tilt — Missed", table)
        self.assertEqual(covered(MARBLE)["eleventh-tilt"], "no")
        self.assertEqual(set(covered(MARBLE + more).values()), {"yes"})

    def test_coverage_of_a_document_is_that_of_its_export(self):
        def catches_no_reset(words):
            lines = self.cli(f"coverage --judge boj9944 --json {words}").stdout.splitlines()
            return any('"id":"no-reset","covered":"yes"' in line for line in lines)

        self.cli(["export", "--output", "a.gridwright", self.write("a.in", "1 2\n..\n1 3\n.*.\n")])
        self.assertTrue(catches_no_reset("a.in"))
        self.assertFalse(catches_no_reset("a.gridwright"))
        self.assertTrue(catches_no_reset("--one-file a.gridwright"))


class Test(CliCase):
    def stress(self, words, status, env=None):
        return self.cli(["test", "--judge", "boj13460", *words], status=status, env=env)

    def test_wrong_source(self):
        code = PROGRAM.replace('BUG = ""', 'BUG = "swapped-start"')
        result = self.stress(["--", self.write("-내 풀이.py", code)], 1)
        self.assertTrue(result.stdout.startswith("5 5\n"))
        self.cli("validate --judge boj13460", result.stdout)
        self.assertIn("Wrong answer", result.stderr)
        self.assertIn("red and blue swapped", result.stderr)

    def test_observations_come_with_their_levels(self):
        self.write("a.c", '#include <stdio.h>\nint main() { puts("-1"); }')
        said = self.stress(["a.c"], 1).stderr
        self.assertRegex(said, r"the same output for all \d+ levels.*\n +\(1\) \d+ \d+ +\(2\) \d")
        self.assertIn("(1) Gives “-1”, not “1”", said)

    def test_judge_is_worked_out(self):
        said = self.cli(["test", "--runs", "2", self.write("a.py", PROGRAM)]).stderr
        self.assertIn("The judge is taken to be BOJ 13460", said)
        result = self.cli(["test", self.write("b.py", "print(-1)")], status=2)
        self.assertEqual(result.stdout, "")
        self.assertRegex(result.stderr, "not clear.*\n.*--judge is needed")
        self.assertIn("missing.py", self.cli("test missing.py", status=2).stderr)

    def test_only_a_source_is_confined(self):
        marks = self.folder / self.write("marks.csv", "-1")
        self.write("a.py", f"print(open({str(marks)!r}).read())")
        self.assertIn("Something was refused", self.stress(["--runs", "1", "a.py"], 1).stderr)
        self.stress(["--runs", "1", "--no-sandbox", "a.py"], 0)
        self.stress(["--runs", "1", "--", sys.executable, "a.py"], 0, NO_LANDLOCK)
        self.assertIn("--no-sandbox", self.stress(["a.py"], 2, NO_LANDLOCK).stderr)

    def test_right_command_with_a_relative_path(self):
        self.write("a.py", PROGRAM)
        result = self.stress(["--runs", "5", "--", sys.executable, "a.py"], 0)
        self.assertEqual(result.stdout, "")
        self.assertIn("No failure in 5 levels", result.stderr)
        self.assertIn("for 0 of the suite’s 100 tests", result.stderr)

    def test_own_levels_come_first(self):
        (self.folder / "tests").mkdir()
        self.write("tests/1.in", UNSOLVABLE)
        self.write("mine.txt", WIDE + MARBLE)
        self.write("a.py", PROGRAM.replace("print(int", "print(99 if 'R.#B' in board else int"))
        words = ["--runs", "1", "--levels", "tests", "--levels", "mine.txt", "a.py"]
        result = self.stress(words, 1)
        self.assertIn("R.#B", result.stdout)
        self.assertIn("Found on your level “mine.txt:5”", result.stderr)
        self.assertIn("1 of your levels was left out. mine.txt:1: BOJ 13460 allows", result.stderr)

        self.write("mine.txt", MARBLE.replace("O", "?"))
        self.assertRegex(self.stress(words, 2).stderr, "^mine.txt:4: ")

    def test_judges_limits(self):
        result = self.stress(["--judge-memory", "2", self.write("a.py", PROGRAM)], 1)
        self.assertIn("Too much memory on this input", result.stderr)
        self.assertRegex(result.stderr, r"s of CPU time, and its peak memory was \d+ MiB")
        self.assertIn("--judge-time", self.stress(["--judge-time", "2s", "a.py"], 2).stderr)

    def test_nothing_tried(self):
        result = self.stress(["--duration", "0.0000001", "--", "false"], 3)
        self.assertIn("Nothing was tried", result.stderr)

    def test_cannot_run(self):
        self.assertIn("Compile error", self.stress([self.write("a.py", "(")], 2).stderr)
        self.assertIn("missing.py", self.stress(["missing.py"], 2).stderr)
        self.assertIn("./missing", self.stress(["--", "./missing"], 2).stderr)
        self.stress([], 2)

    def terminate_once_started(self, script):
        """Signals more than once, as timeout(1) does, when the program is past `script`."""
        started, scratch = self.folder / "started", self.folder / "scratch"
        script += f"sleep 9999 & echo $! > {started}.new; mv {started}.new {started}; wait"
        command = [CLI, "test", "--judge=coil", "--threads=1", "--run-limit=0", "--", "sh", "-c"]
        scratch.mkdir()
        with subprocess.Popen([*command, script], stdout=subprocess.PIPE, text=True,
                              stderr=subprocess.DEVNULL,
                              env={**os.environ, "TMPDIR": str(scratch)}) as process:
            while not started.exists():
                self.assertIsNone(process.poll())
                time.sleep(0.01)
            while process.poll() is None:
                process.terminate()
                time.sleep(0.001)
            output = process.stdout.read()
        self.assertEqual(process.returncode, -signal.SIGTERM)
        self.assertEqual(list(scratch.iterdir()), [])
        while os.path.exists(f"/proc/{started.read_text().strip()}/cwd"):
            time.sleep(0.01)
        return output

    def test_terminating_ends_the_program(self):
        self.assertEqual(self.terminate_once_started(""), "")

    def test_terminating_keeps_a_counter_example(self):
        output = self.terminate_once_started(f"mkdir {self.folder}/ran && exit 7; ")
        self.cli("validate --judge coil", output)


if __name__ == "__main__":
    unittest.main()
