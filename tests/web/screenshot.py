#!/usr/bin/python3 -B
"""Takes data/screenshots/web-page.png again. Usage: screenshot.py BUILD_DIR"""

import os
import pathlib
import subprocess
import sys
import tempfile

from browser import Browser, share

PICTURE = pathlib.Path(__file__).resolve().parents[2] / "data" / "screenshots" / "web-page.png"
LEVELS = [
    ("marble", "Detour", "########/#..##..#/#..#O..#/#.....B#/#......#/#R##.#.#/########"),
    ("platforms", "Duel", "01111/01A11/11011/111B1/01010"),
    ("fullboard", "Sweep", "*...../*...*./....../.*.*../.*..../...**."),
]
SHOTS = [("light", "LU"), ("light", "R"), ("dark", "DDDDDRRRR\nULDLDRURDRDL")]


def main():
    cli = pathlib.Path(sys.argv[1], "src", "cli", "gridwright-cli")
    os.environ["LANGUAGE"] = "en"
    with tempfile.TemporaryDirectory() as folder, Browser() as browser:
        page = share(cli, pathlib.Path(folder, "page.html"), LEVELS, "--title", "Week 3")
        parts = []
        for number, (scheme, keys) in enumerate(SHOTS, 1):
            browser.prefer(scheme, "reduce")
            browser.load(f"{page}#{number}")
            browser.press(keys)
            browser.wait_until_still()
            browser.execute_script("document.activeElement.blur()")
            parts.append(f"{folder}/{number}.png")
            browser.save_screenshot(parts[-1])
        subprocess.run(["convert", *parts, "-crop", "360x595+0+0", "-bordercolor", "#ccc",
                        "-border", "1", "-bordercolor", "none", "-border", "8x0", "+append",
                        "+repage", "-strip", PICTURE], check=True)


if __name__ == "__main__":
    main()
