"""A private desktop for real-window tests: an X server, a session bus and a window manager."""

import atexit
import functools
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time

# A cold start under the sanitizers on a busy machine is slow. Waits end as soon as they can.
PATIENCE = 90
SCREEN = "1440x960x24"
OPENBOX_CONFIG = os.path.join(os.path.dirname(os.path.abspath(__file__)), "openbox.xml")

_processes = []
_folders = []


def wait(condition, what, patience=PATIENCE):
    """Returns the first true result of `condition`."""
    deadline = time.monotonic() + patience
    while True:
        began = time.monotonic()
        result = condition()
        if result:
            return result
        if began > deadline:
            raise AssertionError(f"timed out waiting for {what() if callable(what) else what}")
        # Looking keeps the editor busy, so it gets as long again for its own work.
        time.sleep(min(max(time.monotonic() - began, 0.04), 0.5))


def run(*command, **options):
    words = [str(word) for word in command]
    return subprocess.run(words, check=True, capture_output=True, **options).stdout


def spawn(*command, **options):
    """Starts a process in a group of its own, which is ended on exit."""
    options.setdefault("stderr", subprocess.DEVNULL)
    options.setdefault("stdout", subprocess.DEVNULL)
    options.setdefault("stdin", subprocess.DEVNULL)
    process = subprocess.Popen([str(word) for word in command], start_new_session=True, **options)
    _processes.append(process)
    return process


def _first_line(*command):
    process = spawn(*command, stdout=subprocess.PIPE)
    with process.stdout:
        return process.stdout.readline().decode().strip()


@atexit.register
def _stop():
    for process in reversed(_processes):
        if process.poll() is None:
            os.killpg(process.pid, signal.SIGTERM)
            process.wait()
    for folder in _folders:
        shutil.rmtree(folder, ignore_errors=True)


def scratch_folder():
    """It is removed on exit, after the processes have ended."""
    _folders.append(tempfile.mkdtemp(prefix="gridwright-"))
    return _folders[-1]


def start_x_server(screen=SCREEN):
    """Also cuts this process's environment off from the user's own desktop."""
    # This also keeps the editor from inheriting one of them as ignored.
    for number in signal.SIGHUP, signal.SIGINT, signal.SIGTERM:
        signal.signal(number, lambda *_: sys.exit(1))
    for name in ("WAYLAND_DISPLAY", "AT_SPI_BUS_ADDRESS", "XDG_CURRENT_DESKTOP", "GTK_A11Y"):
        os.environ.pop(name, None)
    folder = scratch_folder()
    os.environ.update(
        XDG_RUNTIME_DIR=folder,
        XDG_CONFIG_HOME=f"{folder}/config",
        XDG_DATA_HOME=f"{folder}/data",
        GDK_BACKEND="x11",
        GIO_USE_VFS="local",
        # A few frames would flush the small quarantine that the other tests have.
        ASAN_OPTIONS=os.environ.get("ASAN_OPTIONS", "") + ":quarantine_size_mb=256",
    )
    # Drawing through software OpenGL would spend most of the tests' time.
    os.environ.setdefault("GSK_RENDERER", "cairo")

    display = _first_line("Xvfb", "-displayfd", 1, "-screen", 0, screen, "-noreset")
    os.environ["DISPLAY"] = f":{display}"


def start_session_bus():
    os.environ["DBUS_SESSION_BUS_ADDRESS"] = _first_line(
        "dbus-daemon", "--session", "--nofork", "--print-address")


@functools.cache
def start():
    """Points this process's environment at a new desktop."""
    start_x_server()
    start_session_bus()
    ready = f"{os.environ['XDG_RUNTIME_DIR']}/ready"
    spawn("openbox", "--config-file", OPENBOX_CONFIG, "--startup", f"touch {ready}")
    wait(lambda: os.path.exists(ready), "the window manager")
