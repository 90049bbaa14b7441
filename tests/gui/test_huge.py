"""A level with sides over 256: what works on it, and what says that it does not."""

import unittest

from accessible import STATE_SENSITIVE
from case import EditorTest, main
from desktop import wait
from driver import clipboard, press

# Its text is more than X11 passes in one piece.
SIDE = 601
ROWS = ["." * SIDE, "X" * (SIDE - 1) + ".", "." * SIDE, "." + "X" * (SIDE - 1)] * SIDE
SERPENT = f"x={SIDE}&y={SIDE}&board={''.join(ROWS[:SIDE])}\n"
REFUSAL = f"This works on sides of up to 256, and the level is {SIDE}×{SIDE}"


class Huge(EditorTest):
    @main
    def test_replay_stroke_and_refusals(self):
        editor = self.open(SERPENT, "601 slides")
        editor.find("The tree, What If and the measures work on sides of up to 256")
        slider = editor.box(editor.find("Position in the Replay"))
        press("End")
        editor.find("601 / 601")
        self.assertEqual(editor.box(editor.find("Position in the Replay")), slider)
        editor.click("Tidy")
        editor.find(REFUSAL)

        editor.stroke((200, 300), (220, 300))
        editor.find("No solution")
        press("ctrl+z")
        editor.find("601 slides")
        self.assertEqual(editor.judge_input(), SERPENT)
        press("ctrl+a", "ctrl+c")
        wait(lambda: clipboard().count(b"\n") == SIDE - 1, "the rows of the selection")

        editor.view("Study")
        editor.find("The tree works on sides of up to 256")
        tools = editor.find("Zoom In on the Diagram", "button").parent
        self.assertFalse(tools.has_state(STATE_SENSITIVE))
        self.quit(editor)


if __name__ == "__main__":
    unittest.main()
