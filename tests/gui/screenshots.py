#!/usr/bin/python3 -B
"""Takes the pictures in data/screenshots again. Usage: screenshots.py BUILD_DIR"""

import json
import pathlib
import sys
import tempfile

import desktop
from driver import Editor, press, xdotool

FOLDER = pathlib.Path(__file__).resolve().parents[2] / "data" / "screenshots"
LEVELS = [
    ("marble", "Detour", "########/#..##..#/#..#O..#/#.....B#/#......#/#R##.#.#/########"),
    ("platforms", "Duel", "0111/1111/1AB1"),
    ("fullboard", "Sweep", "*...../*...*./....../.*.*../.*..../...**."),
    ("marble", "Staircase", "########/##.#.B##/#..#...#/##O#.#.#/#.....R#/#.#....#/########"),
    ("fullboard", "Split", "..*../..*../..*.."),
]


def shoot(editor, name):
    """Once the values are in and the window holds still."""
    editor.wait_gone(lambda name: name.endswith("searching…"))
    editor.wait_gone("Solving…")
    path = FOLDER / f"{name}.png"
    seen = []

    def is_still():
        editor.screenshot(path)
        seen.append(desktop.run("identify", "-format", "%#", path))
        return len(seen) > 3 and len(set(seen[-4:])) == 1

    desktop.wait(is_still, "the window to hold still")
    # Without a compositor the window has a plain frame in place of its shadow.
    desktop.run("mogrify", "-shave", "4x4", "-strip", path)


def study(editor):
    press("ctrl+Next")
    editor.view("Study")
    editor.find("Why B Wins")
    editor.click("Show Only the Proof", "")


def play(editor):
    editor.view("Play")
    press("Left", "Up", "Right", "Down", "Right", "Up", "Left")
    editor.find("Solved With a Best Line")
    press("ctrl+Next", "ctrl+Next")
    editor.find("Click a cell to start from")
    editor.stroke((5, 5))
    press("Up", "Left", "Down", "Left", "Down", "Right")
    editor.find("Move 6: Right")


def main():
    command = [pathlib.Path(sys.argv[1]).resolve() / "src" / "app" / "gridwright"]
    levels = [{"puzzle": puzzle, "name": name, "rows": sketch.split("/")}
              for puzzle, name, sketch in LEVELS]
    text = json.dumps({"format": "gridwright", "version": 1, "levels": levels})
    desktop.start()
    xdotool("mousemove", 0, 0)
    FOLDER.mkdir(exist_ok=True)

    for name, style, arrange in [
        ("marble", "default", lambda editor: editor.find("Only one shortest solution")),
        ("platforms", "default", study),
        ("fullboard", "prefer-dark", play),
    ]:
        with tempfile.TemporaryDirectory() as home:
            document = pathlib.Path(home, "week-3.gridwright")
            document.write_text(text)
            editor = Editor(command, home, document, ADW_DEBUG_COLOR_SCHEME=style, LANGUAGE="en")
            editor.box(editor.find("Proved shortest"))
            arrange(editor)
            xdotool("mousemove", 0, 0)
            shoot(editor, name)
            editor.quit()


if __name__ == "__main__":
    main()
