#!/usr/bin/env python3
"""The help, the manual page, the completion and the docs stay in step with the program."""

import os
import re
import subprocess
import unittest
from pathlib import Path

from cli_case import CLI, SOURCE, CliCase

FLAG = r"--[a-z][a-z-]*"


class Manuals(CliCase):
    def commands(self):
        listed = self.cli("--help").stdout.split("Commands:\n")[1].split("\n\n")[0]
        return [line.split()[0] for line in listed.splitlines()]

    def flags(self, command):
        return set(re.findall(rf"^  (?:-., )?({FLAG})", self.cli([command, "-h"]).stdout, re.M))

    def judges(self):
        return self.cli("solve --help").stdout.split("Judges:\n")[1].splitlines()[0].split()

    def bash(self, script, *arguments):
        path = f"{Path(CLI).parent}{os.pathsep}{os.environ['PATH']}"
        return subprocess.run(
            ["bash", "-c", script, "bash", *arguments], cwd=self.folder, encoding="utf-8",
            env={**os.environ, "PATH": path}, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
        ).stdout

    def complete(self, *words):
        script = """source "$1"; COMP_WORDS=(gridwright-cli "${@:2}"); COMP_CWORD=$(($# - 1))
                    _gridwright_cli gridwright-cli; echo "${COMPREPLY[@]}" """
        return self.bash(script, SOURCE / "src/cli/gridwright-cli.bash", *words).split()

    def test_each_command_has_an_example_with_its_own_options(self):
        for command in self.commands():
            example = self.cli([command, "--help"]).stdout.split("Example:\n")[1]
            self.assertEqual(example.split()[:2], ["gridwright-cli", command])
            self.assertLessEqual(set(re.findall(FLAG, example)), self.flags(command))

    def test_manual_page(self):
        page = (SOURCE / "src/cli/gridwright-cli.1").read_text().replace("\\-", "-")
        sections = dict(re.findall(r"^\.S[SH] ([^\n]+)\n(.*?)(?=^\.S[SH] |\Z)", page, re.M | re.S))

        def described(section):
            return set(re.findall(rf"^\.TP\n.*?({FLAG})", sections[section], re.M))

        self.assertEqual(re.findall(r"^\.SS (.+)", page, re.M), self.commands())
        for command in self.commands():
            self.assertEqual(described(command), self.flags(command) - described("OPTIONS"))
        self.assertLessEqual(described("OPTIONS"), set().union(*map(self.flags, self.commands())))
        for judge in self.judges():
            self.assertIn(judge, sections["OPTIONS"])

    def test_completion(self):
        self.assertEqual(self.complete(""), [*self.commands(), "--help", "--version"])
        for command in self.commands():
            self.assertEqual(set(self.complete(command, "--")), self.flags(command))
        self.assertEqual(self.complete("solve", "--judge", ""), self.judges())
        self.assertEqual(self.complete("solve", "--judge", "="), self.judges())
        self.assertEqual(self.complete("solve", "--judge", "=", "c"), ["coil"])
        self.assertEqual(self.complete("export", "--layout", ""),
                         ["oj", "icpc", "icpc-package", "qduoj"])
        self.assertEqual(self.complete("render", "--overlay", "w"), ["what-if"])
        self.assertEqual(self.complete("solve", "--threads", ""), [])
        self.assertEqual(self.complete("test", "--", "python3", "--"), [])

    def test_docs_run_as_written(self):
        text = (SOURCE / "docs/command-line.md").read_text(encoding="utf-8")
        for script in re.findall(r"```sh\n(.*?)```", text, re.S):
            self.assertEqual(self.bash(script), "")

        examples = re.findall(r"^\$ ([^\n]+)\n(.*?)(?=^\$ |^```)", text, re.M | re.S)
        self.assertGreater(len(examples), 10)
        for command, output in examples:
            self.assertEqual(self.bash(command), output, command)

    def test_docs_name_every_command_and_judge(self):
        for page, names in [("command-line.md", self.commands()), ("puzzles.md", self.judges())]:
            text = (SOURCE / "docs" / page).read_text(encoding="utf-8")
            for name in names:
                self.assertIn(f"`{name}`", text)


if __name__ == "__main__":
    unittest.main()
