#!/usr/bin/env python3
"""po/catalogues catches each way for a translation to go wrong, in a project of one string."""

import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

PO = Path(__file__).resolve().parents[2] / "po"
HEADER = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n\n'
GOOD = '#, c-format\nmsgid "%d walls"\nmsgstr "벽 %d개"\n'


class Catalogues(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.root = Path(tempfile.mkdtemp())
        cls.addClassCleanup(shutil.rmtree, cls.root)
        for name, text in {
            "meson.build": "project('gridwright')\ni18n = import('i18n')\nsubdir('po')\n",
            "po/meson.build": (PO / "meson.build").read_text(),
            "po/LINGUAS": "ko\n",
            "po/ko.po": HEADER,
            "src/main.c": '_("%d walls");\n',
            "ui/window.ui": "<interface/>",
            "data/app.desktop.in": "[Desktop Entry]\n",
            "data/app.gschema.xml": "<schemalist/>",
        }.items():
            (cls.root / name).parent.mkdir(exist_ok=True)
            (cls.root / name).write_text(text)
        subprocess.run(["meson", "setup", "build"], cwd=cls.root, check=True, capture_output=True)
        subprocess.run([PO / "catalogues", "update", "build"], cwd=cls.root, check=True)

    def check(self, entry):
        (self.root / "po/ko.po").write_text(HEADER + entry, encoding="utf-8")
        command = [PO / "catalogues", "check", "build"]
        return subprocess.run(command, cwd=self.root, capture_output=True, text=True)

    def assert_fails(self, entry, cause):
        result = self.check(entry)
        self.assertEqual(result.returncode, 1)
        self.assertIn(cause, result.stdout + result.stderr)

    def add_file(self, name, text):
        (self.root / name).write_text(text)
        self.addCleanup((self.root / name).unlink)

    def test_complete(self):
        result = self.check(GOOD)
        self.assertEqual(result.returncode, 0, result.stderr)

    def test_missing(self):
        self.assert_fails("", "not defined")

    def test_untranslated(self):
        self.assert_fails(GOOD.replace("벽 %d개", ""), "untranslated")

    def test_fuzzy(self):
        self.assert_fails(GOOD.replace("#,", "#, fuzzy,"), "reviewed")

    def test_format_mismatch(self):
        self.assert_fails(GOOD.replace("%d개", "%s개"), "format")

    def test_format_mismatch_without_the_flag(self):
        self.assert_fails(GOOD.replace("%d개", "%s개").replace("#, c-format\n", ""), "format")

    def test_file_missing_from_potfiles(self):
        self.add_file("src/new.c", 'ngettext("%d hole", "%d holes", n);\n')
        self.assert_fails(GOOD, "+src/new.c")

    def test_language_missing_from_linguas(self):
        self.add_file("po/de.po", HEADER)
        self.assert_fails(GOOD, "LINGUAS")


if __name__ == "__main__":
    unittest.main()
