"""A program beside the board, and grading a class."""

import csv
import pathlib
import unittest
import zipfile

from case import BUILD, HANG, ZIGZAG, EditorTest, main, wait_for_hanging
from desktop import wait
from driver import press, set_clipboard

SOLUTION = (pathlib.Path(__file__).parents[1] / "programs/solutions/marble.c").read_text()


def program(judge, bug=""):
    return SOLUTION.replace('getenv("JUDGE")', f'"{judge}"').replace('getenv("BUG")', f'"{bug}"')


class Programs(EditorTest):
    @main
    def test_pasted_program_to_its_wrong_moves(self):
        editor = self.open(ZIGZAG, "5 tilts")
        editor.use_tool("Test a Program…")
        editor.box(editor.find("Choose…", "button"))
        set_clipboard("```c\n" + program("boj15644", "up-printed-as-down") + "```\n")
        press("ctrl+v")
        editor.find("Pasted C code")
        editor.click("Test")
        editor.find("Wrong answer")
        editor.click("Show on the Board")

        editor.find("2 levels")
        editor.find("Another line: blue drops")
        editor.find_part("Move 1 (Down) throws the answer away")
        editor.click("Best Line")
        editor.wait_gone("Another line: blue drops")
        editor.click("Replay the Mistake")
        editor.find("Another line: blue drops")
        editor.find("Passes 1 of 2 levels")
        editor.find("✗ Wrong answer")
        editor.click_small("Detach the Program")
        editor.wait_gone("✗ Wrong answer")
        editor.wait_gone("Pasted C code")
        self.quit(editor, discard=True)

    def test_each_start_asks_where_nothing_can_be_confined(self):
        trace = self.home / "trace"
        source = self.write("answer.py", f"open({str(trace)!r}, 'w')")
        for answer in "Run Unconfined", "Cancel":
            editor = self.start(source, LD_PRELOAD=BUILD / "tests/programs/libold-kernel.so",
                                GW_LANDLOCK_VERSION="0")
            editor.click("Test")
            editor.find("Run Programs Unconfined?")
            self.assertFalse(trace.exists())
            editor.click(answer)
            if answer != "Cancel":
                editor.find("Wrong answer")
            editor.kill()
            self.assertEqual(trace.exists(), answer != "Cancel")
            trace.unlink(missing_ok=True)

    def test_bug_comes_and_goes(self):
        source = self.write("answer.py", "print(5)")
        editor = self.open(ZIGZAG, "5 tilts")
        editor.use_tool("Test a Program…")
        editor.click("Choose…")
        editor.pick_file("Choose a Program", source)
        editor.box(editor.find("Test", "button"))
        press("Escape")
        editor.find("Passed")
        editor.stroke((3, 3))
        editor.find("✗ Wrong answer")
        source.write_text("import sys\nprint('walled in', file=sys.stderr)\nprint(-1)")
        editor.find("walled in")
        editor.find("Passed")
        editor.wait_gone("✗ Wrong answer")
        self.quit(editor, discard=True)

    def test_opening_source_code_runs_nothing(self):
        mark = self.home / "ran"
        editor = self.start(self.write("level.in", ZIGZAG))
        editor.find("5 tilts", "label")
        editor.open_again(self.write("a.py", f"open('{mark}', 'w')"))
        editor.find("a.py")
        editor.box(editor.find("Test", "button"))
        press("Escape")
        editor.wait_gone("a.py")
        self.assertIsNone(editor.look("Detach the Program"))
        self.quit(editor)
        self.assertFalse(mark.exists())

    @main
    def test_folder_to_a_counter_example(self):
        (self.home / "class").mkdir()
        self.write("class/=1+1.c", program("boj13460"))
        self.write("class/김철수.c", program("boj13460", "eleventh-tilt"))
        self.write("class/<b>lee.c", "int main() { scanf_s(); }")
        editor = self.open(ZIGZAG, "5 tilts")
        editor.use_tool("Grade a Class…")
        editor.click("Folder…")
        editor.pick_file("Choose the Submissions", self.home / "class")
        editor.click("Grade")
        editor.find_part("1 of 3 programs passed")
        editor.find("100 / 100")
        editor.find("BOJ 13460, with your own seed 1")

        editor.click("Export CSV…")
        editor.pick_file("Export the Table", self.home / "marks.csv")
        wait((self.home / "marks.csv").exists, "the table")
        with open(self.home / "marks.csv", encoding="utf-8-sig", newline="") as file:
            self.assertEqual({row["program"]: row["verdict"] for row in csv.DictReader(file)},
                             {"'=1+1.c": "passed", "김철수.c": "wrong-answer",
                              "<b>lee.c": "compile-error"})

        editor.click("<b>lee.c", "label")
        editor.find_part("undefined reference")
        editor.click("Back")
        editor.click("김철수.c", "label")
        editor.find("11 tilts", "label")
        editor.find_part("the judge allows only 10")
        editor.find("11 / 11")
        editor.use_tool("Grade a Class…")
        editor.box(editor.find("100 / 100"))
        press("Escape")
        editor.box(editor.canvas())
        self.quit(editor, discard=True)

    def test_grading_on_own_levels(self):
        for folder in ("class", "tests"):
            (self.home / folder).mkdir()
        self.write("class/five.py", "print(5)")
        self.write("tests/1.in", ZIGZAG)
        self.write("tests/2.in", "3 5\n#####\n#BOR#\n#####\n")
        editor = self.open(ZIGZAG, "5 tilts")
        editor.use_tool("Grade a Class…")
        editor.click("Folder…")
        editor.pick_file("Choose the Submissions", self.home / "class")

        editor.click("Judge’s Suite", "label")
        editor.find("A Folder")
        press("Home", "Down", "Return")
        editor.wait_gone("A Folder")
        editor.click("Grade")
        editor.find("1 of 1 program passed.")
        editor.click("Back")

        editor.click("This Document", "label")
        editor.find("A Folder")
        press("End", "Return")
        # A click that comes the instant that a list closes can be lost.
        editor.find("Choose Tests…", "button").activate()
        editor.pick_file("Choose the Tests", self.home / "tests")
        editor.click("Grade")
        editor.find("0 of 1 program passed.")
        editor.find("1 / 2")
        editor.click("Back")

        with zipfile.ZipFile(self.home / "tests.zip", "w") as archive:
            archive.writestr("1.in", ZIGZAG)
            archive.writestr("2.out", "5\n")
        editor.click("A Folder", "label")
        editor.find("A Zip File")
        press("End", "Up", "Return")
        editor.find("Choose Tests…", "button").activate()
        editor.pick_file("Choose the Tests", self.home / "tests.zip")
        editor.click("Grade")
        editor.find_part("1 of 1 program passed. 1 file among the tests was not used. 2.out: ")
        press("Escape")
        editor.box(editor.canvas())
        self.quit(editor)

    def test_closing_stops_the_grading(self):
        scratch = self.home / "scratch"
        scratch.mkdir()
        (self.home / "class").mkdir()
        self.write("class/hang.py", HANG)
        editor = self.start(self.write("level.in", ZIGZAG), TMPDIR=str(scratch))
        editor.find("5 tilts", "label")
        editor.use_tool("Grade a Class…")
        editor.click("Folder…")
        editor.pick_file("Choose the Submissions", self.home / "class")
        editor.click("Automatic", "label")
        press("Down", "Return")
        editor.wait_gone("Automatic")
        editor.click("Grade")
        wait_for_hanging(scratch)
        editor.find("Running…")
        press("Escape")
        wait(lambda: not list(scratch.glob("gridwright-*")), "the scratch folders to go")
        editor.use_tool("Grade a Class…")
        editor.box(editor.find("Stopped"))
        press("Escape")
        editor.box(editor.canvas())
        self.quit(editor)


if __name__ == "__main__":
    unittest.main()
