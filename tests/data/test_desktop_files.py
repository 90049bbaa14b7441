#!/usr/bin/env python3
"""The files that put Gridwright on a desktop are valid, and agree with each other."""

import configparser
import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

APP_ID = os.environ["GW_APP_ID"]
BUILT = Path(os.environ["GW_DATA_BUILD_DIR"])
SOURCE = Path(__file__).resolve().parents[2] / "data"
DESKTOP = BUILT / f"{APP_ID}.desktop"
METAINFO = BUILT / f"{APP_ID}.metainfo.xml"
MIME_TYPE = "application/x-gridwright"


def run(*command, **options):
    if shutil.which(command[0]) is None:
        raise unittest.SkipTest(f"{command[0]} is not installed")
    return subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, **options)


class DesktopFiles(unittest.TestCase):
    def assert_silent(self, *command, **options):
        result = run(*command, text=True, **options)
        self.assertEqual((result.returncode, result.stdout), (0, ""))

    def test_desktop_file_is_valid(self):
        self.assert_silent("desktop-file-validate", DESKTOP)

    def test_schema_is_valid(self):
        self.assert_silent("glib-compile-schemas", "--strict", "--dry-run", SOURCE)

    def test_metainfo_lacks_only_web_addresses(self):
        # AppStream wants a homepage and screenshots on the web, and the project has no address.
        with tempfile.TemporaryDirectory() as folder:
            hosted = Path(folder, METAINFO.name)
            hosted.write_bytes(METAINFO.read_bytes().replace(b"file://", b"https://example.org"))
            report = run("appstreamcli", "validate", "--no-net", "--no-color", hosted, text=True)
        self.assertRegex(report.stdout, "Validation (failed|was successful)")
        problems = set(re.findall(r"^[EW]: \S+ (\S+)", report.stdout, re.MULTILINE))
        self.assertLessEqual(problems, {"url-homepage-missing"}, report.stdout)

    def test_screenshots_exist(self):
        images = ElementTree.parse(METAINFO).findall("screenshots/screenshot/image")
        self.assertTrue(images)
        for image in images:
            picture = SOURCE / "screenshots" / Path(image.text).name
            self.assertTrue(picture.read_bytes().startswith(b"\x89PNG"), picture)

    def test_files_agree(self):
        desktop = configparser.ConfigParser(interpolation=None)
        desktop.read(DESKTOP, encoding="utf-8")
        entry = desktop["Desktop Entry"]
        metainfo = ElementTree.parse(METAINFO)

        self.assertEqual(metainfo.findtext("id"), APP_ID)
        self.assertEqual(metainfo.findtext("launchable"), DESKTOP.name)
        self.assertEqual(metainfo.find("releases/release").get("version"), os.environ["GW_VERSION"])
        self.assertEqual(metainfo.findtext("provides/binary"), entry["Exec"].split()[0])
        self.assertEqual(metainfo.findtext("provides/mediatype"), MIME_TYPE)
        self.assertIn(MIME_TYPE, entry["MimeType"].split(";"))
        self.assertEqual(entry["Icon"], APP_ID)

    def test_documents_are_recognised(self):
        with tempfile.TemporaryDirectory() as folder:
            mime = Path(folder, "mime")
            (mime / "packages").mkdir(parents=True)
            shutil.copy(BUILT / f"{APP_ID}.xml", mime / "packages")
            env = dict(os.environ, XDG_DATA_HOME=folder)
            self.assert_silent("update-mime-database", mime, env=env)

            document = Path(folder, "week-3.gridwright")
            document.write_text("{}\n")
            info = run("gio", "info", "-a", "standard::content-type", document, env=env, text=True)
            self.assertIn(f"standard::content-type: {MIME_TYPE}\n", info.stdout)

    def test_icons_render_at_their_nominal_size(self):
        for name, size in (
            (f"scalable/apps/{APP_ID}.svg", 128),
            (f"symbolic/apps/{APP_ID}-symbolic.svg", 16),
        ):
            with self.subTest(name):
                png = run("rsvg-convert", SOURCE / "icons/hicolor" / name, check=True).stdout
                self.assertEqual(png[12:24], b"IHDR" + size.to_bytes(4, "big") * 2)

    def test_symbolic_icon_can_be_recoloured(self):
        # GTK recolours fills only.
        icon = SOURCE / f"icons/hicolor/symbolic/apps/{APP_ID}-symbolic.svg"
        self.assertNotIn("stroke", icon.read_text())


if __name__ == "__main__":
    unittest.main()
