#!/usr/bin/env python3
"""What all commands have in common: usage, input, output, progress and interruption."""

import os
import pty
import re
import signal
import subprocess
import unittest

from cli_case import CLI, ENDLESS, FULLBOARD, LOPSIDED, MARBLE, PLATFORMS, UNFINISHED, CliCase


class Usage(CliCase):
    def test_version(self):
        self.assertRegex(self.cli("--version").stdout, r"^gridwright-cli \d+\.\d+\.\d+\n$")

    def test_mistakes_are_named(self):
        for arguments, words in [
            ("", "a command is needed"),
            ("slove", "slove"),
            ("solve --fast", "--fast"),
            ("solve --judge", "--judge"),
            ("solve --judge boj1", "boj13460, "),
            ("solve --judge coil --json", "together"),
            ("solve --time-limit -1", "--time-limit"),
            ("solve --time-limit nan", "--time-limit"),
            ("solve --time-limit 5s", "--time-limit"),
            ("solve --memory-limit 99999999999999999999", "--memory-limit"),
            ("solve --threads -2", "--threads"),
            ("export", "--judge"),
            ("export --output out", "--judge"),
            ("export --judge boj13460 --output a.gridwright", "document"),
            ("export --judge boj13460 --layout icpc", "--output"),
            ("export --judge boj13460 --output out --layout zip", "oj, icpc"),
            ("export --judge boj13460 --output out --one-file", "one level a file"),
            ("validate", "--judge is needed"),
            ("replay", "--moves"),
            ("replay --moves RX", "U, D, L and R"),
            ("replay --moves R --start 1", "--start"),
            ("replay --moves R --level 2", "only 1 level"),
            ("render", "--output"),
            ("render --output a.gif", ".png"),
            ("render --output a.png --overlay all", "what-if"),
            ("render --output a.png --overlay tree --depth 5", "--depth"),
            ("render --output a.png --depth 2", "--overlay tree"),
        ]:
            result = self.cli(arguments, MARBLE, status=2)
            self.assertIn(words, result.stderr)
            self.assertIn("--help", result.stderr)
            self.assertEqual((result.stdout, self.files()), ("", []))

    def test_options_that_do_not_suit_the_level(self):
        for arguments, text, words in [
            ("replay --moves R --start 1,1", MARBLE, "does not apply"),
            ("replay --moves R", FULLBOARD, "--start"),
            ("analyze", MARBLE * 2, "--level"),
        ]:
            self.assertIn(words, self.cli(arguments, text, status=2).stderr)

    def test_argument_that_is_not_text(self):
        self.assertIn("\ufffd", self.cli(["solve", "--judge", b"\xff"], status=2).stderr)


class Input(CliCase):
    def test_bad_input_names_file_and_line(self):
        self.write("good", MARBLE)
        for text, line in [
            ("", 1),
            ("no level here\n", 1),
            (MARBLE.replace("##O###", "##O?##"), 4),
            (MARBLE + UNFINISHED, 6),
            (PLATFORMS, 1),
        ]:
            self.write("bad", text)
            result = self.cli("solve --judge boj13460 good bad", status=2)
            self.assertRegex(result.stderr, rf"^bad:{line}: \w")
            self.assertEqual(result.stdout, "")

    def test_document_without_levels(self):
        empty = '{"format": "gridwright", "version": 1, "levels": []}'
        self.assertRegex(self.cli("solve", empty, status=2).stderr, "^<stdin>:1: ")

    def test_many_problems_are_cut_short(self):
        lines = self.cli("solve", UNFINISHED * 100, status=2).stderr.splitlines()
        self.assertEqual(lines[20:], ["80 more problems are not shown."])

    def test_files_that_cannot_be_read(self):
        result = self.cli("solve missing .", status=2)
        self.assertRegex(result.stderr,
                         "^missing: No such file or directory\n.: The folder holds no tests")

    def test_endless_input_is_refused(self):
        self.assertIn("64", self.cli("solve /dev/zero", status=2).stderr)

    def test_file_named_like_an_option(self):
        self.write("--json", MARBLE)
        self.assertIn("2 tilts", self.cli("solve -- --json").stdout)

    def test_utf8_in_any_locale(self):
        plain = {"LC_ALL": "C"}
        self.write("구슬.in", MARBLE)
        self.assertRegex(self.cli("validate --judge boj13460 구슬.in", env=plain).stdout, "^구슬.in ")
        self.assertRegex(self.cli("solve 없음", env=plain, status=2).stderr, "^없음: ")
        self.assertIn("[FILE…]", self.cli("solve --help", env=plain).stdout)


class Output(CliCase):
    def test_full_disk(self):
        with open("/dev/full", "wb") as full:
            for arguments in ("--help", "solve --help", "solve", "export --judge boj13460"):
                result = self.cli(arguments, MARBLE * 500, status=2, stdout=full)
                self.assertRegex(result.stderr, "^[^\n]*cannot write to standard output[^\n]*\n$")


def restore_interrupt():
    """A test runner in the background ignores SIGINT, and the program would inherit that."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


class LongWork(CliCase):
    def start(self, arguments, stderr=subprocess.PIPE):
        process = subprocess.Popen(
            [CLI, *arguments.split()], stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=stderr,
            cwd=self.folder, env={**os.environ, "TERM": "xterm"}, preexec_fn=restore_interrupt,
        )
        self.addCleanup(process.communicate)
        self.addCleanup(process.kill)
        return process

    def test_interrupt_keeps_the_answers_so_far(self):
        self.write("levels", PLATFORMS + ENDLESS + PLATFORMS)
        for number in (signal.SIGINT, signal.SIGTERM):
            process = self.start("solve --judge programmers92345 --time-limit 0 levels")
            self.assertEqual(process.stdout.readline(), b"4\n")
            process.send_signal(number)
            self.assertEqual(process.wait(60), -number)
            self.assertEqual((process.stdout.read(), process.stderr.read()), (b"", b""))

    def test_interrupt_while_waiting_for_input(self):
        process = self.start("solve")
        # More than a pipe holds, so the program is reading by the time that this returns.
        process.stdin.write(b"\n" * 200000)
        process.stdin.flush()
        process.send_signal(signal.SIGINT)
        self.assertEqual(process.wait(60), -signal.SIGINT)

    def test_what_is_proved_shows_on_a_terminal(self):
        self.write("level", LOPSIDED)
        screen, terminal = pty.openpty()
        self.addCleanup(os.close, screen)
        self.addCleanup(os.close, terminal)
        process = self.start("solve --threads 1 --time-limit 0 level", terminal)

        shown = b""
        while not re.search(rb"Solving: \d+ s  B wins, in \d+ to \d+ moves", shown):
            shown += os.read(screen, 4096)
        process.send_signal(signal.SIGINT)
        self.assertEqual(process.wait(60), -signal.SIGINT)

    def test_progress_on_a_terminal_and_no_files_after_an_interrupt(self):
        self.write("levels", PLATFORMS + ENDLESS)
        screen, terminal = pty.openpty()
        self.addCleanup(os.close, screen)
        self.addCleanup(os.close, terminal)
        process = self.start(
            "export --judge programmers92345 --force --output out --time-limit 0 levels", terminal
        )

        shown = b""
        while not re.search(rb"50%  0:\d\d  Solving level 2 of 2", shown):
            shown += os.read(screen, 4096)
        process.send_signal(signal.SIGINT)
        self.assertEqual(process.wait(60), -signal.SIGINT)
        os.write(terminal, b"$")
        while not shown.endswith(b"$"):
            shown += os.read(screen, 4096)
        self.assertTrue(shown.endswith(b"\r\033[K$"), shown)
        self.assertEqual(self.files(), ["levels"])


if __name__ == "__main__":
    unittest.main()
