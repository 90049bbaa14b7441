#!/usr/bin/env python3
"""Times whole runs of gridwright-cli in wall-clock, beside the plain oracle or another build.

Ratio is their time over ours, and Agree the number of answers compared. A ">" marks a run that
gave up. Fails if any two answers differ; a missed target is only reported.
"""

import argparse
import statistics
import sys

from harness import Table, boards, one_by_one, oracle, solve, time_to_cancel
from rows_fullboard import coil, fullboard_30x30, loops, refutations, woven, woven_2000
from rows_platforms import (open_board, platforms_8x8, platforms_9x9, platforms_9x9_slowest,
                            platforms_10x10, platforms_10x10_slowest, platforms_11x11,
                            platforms_turned)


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
        "platforms": [open_board(12, (2, 2), (9, 8))],
        "fullboard": boards("fullboard", "woven", 700, 700, 8, 1),
    }
    for puzzle, levels in candidates.items():
        hard = next((level for level in levels if time_to_cancel(level, 0.5) is not None), None)
        if hard is None:
            print(f"{puzzle}: no seeded level lasts long enough to be cancelled")
            continue
        waits = [time_to_cancel(hard, delay) for delay in (0.1, 0.2, 0.3, 0.4, 0.5, 1)]
        waits = [wait for wait in waits if wait is not None]
        table.line(f"{puzzle}, from Ctrl+C to exit, the median",
                   f"{statistics.median(waits) * 1000:.0f} ms")
        table.line("  the slowest", f"{max(waits) * 1000:.0f} ms", *[""] * 5, "about 50 ms")

        idle = solve(puzzle, [hard], "--time-limit", "0.000001", alone=True)
        ours = solve(puzzle, [hard], "--time-limit", "3", "--memory-limit", "64", alone=True)
        table.add(f"{puzzle}, --memory-limit 64", ours,
                  target=f"64 MiB and {idle.mebibytes:.0f} for the program",
                  met=ours.mebibytes <= 64 + idle.mebibytes + 1)


ROWS = {row.__name__.replace("_", "-"): row for row in [
    small, marble_many, marble_256, platforms_8x8, platforms_9x9, platforms_9x9_slowest,
    platforms_turned, platforms_10x10, platforms_10x10_slowest, platforms_11x11, fullboard_30x30,
    coil, woven, woven_2000, loops, refutations, limits,
]}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"any of {', '.join(ROWS)}")
    parser.add_argument("--full", action="store_true",
                        help="add the very slow work: every orientation and start, and 11x11")
    arguments = parser.parse_args()
    if unknown := set(arguments.rows) - set(ROWS):
        parser.error(f"there is no row {', '.join(unknown)}")

    very_slow = (platforms_10x10_slowest, platforms_11x11)
    usual = [name for name, row in ROWS.items() if arguments.full or row not in very_slow]
    table = Table()
    for name in arguments.rows or usual:
        ROWS[name](table, arguments.full)
    return 0 if table.all_agree else 1


if __name__ == "__main__":
    sys.exit(main())
