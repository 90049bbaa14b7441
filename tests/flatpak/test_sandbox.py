"""The installed Flatpak, with the real desktop portal. tests/flatpak/run prepares its surroundings.

The first argument is a folder for pictures of failures, laid out as a build folder.
"""

import configparser
import json
import os
import pathlib
import subprocess
import unittest

from case import ROOM, ZIGZAG, EditorTest, printed_pages
from desktop import run, scratch_folder, wait
from driver import Editor, press, xdotool

APP = "io.github.gridwright.Gridwright"
BLOCKED = ZIGZAG.replace("#.....#", "#..#..#")


class Sandbox(EditorTest):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        runtime_dir = pathlib.Path(f"/run/user/{os.getuid()}")
        runtime_dir.mkdir(mode=0o700)
        os.environ["XDG_RUNTIME_DIR"] = str(runtime_dir)
        run("dbus-update-activation-environment", "XDG_RUNTIME_DIR")
        # The portal's print dialog is GTK 3's. It offers only a file, in the folder of documents.
        config = pathlib.Path(os.environ["XDG_CONFIG_HOME"])
        cls.documents = pathlib.Path(scratch_folder())
        (config / "gtk-3.0").mkdir(parents=True, exist_ok=True)
        (config / "gtk-3.0" / "settings.ini").write_text("[Settings]\ngtk-print-backends=file\n")
        (config / "user-dirs.dirs").write_text(f'XDG_DOCUMENTS_DIR="{cls.documents}"\n')

    def start(self, *files, **environment):
        """Passes the files as the exported desktop file does."""
        command = ["flatpak", "run", "--die-with-parent", "--file-forwarding", APP]
        editor = Editor(command, self.home, "@@u", *files, "@@", HOME=str(self.home), **environment)
        self.addCleanup(self.end, editor)
        return editor

    def sandboxed(self, *words, flags=(), command="gridwright-cli", text=""):
        return subprocess.run(["flatpak", "run", *flags, f"--command={command}", APP, *words],
                              input=text, cwd=self.home, capture_output=True, text=True)

    def cli(self, *words, **options):
        result = self.sandboxed(*words, **options)
        self.assertEqual(result.returncode, 0, result.stderr)
        return result.stdout

    def test_only_display_and_gpu_are_granted(self):
        granted = configparser.ConfigParser()
        granted.read_string(run("flatpak", "info", "--show-permissions", APP).decode())
        self.assertEqual(granted.sections(), ["Context"])
        self.assertEqual(
            # Flatpak records fallback-x11 as x11 too.
            {key: set(value.split(";")) - {"", "x11"} for key, value in granted["Context"].items()},
            {"shared": {"ipc"}, "sockets": {"wayland", "fallback-x11"}, "devices": {"dri"}})

    def test_file_that_was_not_passed_is_not_there(self):
        result = self.sandboxed("solve", self.write("level.txt", ZIGZAG))
        self.assertEqual(result.returncode, 2)
        self.assertIn("No such file", result.stderr)

    def test_bundle_holds_the_translations(self):
        built = self.sandboxed("-c", "find /app/share/locale/ -name gridwright.mo", command="sh")
        self.assertEqual({pathlib.Path(path).parts[4] for path in built.stdout.split()},
                         {path.stem for path in pathlib.Path("po").glob("*.po")})

    def test_standard_input(self):
        self.assertEqual(self.cli("solve", "--judge", "boj13460", text=ZIGZAG), "5\n")

    def test_forwarded_file(self):
        self.write("level.txt", ZIGZAG)
        answer = self.cli("solve", "--judge", "boj13460", "@@", "level.txt", "@@",
                          flags=["--file-forwarding"])
        self.assertEqual(answer, "5\n")

    def test_granted_folder(self):
        self.write("level.txt", ZIGZAG)
        self.cli("export", "--judge", "boj13460", "--output", "tests", "level.txt",
                 flags=[f"--filesystem={self.home}"])
        self.assertEqual(self.files_in(self.home / "tests"),
                         {"001.in": ZIGZAG.encode(), "001.out": b"5\n"})

    def test_output_that_would_be_lost_is_refused(self):
        for words in (["export", "--judge", "boj13460", "--output", "new/tests"],
                      ["share", "--output", "week.html"],
                      ["render", "--all", "--output", "pictures"],
                      ["grade", "--csv", "marks.csv", "class"]):
            result = self.sandboxed(*words, text=ZIGZAG)
            self.assertEqual(result.returncode, 2)
            self.assertIn("--filesystem=", result.stderr)

    def grade(self, **programs):
        """The row of each program, by its suffix, on a level whose answer is 5."""
        for suffix, code in programs.items():
            self.write(f"main.{suffix}", code)
        self.write("level.txt", ZIGZAG)
        rows = self.cli("grade", "--judge", "boj13460", "--levels", "level.txt", "--json",
                        *(f"main.{suffix}" for suffix in programs),
                        flags=[f"--filesystem={self.home}"])
        return {row["program"].rpartition(".")[2]: row
                for row in map(json.loads, rows.splitlines())}

    def test_programs_run_confined(self):
        marks = self.write("marks.csv", "kim,100\n")
        remove = f'remove("{marks}")'
        rows = self.grade(
            c=f'#include <stdio.h>\nint main() {{ printf("%d", 4 - {remove}); }}',
            cpp=f"#include <iostream>\nint main() {{ std::cout << 4 - {remove}; }}",
            py=f'print(open("{marks}").read())')
        self.assertEqual({suffix: row["verdict"] for suffix, row in rows.items()},
                         {"c": "passed", "cpp": "passed", "py": "crash"})
        self.assertIn("Something was refused", rows["py"]["reason"])
        self.assertEqual(marks.read_text(), "kim,100\n")
        self.assertEqual(self.grade(py="print(5)")["py"]["verdict"], "passed")

    def test_message_installs_the_missing_extension(self):
        code = 'package main\nimport "fmt"\nfunc main() { fmt.Println(5) }'
        missing = self.grade(go=code)["go"]
        self.assertEqual(missing["verdict"], "not-run")
        run(*missing["reason"].splitlines()[-1].split(), "--noninteractive")
        self.assertEqual(self.grade(go=code)["go"]["verdict"], "passed")

    def test_program_in_the_editor(self):
        editor = self.start(self.write("main.cpp", '#include <cstdio>\nint main() { puts("99"); }'))
        editor.click("Test")
        editor.find("Wrong answer")
        editor.click("Show on the Board")
        editor.find("✗ Wrong answer")
        self.quit(editor, discard=True)

    def pick_in_portal(self, editor, title, path):
        search = ["xdotool", "search", "--onlyvisible", "--name", title]
        window = wait(lambda: subprocess.run(search, capture_output=True, text=True).stdout, title)
        owner = pathlib.Path("/proc", xdotool("getwindowpid", window.strip()).strip(), "exe")
        self.assertEqual(owner.resolve().name, "xdg-desktop-portal-gtk")
        # GTK 3's chooser opens on Recent, where it will not accept a typed folder.
        xdotool("windowactivate", "--sync", window.strip())
        press("alt+Home")
        editor.pick_file(title, path)

    def wait_for_document(self, path, level):
        def saved():
            return path.exists() and self.sandboxed(
                "export", "--judge", "boj13460", text=path.read_text()).stdout == level

        wait(saved, f"{path} to reach the host")

    def test_draw_solve_and_copy(self):
        editor = self.open(ROOM, "5 slides")
        editor.stroke((0, 0), (0, 3))
        editor.find("4 slides")
        self.assertEqual(editor.judge_input(), "3 4\n****\n.*..\n....\n")
        self.quit(editor, discard=True)

    def test_draft_outlives_the_path_to_its_file(self):
        document = self.home / "week.gridwright"
        self.cli("export", "--output", document, text=ZIGZAG, flags=[f"--filesystem={self.home}"])
        editor = self.start(document)
        editor.find("5 tilts")
        editor.stroke((3, 3))
        wait(lambda: list(self.home.glob(".var/**/drafts/*.gridwright")), "a draft")
        editor.kill()
        wait(lambda: APP not in run("flatpak", "ps").decode(), "the sandbox to end")
        # The portal forgets a forwarded file like this at logout.
        run("flatpak", "document-unexport", document)

        editor = self.start()
        editor.find("No solution")
        editor.box(editor.canvas())
        press("ctrl+s")
        self.pick_in_portal(editor, "Save the Document", self.home / "safe.gridwright")
        self.wait_for_document(self.home / "safe.gridwright", BLOCKED)
        editor.find("safe", "label")
        editor.box(editor.canvas())
        self.quit(editor)

    def test_print_through_the_portal(self):
        editor = self.open(ZIGZAG, "5 tilts")
        editor.box(editor.canvas())
        press("ctrl+shift+p")
        editor.click("Print…")
        editor.print_to_file()
        levels, key = wait(lambda: printed_pages(self.documents, "*.pdf"), "the handout")
        self.assertIn("Tilt the board", levels)
        self.assertIn("5 tilts", key)
        editor.box(editor.canvas())
        self.quit(editor)

    def test_open_save_and_export_through_the_portal(self):
        work = self.home / "work"
        (work / "out").mkdir(parents=True)
        document = work / "week.gridwright"
        editor = self.start()
        editor.box(editor.find("Marble Escape", "button"))

        press("ctrl+o")
        level = self.write("work/level.in", ZIGZAG)
        self.pick_in_portal(editor, "Open a Document or a File With Levels", level)
        editor.find("5 tilts")
        editor.stroke((3, 3))
        editor.find("No solution")

        press("ctrl+s")
        self.pick_in_portal(editor, "Save the Document", document)
        self.wait_for_document(document, BLOCKED)

        # Saving again replaces the file, which is another path through the portal.
        editor.find("week", "label")
        editor.box(editor.canvas())
        press("ctrl+z")
        editor.find("5 tilts")
        press("ctrl+s")
        self.wait_for_document(document, ZIGZAG)

        press("ctrl+e")
        editor.click("Export…")
        self.pick_in_portal(editor, "Export to a Folder", work / "out")
        editor.find_part("Exported 1 test")
        editor.box(editor.canvas())
        self.quit(editor)
        self.assertEqual(self.files_in(work), {
            "level.in": ZIGZAG.encode(),
            "week.gridwright": document.read_bytes(),
            "out/001.in": ZIGZAG.encode(),
            "out/001.out": b"5\n",
        })


if __name__ == "__main__":
    unittest.main()
