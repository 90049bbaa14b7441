"""The rows for Full Board."""

import itertools
import os
import re
import shutil
import subprocess
import sys
import time
from pathlib import Path
from urllib.parse import parse_qsl

from harness import SCRATCH, TOOLS, boards, combine, grid, one_by_one, slowest, solve

COIL_FOLDER = os.environ.get("GW_BENCH_FOLDER")
EDITOR_LIMIT = 15  # seconds that the editor searches before it asks
PATIENCE = ["--time-limit", "120"]
SATISFIABLE = 10  # exit statuses of a SAT solver
UNSATISFIABLE = 20


def read_coil(path):
    """The rows of a level in the site's form or below a size line, or None for another file."""
    text = path.read_text(errors="replace").strip().replace("X", "*")
    if re.fullmatch(r"\d+ \d+(\s+[.*]+)+", text):
        return text.split()[2:]
    fields = dict(parse_qsl(text))
    if "board" not in fields:
        return None
    cells, width = fields["board"], int(fields["x"])
    return [cells[i:i + width] for i in range(0, len(cells), width)]


def coil_levels():
    """The name and rows of each, smallest first."""
    if COIL_FOLDER is None:
        return []
    levels = [(path.name, rows) for path in sorted(Path(COIL_FOLDER).iterdir())
              if path.is_file() and (rows := read_coil(path))]
    if not levels:
        sys.exit(f"{COIL_FOLDER} holds no Mortal Coil level")
    return sorted(levels, key=lambda level: len(level[1]) * len(level[1][0]))


def woven_level(side):
    return boards("fullboard", "woven", side, side, 0, 1)[0].split()[2:]


def orientations(rows):
    for _ in range(4):
        yield rows
        yield rows[::-1]
        rows = ["".join(column) for column in zip(*rows[::-1])]


def solve_turned(rows, n_compared):
    """The other build gets only the first so many orientations."""
    return [solve("fullboard", [grid(turned)], *PATIENCE, alone=i >= n_compared)
            for i, turned in enumerate(orientations(rows))]


def add_turned(table, name, rows, full):
    """Returns the runs that are compared with the other build."""
    runs = solve_turned(rows, 8 if full else 1)
    worst = slowest(runs)
    table.add(f"{name}, {len(rows[0])}x{len(rows)}", runs[0])
    table.add("  the slowest of 8 orientations", worst,
              target=f"{table.same_answer(runs)}; {EDITOR_LIMIT} s",
              met=worst.finished and worst.seconds < EDITOR_LIMIT)
    return runs if full else runs[:1]


def coil(table, full):
    runs = [run for name, rows in coil_levels()
            for run in add_turned(table, f"coil {name}", rows, full)]
    if runs:
        table.add(f"coil, all {len(runs)} runs", combine(runs))
    else:
        print("coil: skipped, since ./dev bench was not given --levels FOLDER", flush=True)


def woven(table, full):
    for side in (110, 180, 256):
        add_turned(table, "fullboard woven", woven_level(side), full)


def fullboard_threads(table, full):
    for side in (180, 256):
        seconds = {1: 0, 2: 0}
        for turned, threads in itertools.product(orientations(woven_level(side)), seconds):
            seconds[threads] += solve("fullboard", [grid(turned)], "--threads", str(threads),
                                      alone=True).seconds
        ratio = seconds[1] / seconds[2]
        table.line(f"fullboard woven, {side}x{side}, 8 orientations", f"{seconds[2]:.2f} s", "",
                   "one thread", f"{seconds[1]:.2f} s", f"{ratio:.2f}x", "",
                   "1.5x: " + ("met" if ratio >= 1.5 else "MISSED"))


def ask_cadical(path):
    """Its exit status, and how long it took."""
    began = time.monotonic()
    status = subprocess.run(["cadical", "-q", "-n", path], stdout=subprocess.DEVNULL).returncode
    return status, time.monotonic() - began


def check_refutation(table, name, rows, with_control):
    """The control shows that the formula alone does have a solution."""
    plain, refuted = (Path(SCRATCH.name) / part for part in ("plain.cnf", "refuted.cnf"))
    ours = float(subprocess.check_output([TOOLS / "bench-refutation", plain, refuted],
                                         input=grid(rows), text=True))
    status, theirs = ask_cadical(refuted)
    found, expected = [status], [UNSATISFIABLE]
    if with_control:
        found.append(ask_cadical(plain)[0])
        expected.append(SATISFIABLE)
    table.line(f"refutation, {name}, {len(rows[0])}x{len(rows)}", f"{ours * 1000:.0f} ms", "",
               "CaDiCaL", f"{theirs:.2f} s", f"{theirs / ours:.1f}x",
               table.agreement(found, expected))


def refutations(table, full):
    """Deduction ends by claiming that its formula has no solution but those that it has seen."""
    if shutil.which("cadical") is None:
        print("refutations: skipped, since cadical is not installed", flush=True)
        return
    levels = [("woven", woven_level(side)) for side in (30, 60, 110)]
    for name, rows in levels + [(f"coil {name}", rows) for name, rows in coil_levels()]:
        check_refutation(table, name, rows, with_control=len(rows) <= 60)


def fullboard_30x30(table, full):
    count = 200 if full else 20
    for name, levels in [
        ("empty, 11x11 to 30x30", [grid(["." * side] * side) for side in range(11, 31)]),
        ("30x30, 0.3% blocked", boards("fullboard", "scattered", 30, 30, 0.003, count)),
        ("30x30, 1% blocked", boards("fullboard", "scattered", 30, 30, 0.01, count)),
        ("30x30, 20% blocked", boards("fullboard", "scattered", 30, 30, 0.2, 50 * count)),
        ("30x30, carved", boards("fullboard", "carved", 30, 30, 0, count)),
    ]:
        table.add(f"fullboard {name}, {len(levels)} levels", solve("fullboard", levels))
        one_by_one(table, "fullboard", levels[:count], 0.05)
