"""A private Wayland desktop at a fractional scale.

Sway's one output is the whole screen of an X server, whose pointer and keys it passes on as Wayland
events. Its own headless backend has no input devices, so clients would get none."""

import json
import os
import pathlib
import pwd
import subprocess

import desktop
import driver
from desktop import run, spawn, wait

WIDTH, HEIGHT, SCALE = 1920, 1200, 1.5

CONFIG = f"""
xwayland disable
swaybg_command -
default_border none
focus_follows_mouse no
output X11-1 resolution {WIDTH}x{HEIGHT} scale {SCALE}
"""


def start():
    """Points this process's environment at a new desktop."""
    desktop.start_x_server(f"{WIDTH}x{HEIGHT}x24")
    folder = pathlib.Path(desktop.scratch_folder())
    (folder / "config").write_text(CONFIG)

    # Sway does not run as root.
    account = {}
    if os.geteuid() == 0:
        nobody = pwd.getpwnam("nobody")
        account = {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
        os.chown(folder, nobody.pw_uid, nobody.pw_gid)
    process = spawn("sway", "--config", folder / "config", cwd=folder, stderr=None, **account, env={
        "PATH": os.defpath,
        "DISPLAY": os.environ["DISPLAY"],
        "XDG_RUNTIME_DIR": str(folder),
        "SWAYSOCK": str(folder / "control"),
        "WLR_BACKENDS": "x11",
        "WLR_RENDERER": "pixman",
    })

    def socket():
        assert process.poll() is None, "sway has ended"
        return (folder / "control").exists() and next(folder.glob("wayland-?"), None)

    os.environ.update(WAYLAND_DISPLAY=str(wait(socket, "sway")), SWAYSOCK=str(folder / "control"),
                      GDK_BACKEND="wayland")
    wait(lambda: [output["scale"] for output in _ask("get_outputs")] == [SCALE], "the output")
    desktop.start_session_bus()


def _ask(question):
    return json.loads(run("swaymsg", "--raw", "--type", question))


def _containers(node):
    yield node
    for child in node["nodes"] + node["floating_nodes"]:
        yield from _containers(child)


def focused():
    return next(node for node in _containers(_ask("get_tree")) if node["focused"])


class Editor(driver.Editor):
    """Places are in logical pixels, as the editor has them, until they go to the pointer."""

    @staticmethod
    def active_frame():
        return tuple(focused()["rect"][key] for key in ("x", "y", "width", "height"))

    def drag(self, points, button=driver.LEFT):
        driver.drag([(round(x * SCALE), round(y * SCALE)) for x, y in points], button)

    @staticmethod
    def clipboard(kind="text"):
        command = ["wl-paste", "--no-newline", "--type", kind]
        return subprocess.run(command, capture_output=True, check=False).stdout
