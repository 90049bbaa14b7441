"""Handing a pack out from the Export menu: a web page, and a picture of every level."""

import json
import re
import unittest

from case import ROOM, SQUARE, ZIGZAG, EditorTest, main

UNFINISHED = "3 5\n#####\n#RB.#\n#####\n"


def levels_of(page):
    return json.loads(re.search('json">(.*?)</script>', page.read_text())[1])["levels"]


class Share(EditorTest):
    def export_page(self, editor, name):
        editor.click("Export…")
        editor.pick_file("Export as an HTML File", self.home / name)

    @main
    def test_web_page(self):
        editor = self.start(self.document(text="\n".join([ZIGZAG, UNFINISHED, SQUARE])))
        editor.find("3 levels")
        editor.choose("Export", "Web Page…")
        self.export_page(editor, "plain.html")
        editor.find_part("Level 2: There is no hole")
        self.assertFalse((self.home / "plain.html").exists())
        editor.click("Leave Them Out")
        editor.find("Web page exported")

        editor.choose("Export", "Web Page…")
        editor.switch_on("Solutions")
        self.export_page(editor, "helpful.html")
        editor.click("Leave Them Out")
        editor.wait_gone("Export…")
        self.quit(editor)
        for name, has_line in ("plain.html", False), ("helpful.html", True):
            self.assertEqual([(level["fewest"], "line" in level)
                              for level in levels_of(self.home / name)], [(5, has_line)] * 2)
        self.assertIn("<title>week</title>", (self.home / "plain.html").read_text())

    def test_chooser_opens_beside_the_document(self):
        (self.home / "term").mkdir()
        editor = self.start(self.document("term/week.gridwright"))
        editor.find("5 tilts")
        editor.choose("Export", "Web Page…")
        editor.click("Export…")
        editor.pick_file("Export as an HTML File", "page.html")
        editor.find("Web page exported")
        self.quit(editor)
        self.assertTrue((self.home / "term/page.html").exists())

    def test_pictures_ask_before_replacing(self):
        document = self.document(text=ZIGZAG + "\n" + ROOM)
        self.cli("render", "--all", "--overlay", "none", "--output", self.home / "bare", document)
        (self.home / "out").mkdir()
        self.write("out/level-02.png", "mine")
        editor = self.start(document)
        editor.find("2 levels")
        editor.choose("Export", "Pictures of Every Level…")
        self.export(editor, self.home / "out")
        editor.find_part("1 picture of the same name")
        self.assertEqual(self.files_in(self.home / "out"), {"level-02.png": b"mine"})
        editor.click("Replace")
        editor.find("Pictures exported")
        self.quit(editor)
        self.assertEqual(self.files_in(self.home / "out"), self.files_in(self.home / "bare"))


if __name__ == "__main__":
    unittest.main()
