"""What is shown is what is kept, solved and exported, however a gesture or a field is cut short."""

import random
import unittest

from case import ZIGZAG, EditorTest, main
from desktop import run, wait
from driver import LEFT, MIDDLE, RIGHT, clipboard, drag, press, set_clipboard, type_text, xdotool

ROWS, COLS = 5, 6
LEVEL = f"{ROWS} {COLS}\n" + "......\n" * (ROWS - 1) + ".....*\n"
SIZE_HINT = "Or drag any edge of the board"


def obstacles(text):
    return {(row, col) for row, line in enumerate(text.split("\n")[1:])
            for col, symbol in enumerate(line) if symbol == "*"}


def screen():
    """A function from a point to its brightness."""
    _, size, _, pixels = run("import", "-window", "root", "-depth", 8, "pgm:-").split(b"\n", 3)
    return lambda x, y: pixels[y * int(size.split()[0]) + x]


class Interruptions(EditorTest):
    def setUp(self):
        super().setUp()
        self.path = self.home / "level.gridwright"
        self.cli("export", "--output", self.path, text=LEVEL)
        self.editor = self.start(self.path)
        self.editor.find(f"Board, {ROWS} by {COLS}")
        self.n_exports = 0

    # The four ways to see the level.

    def on_canvas(self):
        canvas = self.editor.canvas()
        rows, cols = (int(word.strip(".")) for word in canvas.name.split()[1:4:2])
        x, y, *_ = self.editor.box(canvas)
        xdotool("mousemove", x + 3, y + 3, "mousemove", x + 4, y + 4)
        # Above each middle, clear of a toast.
        points = self.editor.cells(*[(row - 0.25, col) for row in range(rows)
                                     for col in range(cols)])
        brightness = screen()
        cells = "".join("." if brightness(*point) > 160 else "*" for point in points)
        return f"{rows} {cols}\n" + "".join(cells[at:at + cols] + "\n"
                                            for at in range(0, len(cells), cols))

    def copied(self):
        return self.editor.judge_input()

    def saved(self):
        before = self.path.stat().st_ino
        press("ctrl+s")
        wait(lambda: self.path.stat().st_ino != before, "a save")
        return self.cli("export", "--judge", "boj9944", self.path)

    def exported(self, release=lambda: None):
        self.n_exports += 1
        folder = self.home / f"tests-{self.n_exports}"
        press("ctrl+e")
        self.editor.find("Export…")
        release()
        self.export(self.editor, folder)
        self.editor.wait_gone("Export…")
        return (folder / "001.in").read_text()

    # Each begins something and leaves it half done. It returns the size and the new obstacles.

    def hold(self, *cells):
        first, *others = self.editor.cells(*cells)
        xdotool("mousemove", *first, "mousedown", LEFT,
                *[word for point in others for word in ("mousemove", *point)])

    def begin_pencil(self, rand):
        row, col = rand.randrange(2, 4), rand.randrange(2, 5)
        press("p")
        self.hold((row, col), (row, col + 1))
        self.editor.find(f"Row {row}, column {col + 1}: Obstacle")
        return (ROWS, COLS), {(row, col), (row, col + 1)}

    def begin_box(self, rand):
        row, col = rand.randrange(1, 3), rand.randrange(1, 4)
        press("b")
        self.hold((row, col), (row + 1, col + 1))
        self.editor.find(f"Row {row + 1}, column {col + 1}: Obstacle")
        return (ROWS, COLS), {(row + down, col + right) for down in (0, 1) for right in (0, 1)}

    def begin_resize(self, rand):
        row = rand.randrange(ROWS)
        self.hold((row, COLS - 0.35), (row, COLS + 0.65))
        self.editor.find_part(f"Board, {ROWS} by {COLS + 1}", "image")
        return (ROWS, COLS + 1), set()

    def begin_keyboard_line(self, rand):
        row = rand.randrange(1, 4)
        press("l", "ctrl+Up", "ctrl+Left", *["Down"] * row, "Return", "Right", "Right")
        self.editor.find_part(f"Row {row}, column 2: Obstacle", "image")
        return (ROWS, COLS), {(row, col) for col in range(3)}

    def begin_typed_size(self, rand):
        rows = rand.randrange(ROWS + 1, ROWS + 3)
        self.editor.click(lambda name: name.startswith("Size"))
        self.editor.find(SIZE_HINT)
        press("ctrl+a", str(rows))
        # A popover keeps the window's shortcuts to itself, so the way out is a click beside it.
        x, y, _, height = self.editor.box(self.editor.canvas())
        drag([(x + 5, y + height - 5)])
        self.editor.wait_gone(SIZE_HINT)
        return (rows, COLS), set()

    def interrupt(self, how):
        """Returns what the interruption itself saw of the level, if it looks."""
        def release():
            xdotool("mouseup", LEFT)

        if how == "export":
            return self.exported(release)
        seen = {"copy": self.copied, "save": self.saved}.get(how, lambda: None)()
        if how in (RIGHT, MIDDLE):
            xdotool("click", how)
        elif how == "rename":
            press("F2")
            self.editor.find("Apply")
            release()
            self.editor.click("Cancel")
            self.editor.wait_gone("Apply")
        elif how == "zoom":
            press("ctrl+plus", "ctrl+0")
        elif how == "view":
            press("alt+4")
            self.editor.find("Expected output")
            press("alt+1")
            self.editor.find("Overlay")
        elif how == "fold":
            before = self.editor.box(self.editor.canvas())
            press("F9")
            wait(lambda: self.editor.box(self.editor.canvas()) != before, "the list to fold")
        # A hand goes on moving before it lets go.
        xdotool("mousemove", *self.editor.cells((0, 0))[0])
        release()
        return seen

    def test_seeded_session(self):
        rand = random.Random(1)
        held = [self.begin_pencil, self.begin_box, self.begin_resize]
        readers = ["copy", "save", "export"]
        rounds = [(rand.choice(held), how) for how in [RIGHT, MIDDLE, "rename", "zoom", *readers]]
        rounds += [(self.begin_resize, "save"), (self.begin_keyboard_line, "export"),
                   (self.begin_typed_size, "export"), (self.begin_keyboard_line, "save"),
                   (self.begin_pencil, "fold"), (self.begin_box, "view")]
        rand.shuffle(rounds)
        press("ctrl+4")

        for begin, how in rounds:
            story = f"{begin.__name__}, then {how}"
            (rows, cols), drawn = begin(rand)
            seen = self.interrupt(how)
            level = self.copied()
            self.assertEqual(level.split("\n")[0], f"{rows} {cols}", story)
            self.assertEqual(obstacles(level), obstacles(LEVEL) | drawn, story)
            self.assertEqual(seen or level, level, story)
            self.assertEqual(self.saved(), level, story)
            wait(lambda: self.on_canvas() == level, lambda: f"{story}:\n{self.on_canvas()}")
            self.editor.wait_gone("Solving…")
            press("ctrl+z")
            self.assertEqual(self.copied(), LEVEL, story)
        self.quit(self.editor, discard=True)


class Fields(EditorTest):
    def test_mnemonic_takes_the_number_being_typed(self):
        editor = self.open(ZIGZAG, "5 tilts")
        press("ctrl+g")
        editor.click("Moves", "spin button")
        press("ctrl+a", "1", "7", "alt+g")
        editor.find("17 tilts")
        press("Escape")
        editor.wait_gone("Generate Levels")
        self.quit(editor)

    @main
    def test_quitting_from_another_window_keeps_a_typed_name(self):
        editor = self.open(ZIGZAG, "5 tilts")
        press("F2")
        editor.find("Apply")
        type_text("typed")
        run("gdbus", "call", "--session", "--dest", "io.github.gridwright.Gridwright",
            "--object-path", "/io/github/gridwright/Gridwright",
            "--method", "org.gtk.Actions.Activate", "quit", "[]", "{}")
        editor.find("Save Changes?")
        editor.click("Save")
        editor.pick_file("Save the Document", self.home / "kept")
        editor.wait_for_exit()
        self.assertIn('"typed"', (self.home / "kept.gridwright").read_text())

    def test_renamed_row_is_not_left_pressed(self):
        editor = self.open(LEVEL + LEVEL.replace("*", "."), "2 levels")
        x, y, *_ = editor.box(editor.canvas())
        first, second = (x - 20, y - 10), (x - 20, y + 60)
        plain = screen()(*second)
        xdotool("mousemove", *second, "click", "--repeat", 2, "--delay", 60, LEFT)
        editor.click("Apply")
        editor.wait_gone("Apply")
        drag([first])
        wait(lambda: screen()(*second) == plain, "the row to lose its highlight", patience=20)
        self.quit(editor)


class JudgeCard(EditorTest):
    def test_whole_output_is_copied(self):
        text = "x=40&y=40&board=" + "." * 1600 + "\n"
        expected = self.cli("solve", "--judge", "coil", text=text)
        editor = self.open(text, "79 slides")
        set_clipboard("")
        editor.view("Judge")
        editor.click("Copy the Expected Output")
        wait(lambda: clipboard().decode() == expected, "the whole output")
        self.quit(editor)


if __name__ == "__main__":
    unittest.main()
