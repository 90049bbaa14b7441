"""The web page in a real browser, which starts once, at a phone's size."""

import os
import pathlib
import tempfile
import unittest

from browser import PHONE, Browser, share

CLI = os.environ["GW_CLI"]
MARKUP = '</script><img src="x"><!-- {{script}} %s & \'구슬\''
LEVELS = [
    ("marble", "Corner", "######/#R..##/#.#.##/#B.O##/######"),  # blue drops on R
    ("marble", "Two", "######/#R.#B#/##O###/######"),
    ("platforms", "Square", "111/A1B/111"),
    ("fullboard", "Room", "*../..."),
    ("platforms", "Row", "A111B"),
    ("fullboard", "Split", ".*."),
    ("fullboard", MARKUP, "/".join(["." * 30] * 30)),
]
BEST = "Solved in the fewest moves"


class Page(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        cls.plain = share(CLI, pathlib.Path(folder.name, "plain.html"), LEVELS)
        cls.helpful = share(CLI, pathlib.Path(folder.name, "helpful.html"), LEVELS, "--solutions",
                            "--notes", "--title", MARKUP)
        cls.browser = Browser()
        cls.addClassCleanup(cls.browser.quit)
        cls.browser.load(cls.plain)
        cls.browser.requests()

    def setUp(self):
        self.browser.prefer()
        self.browser.execute_script("localStorage.clear()")

    def tearDown(self):
        self.assertEqual(self.browser.get_log("browser"), [])
        self.assertLessEqual(self.browser.requests(), {self.plain, self.helpful, "data:,"})

    def open(self, number, page=None):
        self.browser.load(f"{page or self.plain}#{number}")
        return self.browser

    def expect(self, *parts):
        status = self.browser.text()
        for part in parts:
            self.assertIn(part, status)
        self.assertEqual("Solved" in status, any("Solved" in part for part in parts), status)

    def test_marble(self):
        for move in self.browser.press, self.browser.swipe:
            self.browser.load(self.plain)
            move("R")
            self.expect("Lost: blue drops", "Moves: 1")
            self.browser.press("n")
            move("L")
            self.expect("cannot move", "Moves: 0")
            move("RD")
            self.expect(BEST, "Moves: 2")
            self.browser.press("r")
            move("RLRD")
            self.expect("Solved in 4 moves. The fewest is 2.")

    def test_duel(self):
        for move in self.browser.press, self.browser.swipe:
            browser = self.open(3)
            self.expect("You are A", "Moves: 0")
            move("UR")
            for _ in range(3):
                move("RDLU")
            self.expect("Lost: the computer wins")
            browser.press("rR")
            # B goes up or down, and A cuts it off on either side.
            move("UL" if "Row 1, column 3: Player B" in browser.text() else "DL")
            self.expect(BEST, "Moves: 5")

    def test_the_computer_opens_when_b_wins(self):
        browser = self.open(5)
        browser.press("z")
        self.expect("You are B", "Moves: 1", "Row 1, column 2: Player A")
        browser.press("LL")
        self.expect(BEST, "Moves: 4")
        browser.press("z")
        self.expect("You are B", "Moves: 3")

    def test_full_board_with_keys(self):
        browser = self.open(4)
        browser.press("L\n")
        self.expect("cannot start there", "Row 1, column 1: Obstacle")
        browser.press("R\nDL")
        self.expect("Lost: stuck")
        browser.press("rDL\nRUL")
        self.expect(BEST, "Moves: 3")
        browser.press("\n")
        self.assertEqual(browser.text("#name"), "Row")

    def test_full_board_by_touch(self):
        browser = self.open(4)
        browser.tap_cell(0, 1)
        browser.swipe("DL")
        self.expect("Lost: stuck")
        browser.touch(browser.middle("#restart"))
        browser.wait(lambda: "Choose a cell" in browser.text())
        for cell in (1, 0), (1, 2), (0, 2), (0, 1):
            browser.tap_cell(*cell)
        self.expect(BEST, "Moves: 3")

    def test_the_picture_follows_the_game(self):
        browser = self.open(4)
        pictures = []
        for keys in "DL\n", "RU", "zz", "RUzU":
            browser.press(keys)
            browser.wait_until_still()
            pictures.append(browser.find("#board").get_property("innerHTML"))
        self.assertNotEqual(pictures[0], pictures[1])
        self.assertEqual(pictures[:2], pictures[2:])

    def test_ticks_and_links(self):
        browser = self.open(2)
        self.assertNotIn("fewest", browser.text("main"))
        browser.press("RLRD")
        self.assertIn("Solved", self.open(6).text("a[href='#2']"))
        self.expect("no solution")
        self.assertIn("No solution", browser.text("a[href='#6']"))
        browser.find("a[href='#2']").click()
        browser.wait(lambda: browser.text("#name") == "Two")
        browser.press("RDrRLRD")
        self.assertIn("Fewest moves", self.open(99).text("a[href='#2']"))
        self.assertEqual((browser.text("#name"), browser.text("#tally")), ("Corner", "1 / 6"))

    def test_hints_and_replay(self):
        self.assertFalse(self.open(2).find("#hint").is_displayed())
        browser = self.open(2, self.helpful)
        for keys, text in ("h", "Hint: Right"), ("Rh", "Hint: Down"), ("Lh", "you have left it"):
            browser.press(keys)
            self.expect(text)
        browser.prefer(motion="reduce")
        browser.find("#replay").click()
        browser.wait(lambda: "That is how" in browser.text())
        self.expect("Moves: 2")
        self.assertEqual(browser.text("#tally"), "0 / 6")
        for number in 3, 4:
            self.open(number, self.helpful)
            for _ in range(4):
                browser.press("h")
                hint = browser.text("#message").removeprefix("Hint: ")
                if hint != browser.text("#message"):
                    browser.press("\n" if hint == "Start Here" else hint[0])
            self.expect(BEST)

    def test_text_stays_text_and_everything_fits(self):
        browser = self.open(7, self.helpful)
        self.assertEqual([browser.text(part) for part in ("h1", "#name", "#note")],
                         [MARKUP, MARKUP, f"On {MARKUP}"])
        for width, height in (640, 360), (320, 568), PHONE:
            browser.resize(width, height)
            self.assertEqual(browser.execute_script("return document.body.scrollWidth"), width)
            for part in ".frame", "#start", "#replay", "#next":
                box = browser.box(part)
                self.assertGreaterEqual(min(box["left"], box["top"]), 0)
                self.assertLessEqual(box["right"], width)
                self.assertLessEqual(box["bottom"], height)
                self.assertGreaterEqual(min(box["width"], box["height"]), 44)

    def test_a_close_view_follows_the_ball(self):
        browser = self.open(7)
        whole = browser.box(".cursor")["width"]
        browser.find("#zoom").click()
        browser.press("\nRD")
        browser.wait_until_still()
        ball, stage = browser.box("circle.hue-3"), browser.box("#board")
        self.assertGreater(ball["width"], whole)
        self.assertLess(ball["right"], stage["right"])
        self.assertLess(ball["bottom"], stage["bottom"])

    def test_the_board_in_words(self):
        browser = self.open(4)
        self.assertEqual(browser.switch_to.active_element.accessible_name, "Board, 2 by 3, Room")
        browser.find("summary").click()
        browser.find("#start").click()
        browser.press("R")
        self.assertEqual(browser.text("#table"), "ObstacleVisitedBall" + "Free Cell" * 3)


if __name__ == "__main__":
    unittest.main()
