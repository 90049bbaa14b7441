"""Files that change or go while the editor is not looking, signals, and drafts."""

import json
import pathlib
import signal
import unittest

from case import HANG, ROOM, ZIGZAG, EditorTest, main, wait_for_hanging
from desktop import wait
from driver import press

BLOCKED = ZIGZAG.replace("#.....#", "#..#..#")
SAVE = "Save the Document"

# A draft as the first release writes it.
DRAFT_KEYS = "[Draft]\nTitle=week\nUri={uri}\nEtag=1798525553:123456:123456789\n"


class Recovery(EditorTest):
    def leave_draft(self, text, file):
        folder = self.home / "data/gridwright/drafts"
        folder.mkdir(parents=True)
        (folder / "left.ini").write_text(DRAFT_KEYS.format(uri=file.as_uri()))
        (folder / "left.gridwright").write_text(text)

    def draft_files(self):
        return list(self.home.glob("data/gridwright/drafts/*"))

    def damaged_document(self):
        """Of two levels, the first of which is sound."""
        document = json.loads(self.document("two.gridwright", ZIGZAG + ROOM).read_text())
        document["levels"][1]["puzzle"] = "chess"
        return json.dumps(document)

    def check_reloading(self, write):
        path = write(ZIGZAG)
        editor = self.start(path)
        editor.find("5 tilts")
        write(ROOM)
        editor.open_again(path)
        editor.find("5 slides")
        self.assertFalse(editor.look("5 tilts"))

        editor.stroke((0, 0), (0, 3))
        editor.find("4 slides")
        write(ZIGZAG)
        editor.open_again(path)
        editor.find("The File Has Changed")
        editor.click("Cancel")
        editor.wait_gone("The File Has Changed")
        editor.find("4 slides")
        editor.open_again(path)
        editor.click("Reload")
        editor.find("5 tilts")
        editor.box(editor.canvas())
        self.quit(editor)
        self.assertEqual(self.draft_files(), [])

    @main
    def test_changed_document_is_reloaded(self):
        def write(text):
            (self.home / "week.gridwright").unlink(missing_ok=True)
            return self.document(text=text)
        self.check_reloading(write)

    def test_changed_text_is_reloaded(self):
        self.check_reloading(lambda text: self.write("level.in", text))

    def test_signals_keep_the_last_edit(self):
        for number in signal.SIGTERM, signal.SIGHUP, signal.SIGINT:
            editor = self.open(ZIGZAG, "5 tilts")
            editor.stroke((3, 3))
            editor.find("• level.in")
            editor.process.send_signal(number)
            editor.wait_for_exit()
            (draft,) = self.drafts()
            self.assertEqual(self.cli("export", "--judge", "boj13460", draft), BLOCKED)
            draft.unlink()

    def test_signal_ends_a_program_under_test(self):
        scratch = self.home / "scratch"
        scratch.mkdir()
        source = self.write("slow.py", HANG)
        editor = self.start(self.write("room.in", ROOM), TMPDIR=str(scratch))
        editor.find("5 slides")
        editor.use_tool("Test a Program…")
        editor.click("Choose…")
        editor.pick_file("Choose a Program", source)
        editor.click("Test")
        hanging = wait_for_hanging(scratch)
        editor.process.terminate()
        editor.wait_for_exit()
        self.assertEqual(list(scratch.glob("gridwright-*")), [])
        self.assertEqual([pid for pid in hanging if pathlib.Path("/proc", pid, "cwd").exists()], [])

    def test_damaged_draft_can_be_left_or_discarded(self):
        self.leave_draft('{"format": "gridwright", "version": 1, "lev', self.document())
        for answer, n_files in ("Cancel", 2), ("Discard", 0):
            editor = self.start()
            editor.find("Could Not Recover “week”")
            editor.click(answer)
            editor.box(editor.find("Choose a Puzzle"))
            self.quit(editor)
            self.assertEqual(len(self.draft_files()), n_files)

    def test_part_of_a_draft_is_not_saved_over_the_file(self):
        path = self.document()
        self.leave_draft(self.damaged_document(), path)
        editor = self.start()
        editor.click("Take the 1 Sound Level")
        editor.find("5 tilts")
        editor.kill()
        self.check_saving_asks(self.start())

    def test_draft_whose_file_is_gone_asks_where_to_save(self):
        self.leave_draft(self.document().read_text(), self.home / "expired/week.gridwright")
        self.check_saving_asks(self.start())

    def check_saving_asks(self, editor):
        editor.find("• week", "label")
        editor.box(editor.canvas())
        press("ctrl+s")
        editor.pick_file(SAVE, self.home / "safe.gridwright")
        editor.find("safe", "label")
        editor.box(editor.canvas())
        self.quit(editor)
        self.assertEqual(self.cli("solve", "--judge", "boj13460", self.home / "safe.gridwright"),
                         "5\n")
        self.assertEqual(self.draft_files(), [])

    def test_recent_files_that_are_gone_are_dropped(self):
        paths = [self.write(name, ROOM) for name in ("early.in", "late.in")]
        editor = self.start(*paths)
        recent = self.home / "data/recently-used.xbel"
        wait(lambda: recent.exists() and "late.in" in recent.read_text(), "the recent files")
        editor.kill()

        paths[0].unlink()
        editor = self.start()
        editor.click("Recent Files")
        item = editor.find("late.in", "menu item")
        self.assertFalse(editor.look("early.in", "menu item"))
        paths[1].unlink()
        item.activate()
        editor.find("Could Not Open “late.in”")
        wait(lambda: "late.in" not in recent.read_text(), "the entry to go")
        editor.click("Close")
        editor.box(editor.find("Choose a Puzzle"))
        self.quit(editor)


if __name__ == "__main__":
    unittest.main()
