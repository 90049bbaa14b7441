"""What the tests of the real gridwright-cli share."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path
from unittest import mock

CLI = os.environ["GW_CLI"]
SOURCE = Path(__file__).resolve().parents[2]

MARBLE = "4 6\n######\n#R.#B#\n##O###\n######\n"  # 2 tilts: RD
UNSOLVABLE = "3 6\n######\n#RB.O#\n######\n"
UNFINISHED = "3 5\n#####\n#RB.#\n#####\n"
WIDE = "3 12\n############\n#R.....OB..#\n############\n"  # past the judges' sides
PLATFORMS = "[[1, 1, 1, 1, 1]], [0, 0], [0, 4]\n"  # B wins in 4 moves
FULLBOARD = "2 3\n*..\n...\n"  # 3 slides
ENDLESS = f"{[[1] * 16] * 16}, [3, 4], [12, 10]\n"  # far beyond any search
LOPSIDED = f"{[[1] * 11] * 11}, [4, 10], [4, 6]\n"  # that B wins is soon proved, but not how soon


class CliCase(unittest.TestCase):
    """Each test runs in an empty folder of its own, as a user whose own seed is 1."""

    maxDiff = None

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

        data = tempfile.TemporaryDirectory()
        self.addCleanup(data.cleanup)
        self.seed_file = Path(data.name, "gridwright", "seed")
        self.seed_file.parent.mkdir()
        self.seed_file.write_text("1\n")
        environment = mock.patch.dict(os.environ, XDG_DATA_HOME=data.name)
        environment.start()
        self.addCleanup(environment.stop)

    def write(self, name, text):
        (self.folder / name).write_text(text, encoding="utf-8")
        return name

    def read(self, name):
        return (self.folder / name).read_text(encoding="utf-8")

    def files(self):
        return sorted(
            str(path.relative_to(self.folder)) for path in self.folder.rglob("*") if path.is_file()
        )

    def cli(self, arguments, text="", status=0, env=None, stdout=subprocess.PIPE):
        """Runs the program, and checks its exit status and that any failure is explained."""
        words = arguments.split() if isinstance(arguments, str) else arguments
        result = subprocess.run(
            [CLI, *words],
            input=text,
            stdout=stdout,
            stderr=subprocess.PIPE,
            cwd=self.folder,
            env={**os.environ, **(env or {})},
            encoding="utf-8",
            timeout=300,
        )
        allowed = status if isinstance(status, tuple) else (status,)
        self.assertIn(result.returncode, allowed, f"{words}: {result.stderr}")
        if result.returncode != 0:
            self.assertNotEqual(result.stderr, "")
        return result
