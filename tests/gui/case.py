"""The base of the real-window tests. A test file takes the build folder as its argument."""

import os
import pathlib
import subprocess
import sys
import tempfile
import unittest

import desktop
import driver

BUILD = pathlib.Path(sys.argv.pop(1)).resolve()
EDITOR = BUILD / "src" / "app" / "gridwright"
CLI = BUILD / "src" / "cli" / "gridwright-cli"

ZIGZAG = "7 7\n#######\n#...RB#\n#.#####\n#.....#\n#####.#\n#O....#\n#######\n"
SQUARE = "[[1, 1, 1], [1, 1, 1], [1, 1, 1]], [1, 0], [1, 2]\n"
ROOM = "3 4\n....\n.*..\n....\n"
# No search proves this in the time of a test.
ARENA = str([[1] * 16] * 16) + ", [3, 4], [12, 10]\n"

# A confined program can tell of itself only in its own scratch folder.
HANG = "import os, time\nopen(f'hangs-{os.getpid()}', 'w')\ntime.sleep(600)\n"


def wait_for_hanging(scratch):
    """The ids of the programs that have come to HANG, where `scratch` is the editor's TMPDIR."""
    def find():
        return [name.removeprefix("hangs-")
                for _, _, names in os.walk(scratch) for name in names if name.startswith("hangs-")]
    return desktop.wait(find, "the program to hang")


def main(test):
    """Marks one of the few tests that also run under the sanitizers and on the newest GTK."""
    test.is_main = True
    return test


def printed_pages(folder, name):
    """The text of each page of the PDF file of that name; none until the file is whole."""
    for path in folder.rglob(name):
        result = subprocess.run(["pdftotext", path, "-"], capture_output=True, check=False)
        return result.stdout.decode().split("\f")[:-1]
    return []


class EditorTest(unittest.TestCase):
    editor_class = driver.Editor

    @classmethod
    def setUpClass(cls):
        desktop.start()

    def setUp(self):
        test = getattr(self, self._testMethodName)
        if "GW_MAIN_TESTS" in os.environ and not hasattr(test, "is_main"):
            self.skipTest("not a main test")
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.home = pathlib.Path(folder.name)

    def write(self, name, text):
        path = self.home / name
        path.write_text(text, encoding="utf-8")
        return path

    def document(self, name="week.gridwright", text=ZIGZAG):
        path = self.home / name
        self.cli("export", "--output", path, text=text)
        return path

    def drafts(self):
        return list(self.home.glob("data/gridwright/drafts/*.gridwright"))

    def start(self, *files, **environment):
        editor = self.editor_class([EDITOR], self.home, *files, **environment)
        self.addCleanup(self.end, editor)
        return editor

    def open(self, text, result):
        editor = self.start(self.write("level.in", text))
        editor.find(result, "label")
        return editor

    def end(self, editor):
        """A test that got to its end has quit the editor, which checks its status and its log."""
        if editor.process.poll() is None:
            picture = BUILD / "meson-logs" / f"{self.id()}.png"
            desktop.run("import", "-window", "root", picture)
            print(f"the screen is in {picture}\n{editor.messages()}", file=sys.stderr)
            editor.kill()

    def quit(self, editor, discard=False):
        messages = editor.quit(discard)
        self.assertNotRegex(messages, r"(Gridwright|Adwaita|GLib-GObject)-WARNING|CRITICAL")

    def cli(self, *words, text=None):
        return subprocess.run([CLI, *words], input=text, capture_output=True, text=True, check=True,
                              env={**os.environ, "LC_ALL": "C.UTF-8"}).stdout

    def export(self, editor, folder):
        """Exports with the dialog's present choices."""
        folder.mkdir(exist_ok=True)
        editor.click("Export…")
        editor.pick_file("Export to a Folder", folder)

    def files_in(self, folder):
        return {str(path.relative_to(folder)): path.read_bytes()
                for path in folder.rglob("*") if path.is_file()}
