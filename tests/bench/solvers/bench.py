#!/usr/bin/env python3
"""Times whole runs of gridwright-cli in wall-clock, beside the plain oracle or another build.

Ratio is their time over ours, and Agree the number of answers compared. A ">" marks a run that
gave up. Fails if any two answers differ; a missed target is only reported.
"""

import argparse
import itertools
import os
import re
import statistics
import sys
from pathlib import Path
from urllib.parse import parse_qsl

from harness import Table, boards, combine, grid, oracle, solve, time_to_cancel

COIL_FOLDER = os.environ.get("GW_BENCH_FOLDER")
COIL_LIMIT = 10


def slowest(runs):
    return max(runs, key=lambda run: run.seconds)


def open_platforms(side, a, b):
    return f"{[[1] * side] * side}, {list(a)}, {list(b)}\n"


def small(table, full):
    for puzzle, side, count in [("marble", 10, 20000), ("platforms", 5, 500),
                                ("fullboard", 7, 2000)]:
        levels = boards(puzzle, "scattered", side, side, 0.1, count)
        table.add(f"{puzzle} {side}x{side}, {count} levels", solve(puzzle, levels),
                  oracle(levels))
    for puzzle, side in [("marble", 10), ("platforms", 5), ("fullboard", 30)]:
        ours = solve(puzzle, boards(puzzle, "scattered", side, side, 0, 1))
        table.add(f"{puzzle} {side}x{side}, one open level", ours,
                  target="16 MiB", met=ours.mebibytes < 16)


def platforms_8x8(table, full):
    levels = boards("platforms", "scattered", 8, 8, 0.03, 12)
    table.add("platforms 8x8, 12 levels", solve("platforms", levels))


def solve_open_board(side, a, b, limit):
    return solve("platforms", [open_platforms(side, a, b)], "--time-limit", str(limit))


def open_board_rows(table, side, starts, limit):
    for a, b in starts:
        ours = solve_open_board(side, a, b, limit)
        table.add(f"platforms open {side}x{side} from {a} {b}", ours,
                  target=f"exact in {limit} s", met=ours.finished)


def distinct_starts(side):
    """One of each set of pairs that are rotations or mirror images of each other."""
    def images(row, col):
        upright = list(itertools.product((row, side - 1 - row), (col, side - 1 - col)))
        return upright + [cell[::-1] for cell in upright]

    cells = list(itertools.product(range(side), repeat=2))
    return sorted({min(zip(images(*a), images(*b))) for a in cells for b in cells})


def platforms_9x9(table, full):
    open_board_rows(table, 9, [((2, 2), (6, 5)), ((1, 1), (5, 7))], 60)
    if full:
        runs = {pair: solve_open_board(9, *pair, 60) for pair in distinct_starts(9)}
        a, b = max(runs, key=lambda pair: runs[pair].seconds)
        table.add(f"  all {len(runs)} distinct starts", combine(list(runs.values())))
        table.add(f"  the slowest, from {a} {b}", runs[a, b])


def platforms_10x10(table, full):
    open_board_rows(table, 10, [((0, 0), (9, 9)), ((2, 2), (7, 6))], 25)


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


def orientations(rows):
    for _ in range(4):
        yield rows
        yield rows[::-1]
        rows = ["".join(column) for column in zip(*rows[::-1])]


def coil(table, full):
    if COIL_FOLDER is None:
        print("coil: skipped, since ./dev bench was not given --levels FOLDER", flush=True)
        return
    levels = [(path.name, rows) for path in sorted(Path(COIL_FOLDER).iterdir())
              if path.is_file() and (rows := read_coil(path))]
    if not levels:
        sys.exit(f"coil: {COIL_FOLDER} holds no Mortal Coil level")
    shown = []

    for name, rows in sorted(levels, key=lambda level: len(level[1]) * len(level[1][0])):
        runs = [solve("fullboard", [grid(turned)], "--time-limit", str(2 * COIL_LIMIT))
                for turned in itertools.islice(orientations(rows), 8 if full else 1)]
        answers = combine(runs).answers
        table.agreement(answers, answers[:1] * len(answers))
        shown.append(ours := slowest(runs))
        table.add(f"coil {name}, {len(rows[0])}x{len(rows)}" + (", slowest of 8" if full else ""),
                  ours, target=f"{COIL_LIMIT} s", met=ours.finished and ours.seconds < COIL_LIMIT)
    table.add(f"coil, all {len(shown)}", combine(shown))


def one_by_one(table, puzzle, levels, seconds, mebibytes=None):
    """Adds the median and the slowest of a run for each level."""
    runs = sorted((solve(puzzle, [level], "--time-limit", "10") for level in levels),
                  key=lambda run: run.seconds)
    n_within = sum(run.seconds < seconds and run.mebibytes < (mebibytes or sys.maxsize)
                   for run in runs)
    target = f"{seconds * 1000:.0f} ms" + (f" and {mebibytes} MiB" if mebibytes else "")
    table.add("  one level, the median", runs[len(runs) // 2])
    table.add("  one level, the slowest", runs[-1],
              target=f"{target}, {n_within} of {len(runs)}", met=n_within == len(runs))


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


def marble_many(table, full):
    levels = [level for share in (0.1, 0.2, 0.3, 0.4)
              for level in boards("marble", "scattered", 10, 10, share, 25000)]
    table.add("marble 10x10, 100,000 levels", solve("marble", levels))


def marble_256(table, full):
    count = 100 if full else 20
    kinds = [("scattered", share, f"{share:.0%} walls") for share in (0.02, 0.1, 0.2, 0.3, 0.4)]
    kinds += [("maze", share, f"maze, {share:.0%} opened") for share in (0, 0.1, 0.3)]
    for kind, share, name in kinds:
        levels = boards("marble", kind, 256, 256, share, count)
        table.add(f"marble 256x256, {name}, {count} levels", solve("marble", levels))
        one_by_one(table, "marble", levels, 0.1, 64)


def limits(table, full):
    candidates = {
        "marble": boards("marble", "scattered", 256, 256, 0.3, 20),
        "platforms": [open_platforms(12, (2, 2), (9, 8))],
        "fullboard": boards("fullboard", "scattered", 256, 256, 0.0005, 10)
        + boards("fullboard", "carved", 256, 256, 0, 5),
    }
    for puzzle, levels in candidates.items():
        hard = next((level for level in levels if time_to_cancel(level, 1.5) is not None), None)
        if hard is None:
            print(f"{puzzle}: no seeded level lasts long enough to be cancelled")
            continue
        waits = [time_to_cancel(hard, delay) for delay in (0.2, 0.4, 0.6, 0.8, 1)]
        waits = [wait for wait in waits if wait is not None]
        table.line(f"{puzzle}, from Ctrl+C to exit, the median",
                   f"{statistics.median(waits) * 1000:.0f} ms")
        table.line("  the slowest", f"{max(waits) * 1000:.0f} ms", *[""] * 5, "about 50 ms")

        idle = solve(puzzle, [hard], "--time-limit", "0.000001")
        ours = solve(puzzle, [hard], "--time-limit", "3", "--memory-limit", "64")
        table.add(f"{puzzle}, --memory-limit 64", ours,
                  target=f"64 MiB and {idle.mebibytes:.0f} for the program",
                  met=ours.mebibytes <= 64 + idle.mebibytes + 1)


ROWS = {row.__name__.replace("_", "-"): row for row in [
    small, marble_many, marble_256, platforms_8x8, platforms_9x9, platforms_10x10,
    fullboard_30x30, coil, limits,
]}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"any of {', '.join(ROWS)}")
    parser.add_argument("--full", action="store_true",
                        help="add the very slow work: every orientation and start, and 10x10")
    arguments = parser.parse_args()
    if unknown := set(arguments.rows) - set(ROWS):
        parser.error(f"there is no row {', '.join(unknown)}")

    usual = [name for name, row in ROWS.items() if arguments.full or row is not platforms_10x10]
    table = Table()
    for name in arguments.rows or usual:
        ROWS[name](table, arguments.full)
    return 0 if table.all_agree else 1


if __name__ == "__main__":
    sys.exit(main())
