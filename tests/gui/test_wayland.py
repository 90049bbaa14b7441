"""The main job on Wayland, at a fractional scale. It leaves pictures in meson-logs."""

import unittest

import sway
from case import BUILD, ZIGZAG, EditorTest, main
from desktop import run, wait
from driver import RIGHT, press


class Wayland(EditorTest):
    editor_class = sway.Editor

    @classmethod
    def setUpClass(cls):
        sway.start()

    def photograph(self, name):
        run("import", "-window", "root", BUILD / "meson-logs" / f"wayland-{name}.png")

    @main
    def test_draw_solve_replay_and_copy(self):
        editor = self.open(ZIGZAG, "5 tilts")
        editor.stroke((3, 3))
        editor.find("No solution")
        self.assertEqual(sway.focused()["shell"], "xdg_shell")
        editor.stroke((3, 3), button=RIGHT)
        editor.find("5 tilts")
        editor.stroke((1, 4), (3, 1))
        editor.find("3 tilts")
        self.photograph("solved")

        press("Next")
        editor.find("1 / 3")
        editor.click("Play Replay")
        editor.find("3 / 3")
        self.photograph("replayed")
        press("Home")
        editor.find("0 / 3")

        press("ctrl+shift+c")
        drawn = b"7 7\n#######\n#....B#\n#.#####\n#R....#\n#####.#\n#O....#\n#######\n"
        wait(lambda: editor.clipboard() == drawn, lambda: f"a copy, not {editor.clipboard()}")
        self.quit(editor, discard=True)


if __name__ == "__main__":
    unittest.main()
