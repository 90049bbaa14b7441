"""Uses the editor as a person would: finds controls by their accessible names, and works them with
real mouse and keyboard events. Needs desktop.start()."""

import functools
import math
import os
import pathlib
import subprocess
import tempfile

import accessible
from desktop import run, spawn, wait

# How the canvas fits a board; see gw_viewport_fit().
FIT_MARGIN = 40
LEAST_FIT_MARGIN = 14
SIDES_A_MARGIN = 12
FRAME_WIDTH = 0.12
LARGEST_CELL = 150

# GNOME's looks, and no printer but a file.
GTK_SETTINGS = ("[Settings]\ngtk-font-name=Cantarell 11\ngtk-decoration-layout=:close\n"
                "gtk-print-backends=file\n")

LEFT, MIDDLE, RIGHT = 1, 2, 3


def xdotool(*words):
    return run("xdotool", *words).decode()


def press(*keys):
    xdotool("key", *keys)


def type_text(text):
    """Through the clipboard, which unlike synthetic keys can carry any letter."""
    set_clipboard(text)
    press("ctrl+v")


def clipboard(kind="UTF8_STRING"):
    command = ["xclip", "-selection", "clipboard", "-out", "-target", kind]
    return subprocess.run(command, capture_output=True, check=False).stdout


def set_clipboard(text):
    process = spawn("xclip", "-selection", "clipboard", "-quiet", stdin=subprocess.PIPE)
    with process.stdin:
        process.stdin.write(text.encode())
    wait(lambda: clipboard() == text.encode(), "the clipboard")


def drag(points, button=LEFT):
    """The pointer jumps from point to point, as it does in a fast drag."""
    moves = [word for point in points[1:] for word in ("mousemove", *point)]
    xdotool("mousemove", *points[0], "mousedown", button, *moves, "mouseup", button)


class Editor:
    """A running editor. Its settings and drafts live in `home`, which a later one may share."""

    can_draw = True  # in the view that is shown

    def __init__(self, command, home, *files, **environment):
        self.home = pathlib.Path(home)
        looks = self.home / "config" / "gtk-4.0" / "settings.ini"
        if not looks.exists():
            looks.parent.mkdir(parents=True, exist_ok=True)
            looks.write_text(GTK_SETTINGS)
        seed = self.home / "data" / "gridwright" / "seed"
        if not seed.exists():  # a drawn one would make each run different
            seed.parent.mkdir(parents=True, exist_ok=True)
            seed.write_text("1\n")
        self.log = tempfile.TemporaryFile()
        environment = {
            **os.environ,
            "GSETTINGS_BACKEND": "keyfile",
            "XDG_CONFIG_HOME": str(self.home / "config"),
            "XDG_DATA_HOME": str(self.home / "data"),
            "G_DEBUG": "fatal-criticals",
            # GTK's file chooser leaks. tests/app/test-widgets.c checks the editor itself for leaks.
            "ASAN_OPTIONS": os.environ.get("ASAN_OPTIONS", "") + ":detect_leaks=0",
            **environment,
        }
        self._launch = functools.partial(spawn, *command, env=environment, cwd=home)
        self.process = self._launch(*files, stderr=self.log)
        wait(self.windows, "a window")

    def open_again(self, path):
        """As a double click does, while the editor runs."""
        self._launch(path).wait()

    def messages(self):
        self.log.seek(0)
        return self.log.read().decode(errors="replace")

    def windows(self):
        """Those of every application, since a file chooser may belong to the portal."""
        assert self.process.poll() is None, f"the editor has ended:\n{self.messages()}"
        return accessible.windows()

    def nodes(self):
        """Everything in view, in the newest window first."""
        return (node for window in reversed(self.windows()) for node in accessible.walk(window))

    def look(self, name, role=""):
        """A control in view, or None. `name` may be a predicate."""
        matches = name if callable(name) else name.__eq__
        for node in self.nodes():
            if role == "menu item" and not node.name:
                node.name = node.label_text() or ""
            if matches(node.name) and role in node.role():
                return node
        return None

    def names(self):
        return [node.name for node in self.nodes() if node.name]

    def find(self, name, role=""):
        return wait(lambda: self.look(name, role), lambda: f"{name!r} among {self.names()}")

    def find_part(self, text, role="label"):
        return self.find(lambda name: text in name, role)

    def wait_gone(self, name, role=""):
        wait(lambda: self.look(name, role) is None, f"{name!r} to go")

    @staticmethod
    def active_frame():
        shape = dict(line.split("=") for line in
                     xdotool("getactivewindow", "getwindowgeometry", "--shell").split())
        return tuple(int(shape[key]) for key in ("X", "Y", "WIDTH", "HEIGHT"))

    def drag(self, points, button=LEFT):
        drag(points, button)

    def _place(self, node):
        x, y, width, height = node.extents()
        left, top, *size = node.window.extents()
        # Only the window with the focus takes input, so that is the one meant.
        frame = self.active_frame()
        borders = frame[2] - size[0], frame[3] - size[1]
        if width <= 0 or not all(0 <= border < 16 for border in borders):
            return None
        x += frame[0] + borders[0] // 2 - left
        y += frame[1] + borders[1] // 2 - top
        if node.is_misplaced():
            extra_x, extra_y = node.stack_offset()
            x, y = x - left - extra_x, y - top - extra_y
        return x, y, width, height

    def box(self, node):
        """Its x, y, width and height on the screen, once it has been laid out and holds still."""
        def settled():
            try:
                place = self._place(node)
                return place if place == self._place(node) else None
            except subprocess.CalledProcessError:
                return None
        return wait(settled, f"{node.name!r} to be laid out in the active window")

    def click(self, name, role="button", button=LEFT):
        node = self.find(name, role)
        wait(lambda: node.has_state(accessible.STATE_SENSITIVE), f"{name!r} to be enabled")
        x, y, width, height = self.box(node)
        # Newer GTKs leave the padding round a control out, so it lies to the right and below.
        self.drag([(x + width - 3, y + height - 3) if node.is_misplaced()
                   else (x + width // 2, y + height // 2)], button)

    def click_small(self, name, role="button"):
        """Newer GTKs misplace a control by the padding of all that it is in, which is too far to
        hit a small one in a card. There it is activated instead."""
        node = self.find(name, role)
        if node.is_misplaced():
            node.activate()
        else:
            self.click(name, role)

    def switch_on(self, name):
        """A switch changes only once it has slid over."""
        self.click_small(name, "switch")
        wait(lambda: self.find(name, "switch").has_state(accessible.STATE_CHECKED),
             f"{name!r} to be on")

    def choose(self, menu, item):
        """GTK does not tell where a popover lies, so its item is activated and not clicked."""
        self.click(menu)
        self.find(item, "menu item").activate()
        self.wait_gone(item, "menu item")

    def view(self, name):
        self.click(name, "tab")
        self.can_draw = name in ("Draw", "Judge")

    def use_tool(self, name):
        """One of Judge's four."""
        self.view("Judge")
        self.click(name)

    def resize(self, width, height):
        self.box(self.canvas())
        xdotool("getactivewindow", "windowsize", "--sync", width, height)
        self.box(self.canvas())

    def canvas(self):
        return self.find(lambda name: name.startswith(("Board", "보드")), "image")

    def cells(self, *cells):
        """The screen points of (row, column) pairs, on a fitted board."""
        canvas = self.canvas()
        numbers = "".join(c if c.isdigit() else " " for c in canvas.name).split()
        rows, cols = int(numbers[0]), int(numbers[1])
        x, y, width, height = self.box(canvas)
        margin = min(width, height) // SIDES_A_MARGIN if self.can_draw else 0
        margin = min(max(margin, LEAST_FIT_MARGIN), FIT_MARGIN)
        side = min((width - 2 * margin) / (cols + 2 * FRAME_WIDTH),
                   (height - 2 * margin) / (rows + 2 * FRAME_WIDTH), LARGEST_CELL)
        side = math.floor(side) if side >= 12 else side
        return [(round(x + width / 2 + (col + 0.5 - cols / 2) * side),
                 round(y + height / 2 + (row + 0.5 - rows / 2) * side)) for row, col in cells]

    def stroke(self, *cells, button=LEFT):
        self.drag(self.cells(*cells), button)

    def hover(self, row, col):
        xdotool("mousemove", *self.cells((row, col))[0])

    def judge_input(self):
        set_clipboard("nothing yet")
        press("ctrl+shift+c")
        return wait(lambda: (text := clipboard().decode()) != "nothing yet" and text, "a copy")

    def pick_file(self, title, path):
        """Answers the file chooser with that title."""
        def is_active():
            command = ["xdotool", "getactivewindow", "getwindowname"]
            return subprocess.run(command, capture_output=True, text=True,
                                  check=False).stdout.strip() == title

        def accept():
            # The chooser ignores Enter while it is still loading the folder.
            if is_active():
                press("Return")
            try:
                return wait(lambda: not is_active(), "", patience=2)
            except AssertionError:
                return False

        wait(is_active, f"the chooser {title!r}")
        press("ctrl+l", "ctrl+a")
        type_text(str(path))
        wait(accept, "the chooser to close")

    def print_to_file(self):
        """Answers the print dialog, whose frame box() does not allow for."""
        printer = self.find("Print to File")

        def accept():
            x, y, width, height = printer.extents()
            xdotool("getactivewindow", "mousemove", "--window", "%1", x + width // 2,
                    y + height // 2, "click", LEFT)
            press("alt+p")
            try:
                return wait(lambda: self.look("Print to File") is None, "", patience=3)
            except AssertionError:
                return False

        wait(lambda: xdotool("getactivewindow", "getwindowname").strip() == "Print", "the dialog")
        wait(accept, "the print dialog to close")

    def screenshot(self, path):
        run("import", "-window", xdotool("getactivewindow").strip(), path)

    def wait_for_exit(self):
        wait(lambda: self.process.poll() is not None, "the editor to end")
        messages = self.messages()
        self.log.close()
        assert self.process.returncode == 0, f"status {self.process.returncode}:\n{messages}"
        return messages

    def quit(self, discard=False):
        press("ctrl+q")
        if discard:
            self.click("Discard")
        return self.wait_for_exit()

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.log.close()
