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


def main():
    command = [pathlib.Path(sys.argv[1]).resolve() / "src" / "app" / "gridwright"]
    levels = [{"puzzle": puzzle, "name": name, "rows": sketch.split("/")}
              for puzzle, name, sketch in LEVELS]
    text = json.dumps({"format": "gridwright", "version": 1, "levels": levels})
    desktop.start()
    xdotool("mousemove", 0, 0)
    FOLDER.mkdir(exist_ok=True)

    for name, style, keys in [
        ("marble", "default", []),
        ("platforms", "default", ["ctrl+Next", "ctrl+2", "F9"]),
        ("fullboard", "prefer-dark", ["ctrl+Next", "ctrl+Next", "ctrl+5"]),
    ]:
        with tempfile.TemporaryDirectory() as home:
            document = pathlib.Path(home, "week-3.gridwright")
            document.write_text(text)
            editor = Editor(command, home, document, ADW_DEBUG_COLOR_SCHEME=style, LANGUAGE="en")
            editor.box(editor.find("Proved shortest"))
            for key in keys:
                press(key)
            editor.find("Within the judge’s limits")
            if "ctrl+2" in keys:
                press("shift+F9")
                editor.click("Show Only the Proof", "")
                editor.click("Show the Whole Diagram")
                xdotool("mousemove", 0, 0)
            shoot(editor, name)
            editor.quit()


if __name__ == "__main__":
    main()
