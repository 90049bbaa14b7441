#!/usr/bin/env python3
"""Whatever settings the first release stored are still accepted."""

import os
import unittest
from pathlib import Path
from xml.etree import ElementTree

APP_ID = os.environ["GW_APP_ID"]
SCHEMAS = ElementTree.parse(Path(__file__).resolve().parents[2] / "data" / f"{APP_ID}.gschema.xml")

# Each key's type, and the values or the range that it was limited to.
RELEASED = {
    "window-width": ("i", None),
    "window-height": ("i", None),
    "window-maximized": ("b", None),
    "show-sidebar": ("b", None),
    "show-panel": ("b", None),
    "overlay": ("s", {"none", "path", "tree", "what-if"}),
    "tree-depth": ("i", (1, 4)),
    "replay-speed": ("d", (0.1, 1000)),
    "judges": ("as", None),
    "export-layout": ("s", {"oj", "icpc"}),
    "export-one-file": ("b", None),
}


class Settings(unittest.TestCase):
    def test_released_keys_and_values(self):
        schema = SCHEMAS.find(f"schema[@id='{APP_ID}'][@path='/io/github/gridwright/Gridwright/']")
        for name, (kind, allowed) in RELEASED.items():
            with self.subTest(name):
                key = schema.find(f"key[@name='{name}']")
                self.assertEqual(key.get("type", "s"), kind)
                if key.get("enum"):
                    values = SCHEMAS.findall(f"enum[@id='{key.get('enum')}']/value")
                    self.assertLessEqual(allowed, {value.get("nick") for value in values})
                if (limits := key.find("range")) is not None:
                    self.assertLessEqual(float(limits.get("min")), allowed[0])
                    self.assertGreaterEqual(float(limits.get("max")), allowed[1])


if __name__ == "__main__":
    unittest.main()
