#!/usr/bin/env python3
"""Folders and zip files of tests, wherever levels are read."""

import json
import os
import random
import subprocess
import unittest
import zipfile
from pathlib import Path

from cli_case import CLI, FULLBOARD, MARBLE, SOURCE, UNFINISHED, UNSOLVABLE, CliCase

VALIDATE = "validate --judge boj13460"
TWO_TESTS = {"1.in": MARBLE, "1.out": "2\n", "2.in": UNSOLVABLE, "2.out": "-1\n"}


class Inputs(CliCase):
    def make_folder(self, name, files):
        for path, text in files.items():
            (self.folder / name / path).parent.mkdir(parents=True, exist_ok=True)
            self.write(f"{name}/{path}", text)
        return name

    def make_zip(self, name, files, method=zipfile.ZIP_DEFLATED):
        with zipfile.ZipFile(self.folder / name, "w", method) as archive:
            for path, text in files.items():
                archive.writestr(path, text)
        return name

    def make_both(self, files):
        return [self.make_folder("t", files), self.make_zip("t.zip", files)]

    def patch(self, name, old, new):
        path = self.folder / name
        path.write_bytes(path.read_bytes().replace(old, new))

    def moves(self, path):
        lines = self.cli(["solve", "--json", path]).stdout.splitlines()
        return [json.loads(line)["moves"] for line in lines]

    def test_commands_read_them_as_their_files(self):
        paths = self.make_both(TWO_TESTS)
        for command in ["solve --judge boj13460", "export --judge boj15653",
                        "coverage --judge boj13460 --json"]:
            expected = self.cli(f"{command} t/1.in t/2.in").stdout
            for path in paths:
                self.assertEqual(self.cli(f"{command} {path}").stdout, expected)

    def test_zip_on_standard_input(self):
        with open(self.folder / self.make_zip("t.zip", TWO_TESTS), "rb") as archive:
            printed = subprocess.check_output([CLI, "solve", "--judge", "boj13460"], stdin=archive)
        self.assertEqual(printed, b"2\n-1\n")

    def test_own_layouts(self):
        for layout in ["oj", "icpc", "icpc-package", "qduoj"]:
            for path in [layout, f"{layout}.zip"]:
                self.cli(f"export --judge boj15644 --layout {layout} -o {path}", UNSOLVABLE)
                result = self.cli(f"validate --judge boj15644 {path}")
                n_tests = 2 if layout == "icpc-package" else 1  # with its sample
                self.assertRegex(result.stdout, f"^{path}: {n_tests} tests? .* for BOJ 15644.\n")
                self.assertEqual(result.stderr, "")
                self.assertEqual(self.cli(f"solve --judge boj13460 {path}").stdout[-3:], "-1\n")

    def test_wrong_answer_never_passes(self):
        namings = [("input2.txt", "output2.txt"), ("in/1.in", "out/1.out"), ("1.in", "1.a"),
                   ("1.in", "1.OUT"), ("01", "01.a"), ("1.in", "1.right"), ("q1.txt", "a1.txt")]
        for number, (question, answer) in enumerate(namings):
            files = {"9.in": UNSOLVABLE, "9.out": "-1\n", question: MARBLE, answer: "7\n"}
            for path in [self.make_folder(f"{number}", files), self.make_zip("t.zip", files)]:
                self.assertIn(f"{path}/{answer}:", self.cli(f"{VALIDATE} {path}", status=1).stderr)

    def test_left_files_and_duplicates(self):
        for path in self.make_both({**TWO_TESTS, "3.in": MARBLE, "3.out": "2\n",
                                    "notes.txt": "Try\n" + MARBLE}):
            left = f"{path}/notes.txt: This holds a level, but was not taken for a test\n"
            result = self.cli(f"{VALIDATE} {path}")
            self.assertEqual(result.stderr,
                             f"{left}{path}/3.in: This input is the same as “1.in”\n")
            self.assertEqual(result.stdout, f"{path}: 3 tests are right for BOJ 13460. "
                                            "1 file was left unchecked.\n")
            self.assertEqual(self.cli(f"solve {path}").stderr, left)

    def test_damage_is_placed(self):
        for path in self.make_both({"1.in": MARBLE, "2.in": MARBLE.replace(".", "?"),
                                    "3.in": UNFINISHED}):
            result = self.cli(f"solve {path}", status=2)
            self.assertIn(f"{path}/2.in:3: ", result.stderr)
            self.assertIn(f"{path}/3.in:1: ", result.stderr)
            result = self.cli(f"solve --skip-damaged --judge boj13460 {path}")
            self.assertEqual(result.stdout, "2\n")

    def test_zips_of_other_systems(self):
        self.make_zip("mac.zip", {"./t/": "", "./t/1.in": MARBLE, "./t/1.out": "2\n",
                                  "__MACOSX/t/._1.in": "\0", "t/invalid_input/1.in": ""})
        self.assertIn("1 test is right", self.cli(f"{VALIDATE} mac.zip").stdout)

        self.make_zip("marked.zip", {"구슬.in": MARBLE, "구슬.out": "7\n"})
        result = self.cli(f"{VALIDATE} marked.zip", status=1, env={"LC_ALL": "C"})
        self.assertIn("marked.zip/구슬.out:1: ", result.stderr)

        self.make_zip("cp949.zip", {"@@@@.in": MARBLE, "@@@@.out": "2\n",
                                    "&&&&.in": UNSOLVABLE, "&&&&.out": "7\n"})
        self.patch("cp949.zip", b"@@@@", "가나".encode("cp949"))
        self.patch("cp949.zip", b"&&&&", "다라".encode("cp949"))
        result = self.cli(f"{VALIDATE} cp949.zip", status=1)
        self.assertRegex(result.stderr, r"^cp949.zip/%B4\S+\.out:1: .*“-1”\n    7\n$")

    def test_refused_zips(self):
        self.make_zip("empty.zip", {})
        self.make_zip("bomb.zip", {f"{i}.in": bytes(23 << 20) for i in range(3)})
        self.make_zip("changed.zip", TWO_TESTS, zipfile.ZIP_STORED)
        self.patch("changed.zip", b"#R.#B#", b"#.R#B#")
        self.make_zip("cut.zip", TWO_TESTS)
        os.truncate(self.folder / "cut.zip", 150)
        self.make_zip("locked.zip", TWO_TESTS)
        self.patch("locked.zip", b"\x14\0\0\0\x08\0", b"\x14\0\x01\0\x08\0")
        for name, cause in [("empty", "no tests"), ("bomb", "64 MiB"), ("changed", "damaged"),
                            ("cut", "damaged"), ("locked", "password")]:
            result = self.cli(f"solve {name}.zip", status=2)
            self.assertRegex(result.stderr, f"^{name}.zip: .*{cause}")

    def test_any_damaged_zip_is_refused_or_read_whole(self):
        sound = (self.folder / self.make_zip("t.zip", {"1.in": FULLBOARD})).read_bytes()
        rand = random.Random(1)
        for _ in range(40):
            damaged = bytearray(sound)
            damaged[rand.randrange(4, len(sound))] ^= 1 << rand.randrange(8)
            (self.folder / "t.zip").write_bytes(damaged)
            result = self.cli("solve --judge boj9944 t.zip", status=(0, 2))
            self.assertEqual(result.stdout, "Case 1: 3\n" if result.returncode == 0 else "")

    def test_shared_inputs(self):
        folder = Path(os.environ.get("GW_SHARED_DIR", SOURCE.parent / "shared")) / "inputs"
        if not folder.is_dir():
            self.skipTest("there is no shared folder")
        for row in (folder / "expected.tsv").read_text(encoding="utf-8").splitlines()[1:]:
            name, expected = row.split("\t")
            path = folder / name
            with self.subTest(name):
                if path.suffix != ".txt":
                    self.cli([*VALIDATE.split(), path], status=int(expected == "error"))
                if expected != "error":
                    self.assertEqual(" ".join(map(str, self.moves(path))), expected)


if __name__ == "__main__":
    unittest.main()
