"""The rows for Full Board."""

import functools
import os
import re
import shutil
import subprocess
import sys
import time
from pathlib import Path
from urllib.parse import parse_qsl

from formula import Formula
from harness import TOOLS, boards, combine, grid, one_by_one, slowest, solve

COIL_FOLDER = os.environ.get("GW_BENCH_FOLDER")
EDITOR_LIMIT = 15  # seconds that the editor searches before it asks
PATIENCE = ["--time-limit", "600"]
LOOPS_FOLDER = Path(os.environ.get("GW_SHARED_DIR", "../shared")) / "bench" / "loops"
LARGEST_COMPARED = 256  # older builds refuse more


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


def loop_levels():
    return [(path.name, read_coil(path)) for path in sorted(LOOPS_FOLDER.glob("*.txt"))]


@functools.cache
def woven_level(side, cuts=0):
    return boards("fullboard", "woven", side, side, cuts, 1)[0].split()[2:]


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


def microseconds_a_cell(run, side):
    return run.seconds * 1e6 / side ** 2


def woven_2000(table, full):
    small = combine(solve_turned(woven_level(LARGEST_COMPARED), 8))
    two, one = [], []
    for turned in list(orientations(woven_level(2000)))[::1 if full else 3]:
        for runs, threads in (two, "2"), (one, "1"):
            runs.append(solve("fullboard", [grid(turned)], "--threads", threads, alone=True))
    worst = slowest(two)
    table.add(f"fullboard woven, 2000x2000, slowest of {len(two)}", worst,
              target=f"{table.same_answer(two + one)}; 1 GiB",
              met=worst.finished and worst.mebibytes < 1024)

    def add_ratio(work, ours, rival, theirs, unit, target):
        table.line(work, f"{ours:.2f} {unit}", "", rival, f"{theirs:.2f} {unit}",
                   f"{theirs / ours:.2f}x", "",
                   f"{target}x: " + ("met" if theirs / ours >= target else "MISSED"))

    seconds = combine(two).seconds / len(two)
    add_ratio("  the mean", seconds, "one thread", combine(one).seconds / len(one), "s", 1.6)
    if small.other:
        add_ratio("  a cell", seconds * 1e6 / 2000 ** 2, f"other, at {LARGEST_COMPARED}",
                  microseconds_a_cell(small.other, LARGEST_COMPARED) / 8, "us", 3)


def loops(table, full):
    """Levels whose cover is nearly a closed loop, so that no window must hold an end."""
    for name, rows in loop_levels():
        add_turned(table, f"loop {name}", rows, full)
    if not loop_levels():
        print(f"loops: those of {LOOPS_FOLDER} are skipped, since it is not there", flush=True)
    table.add("woven loop, 60x60", solve("fullboard", [grid(woven_level(60, 8))], *PATIENCE))
    for side in (250, 500, 1000, 2000):
        count = 8 if full else 2 if side < 2000 else 1
        runs = [solve("fullboard", [grid(turned)], *PATIENCE, alone=True)
                for turned in list(orientations(woven_level(side, 8)))[:count]]
        table.add(f"woven loop, {side}x{side}, slowest of {len(runs)}", slowest(runs),
                  target=f"{table.same_answer(runs)}; "
                         f"{microseconds_a_cell(slowest(runs), side):.1f} us a cell")


def check_covers(table, name, rows, with_control):
    """The control shows that the formula does allow a cover that is left off the list."""
    began = time.monotonic()
    lines = subprocess.check_output([TOOLS / "bench-covers"], input=grid(rows), text=True)
    ours = time.monotonic() - began
    covers = [[complex(*map(int, stop.split(",")[::-1])) for stop in line.split()]
              for line in lines.splitlines()]
    formula = Formula(rows)
    for cover in covers[1:]:
        formula.forbid(cover)
    control = not with_control or formula.has_cover()
    formula.forbid(covers[0])
    began = time.monotonic()
    is_complete = not formula.has_cover()
    theirs = time.monotonic() - began
    found = [control, is_complete, min(map(len, covers)) - 1]
    expected = [True, True, solve("fullboard", [grid(rows)], alone=True).answers[0]]
    table.line(f"{len(covers)} covers, {name}, {len(rows[0])}x{len(rows)}", f"{ours * 1000:.0f} ms",
               "", "CaDiCaL", f"{theirs:.2f} s", f"{theirs / ours:.0f}x",
               table.agreement(found, expected))


def refutations(table, full):
    """Deduction claims that a level has no cover but those that it has found."""
    if shutil.which("cadical") is None:
        print("refutations: skipped, since cadical is not installed", flush=True)
        return
    levels = [("woven", woven_level(side)) for side in (30, 60, 110)]
    levels += [("woven loop", woven_level(30, 4))]
    levels += [(f"coil {name}", rows) for name, rows in coil_levels()]
    levels += [(f"loop {name}", rows) for name, rows in loop_levels() if full]
    for name, rows in levels:
        check_covers(table, name, rows, with_control=len(rows) <= 60)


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
