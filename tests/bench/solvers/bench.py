#!/usr/bin/env python3
"""Times whole runs of gridwright-cli in wall-clock, beside other solvers on the same levels.

Ratio is their time over ours, and Agree the number of answers compared. A ">" marks a run that
was stopped. Fails if any two answers differ; a missed target is only reported.
"""

import argparse
import csv
import random
import statistics
import sys
from urllib.parse import parse_qsl

from harness import (
    SHARED, Run, Table, baseline, boards, combine, grid, oracle, solve, time_to_cancel,
)

# What tuned_fullboard took for level 100 on the machine that timed the public solver.
COIL_REFERENCE_SECONDS = 6.4
COIL_LIMIT = 10


def is_faster(ours, theirs, times):
    if theirs is None:
        return None
    met = ours.finished and theirs.seconds >= times * ours.seconds
    return met if met or theirs.finished else None


def race(table, work, puzzle, levels, rival, times, cap=60):
    ours = solve(puzzle, levels)
    theirs = baseline(rival, levels, cap)
    table.add(work, ours, rival, theirs, f"{times}x", is_faster(ours, theirs, times))


def open_platforms(side, a, b):
    return f"{[[1] * side] * side}, {list(a)}, {list(b)}\n"


def small(table, full):
    for puzzle, side, count in [("marble", 10, 20000), ("platforms", 5, 500),
                                ("fullboard", 7, 2000)]:
        levels = boards(puzzle, "scattered", side, side, 0.1, count)
        table.add(f"{puzzle} {side}x{side}, {count} levels", solve(puzzle, levels),
                  "oracle", oracle(levels))
    for puzzle, side in [("marble", 10), ("platforms", 5), ("fullboard", 30)]:
        ours = solve(puzzle, boards(puzzle, "scattered", side, side, 0, 1))
        table.add(f"{puzzle} {side}x{side}, one open level", ours,
                  target="16 MiB", met=ours.mebibytes < 16)


def platforms_8x8(table, full):
    path = SHARED / "bench" / "platforms-8x8.in"
    if path.exists():
        levels = path.read_text().splitlines(keepends=True)
        race(table, "platforms 8x8, the shared set", "platforms", levels, "tuned_platforms", 10)
    else:
        table.skip("platforms 8x8, the shared set")
    levels = boards("platforms", "scattered", 8, 8, 0.03, 12)
    race(table, "platforms 8x8, 12 seeded levels", "platforms", levels, "tuned_platforms", 10)


def open_board_row(table, side, a, b, limit, cap):
    level = [open_platforms(side, a, b)]
    ours = solve("platforms", level, "--time-limit", str(limit))
    table.add(f"platforms open {side}x{side} from {a} {b}", ours, "tuned_platforms",
              baseline("tuned_platforms", level, cap), f"exact in {limit} s", ours.finished)


def platforms_9x9(table, full):
    rand = random.Random(1)
    starts = [((2, 2), (6, 5)), ((0, 0), (8, 8))]
    starts += [(divmod(rand.randrange(81), 9), divmod(rand.randrange(81), 9))
               for _ in range(30 if full else 0)]
    for a, b in starts:
        open_board_row(table, 9, a, b, 60, 60 if full else 10)


def platforms_10x10(table, full):
    for a, b in [((0, 0), (9, 9)), ((2, 2), (7, 6))]:
        open_board_row(table, 10, a, b, 300, 60)


def read_coil(number):
    fields = dict(parse_qsl((SHARED / "bench" / "coil" / f"{number:03}.txt").read_text().strip()))
    cells, width = fields["board"].replace("X", "*"), int(fields["x"])
    return [cells[i:i + width] for i in range(0, len(cells), width)]


def orientations(rows):
    for _ in range(4):
        yield rows
        yield rows[::-1]
        rows = ["".join(column) for column in zip(*rows[::-1])]


def coil(table, full):
    index = SHARED / "bench" / "coil" / "levels.tsv"
    if not index.exists():
        table.skip("coil")
        return
    yardstick = baseline("tuned_fullboard", [grid(read_coil(100))], 0)
    scale = yardstick.seconds / COIL_REFERENCE_SECONDS if yardstick else 1
    our_runs, their_runs = [], []

    for row in csv.DictReader(index.read_text().splitlines(), delimiter="\t"):
        turns = list(orientations(read_coil(int(row["level"]))))[:8 if full else 1]
        runs = [solve("fullboard", [grid(rows)], "--time-limit", str(2 * COIL_LIMIT))
                for rows in turns]
        answers = combine(runs).answers
        table.agreement(answers, answers[:1] * len(answers))
        ours = max(runs, key=lambda run: run.seconds)
        known = row["fewest_slides"].isdigit()
        theirs = Run([int(row["fewest_slides"])] if known else [], known,
                     float(row["peer_seconds"].lstrip(">")) * scale, 0)
        table.add(f"coil {row['level']}, {row['size']}" + (", slowest of 8 ways" if full else ""),
                  ours, "public, scaled", theirs, f"{COIL_LIMIT} s",
                  ours.finished and ours.seconds < COIL_LIMIT)
        our_runs.append(ours)
        their_runs.append(theirs)

    ours, theirs = combine(our_runs), combine(their_runs)
    table.add("coil, in all", ours, "public, scaled", theirs, "2x", is_faster(ours, theirs, 2))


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
        race(table, f"fullboard {name}, {len(levels)} levels", "fullboard", levels,
             "tuned_fullboard", 1, cap=10)
        one_by_one(table, "fullboard", levels[:count], 0.05)


def marble_many(table, full):
    levels = [level for share in (0.1, 0.2, 0.3, 0.4)
              for level in boards("marble", "scattered", 10, 10, share, 25000)]
    race(table, "marble 10x10, 100,000 levels", "marble", levels, "plain marble", 2)


def marble_256(table, full):
    count = 100 if full else 20
    kinds = [("scattered", share, f"{share:.0%} walls") for share in (0.02, 0.1, 0.2, 0.3, 0.4)]
    kinds += [("maze", share, f"maze, {share:.0%} opened") for share in (0, 0.1, 0.3)]
    for kind, share, name in kinds:
        levels = boards("marble", kind, 256, 256, share, count)
        table.add(f"marble 256x256, {name}, {count} levels", solve("marble", levels),
                  "plain marble", baseline("plain marble", levels, 5))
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
                        help="add the very slow work: every orientation, many starts, 10x10")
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
