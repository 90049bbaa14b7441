"""Headless Chromium at a phone's size, and pages for it."""

import json
import os
import shutil
import subprocess

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

PHONE = 360, 640
STEPS = {"U": (0, -1), "D": (0, 1), "L": (-1, 0), "R": (1, 0)}


def share(cli, path, levels, *options):
    """Makes a page of (puzzle, name, sketch) levels, and returns its address."""
    document = {"format": "gridwright", "version": 1, "levels": [
        {"puzzle": puzzle, "name": name, "note": f"On {name}", "rows": sketch.split("/")}
        for puzzle, name, sketch in levels]}
    subprocess.run([cli, "share", "--output", path, *options], input=json.dumps(document),
                   encoding="utf-8", check=True)
    return path.as_uri()


class Browser(webdriver.Chrome):
    def __init__(self):
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium")
        for flag in ["headless", "disable-gpu", "disable-quic", "no-first-run", "disable-sync",
                     "disable-background-networking", "disable-component-update",
                     "disable-dev-shm-usage", *["no-sandbox"] * (os.geteuid() == 0)]:
            options.add_argument("--" + flag)
        options.set_capability("goog:loggingPrefs", {"browser": "ALL", "performance": "ALL"})
        super().__init__(service=Service(shutil.which("chromedriver")), options=options)
        self.resize(*PHONE)
        self.execute_cdp_cmd("Emulation.setTouchEmulationEnabled", {"enabled": True})

    def resize(self, width, height):
        self.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
            "width": width, "height": height, "deviceScaleFactor": 1, "mobile": True})

    def prefer(self, scheme="light", motion="no-preference"):
        self.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": [
            {"name": "prefers-color-scheme", "value": scheme},
            {"name": "prefers-reduced-motion", "value": motion}]})

    def load(self, address):
        self.get("about:blank")
        self.get(address)

    def find(self, selector):
        return self.find_element(By.CSS_SELECTOR, selector)

    def text(self, selector="[role=status]"):
        return " ".join(self.find(selector).get_property("textContent").split())

    def wait(self, condition):
        WebDriverWait(self, 30, 0.05).until(lambda _: condition())

    def wait_until_still(self):
        self.wait(lambda: self.execute_script(
            "return board.time === game.steps.length - 1 && !document.getAnimations().length"))

    def press(self, keys):
        """U, D, L and R stand for the arrow keys."""
        arrows = {"U": webdriver.Keys.UP, "D": webdriver.Keys.DOWN, "L": webdriver.Keys.LEFT,
                  "R": webdriver.Keys.RIGHT, "\n": webdriver.Keys.ENTER}
        webdriver.ActionChains(self).send_keys(keys.translate(str.maketrans(arrows))).perform()

    def touch(self, *points):
        for index, (x, y) in enumerate(points):
            self.execute_cdp_cmd("Input.dispatchTouchEvent", {
                "type": "touchMove" if index else "touchStart", "touchPoints": [{"x": x, "y": y}]})
        self.execute_cdp_cmd("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def box(self, selector):
        return self.execute_script("return arguments[0].getBoundingClientRect().toJSON()",
                                   self.find(selector))

    def middle(self, selector):
        box = self.box(selector)
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def swipe(self, directions):
        x, y = self.middle("#board")
        for across, down in map(STEPS.get, directions):
            self.touch(*[(x + across * way, y + down * way) for way in (0, 30, 60)])

    def tap_cell(self, row, col):
        self.touch(self.execute_script(
            """const [row, col] = arguments;
               const point = new DOMPoint(col + 0.5, row + 0.5).matrixTransform(svg.getScreenCTM());
               return [point.x, point.y];""", row, col))

    def requests(self):
        """The addresses that pages have asked for since the last call."""
        events = [json.loads(entry["message"])["message"] for entry in self.get_log("performance")]
        return {event["params"]["request"]["url"] for event in events
                if event["method"] == "Network.requestWillBeSent"}
