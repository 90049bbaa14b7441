"""The editor and the command line in Korean."""

import subprocess
import unittest

from case import CLI, ROOM, EditorTest
from desktop import run
from driver import press

LOCALE = "ko_KR.UTF-8"


class Korean(EditorTest):
    def test_people_read_korean_and_judges_do_not(self):
        # Few systems have this locale installed, and gettext ignores LANGUAGE without a real one.
        run("localedef", "-i", "ko_KR", "-f", "UTF-8", self.home / LOCALE)
        korean = {"LOCPATH": str(self.home), "LC_ALL": LOCALE, "LANGUAGE": "ko"}
        level = self.write("level.in", ROOM)

        def solve(*options):
            return subprocess.run([CLI, "solve", *options, level], env=korean, check=True,
                                  capture_output=True, encoding="utf-8").stdout

        self.assertIn("레벨 1: 이동 5번", solve())
        self.assertEqual(solve("--judge", "boj9944"), "Case 1: 5\n")
        self.assertEqual(solve("--json"), self.cli("solve", "--json", level))

        editor = self.start(level, **korean)
        editor.find("이동 5번", "label")
        self.assertEqual(editor.canvas().name, "보드, 3행 4열")
        editor.stroke((0, 0), (0, 3))
        editor.find("이동 4번", "label")
        press("alt+4")
        editor.find("Case 1: 4", "label")
        self.assertEqual(editor.judge_input(), "3 4\n****\n.*..\n....\n")

        press("ctrl+q")
        editor.click("버리기(D)")
        editor.wait_for_exit()


if __name__ == "__main__":
    unittest.main()
