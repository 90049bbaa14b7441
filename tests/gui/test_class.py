"""From a learning system's download to the feedback that goes back."""

import io
import pathlib
import subprocess
import sys
import unittest
import zipfile

from case import ZIGZAG, EditorTest, main
from desktop import spawn, wait
from driver import LEFT, press, xdotool

SOLUTION = pathlib.Path(__file__).parents[1] / "programs/solutions/fullboard.c"


def program(bug=""):
    code = SOLUTION.read_text(encoding="utf-8")
    return code.replace('getenv("JUDGE")', '"boj9944"').replace('getenv("BUG")', f'"{bug}"')


def pack(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, contents in files.items():
            archive.writestr(name, contents)
    return data.getvalue()


class Class(EditorTest):
    def drop(self, editor, path, target):
        x, y, width, height = editor.box(target)
        source = spawn(sys.executable, pathlib.Path(__file__).with_name("drag_source.py"), path)
        search = ["xdotool", "search", "--onlyvisible", "--name", "^Drag source$"]
        window = wait(lambda: subprocess.run(search, capture_output=True, check=False).stdout,
                      "the window to drag from")
        # On X11, GTK loses track of a drag that comes over the window behind a modal dialog.
        left, top = x + 40, y + 200
        xdotool("windowmove", int(window), left - 40, top - 40)

        def has_landed():
            xdotool("mousemove", left, top, "mousedown", LEFT)
            # The two programs must talk before the button comes up, which only time allows for.
            for step in range(1, 11):
                xdotool("mousemove", left + (x + width // 2 - left) * step // 10,
                        top + (y + height // 2 - top) * step // 10, "sleep", 0.1)
            xdotool("mouseup", LEFT, "sleep", 0.5)
            return editor.look(path.name)

        wait(has_landed, "the drop")
        source.terminate()
        source.wait()

    @main
    def test_dropped_zip_to_feedback_zip(self):
        download = self.home / "week 3.zip"
        download.write_bytes(pack({
            "Ada Park_11_assignsubmission_file/main.c.txt": program(),
            "Ada Park_11_assignsubmission_file/report.pdf": "%PDF",
            "김철수_12_assignsubmission_file/hw.zip": pack({
                "hw/main.c": '#include "mine.h"\n' + program("upper-half-starts"),
                "hw/mine.h": ""}),
            "Bo Lee_13_assignsubmission_file/report.pdf": "%PDF"}))
        editor = self.open(ZIGZAG, "5 tilts")
        editor.use_tool("Grade a Class…")
        self.drop(editor, download, editor.find("Drop a Moodle or Canvas download here"))
        editor.click("Grade")
        editor.find_part("The judge is taken to be BOJ 9944")
        editor.find_part("1 of 3 students passed")
        editor.find_part("found in: report.pdf")

        editor.click("Export Feedback…")
        editor.pick_file("Export the Feedback", self.home / "back.zip")
        editor.find("The feedback was exported")
        with zipfile.ZipFile(self.home / "back.zip") as archive:
            pages = {name: archive.read(name).decode() for name in archive.namelist()}
        self.assertEqual(
            {name: ("100 / 100" in page, "<img" in page) for name, page in pages.items()},
            {"Ada Park_11_assignsubmission_file/feedback.html": (True, False),
             "김철수_12_assignsubmission_file/feedback.html": (False, True),
             "Bo Lee_13_assignsubmission_file/feedback.html": (False, False)})

        editor.click("김철수", "label")
        editor.find_part("main.c")
        editor.use_tool("Grade a Class…")
        editor.box(editor.find("100 / 100"))
        press("Escape")
        editor.box(editor.canvas())
        self.quit(editor, discard=True)


if __name__ == "__main__":
    unittest.main()
