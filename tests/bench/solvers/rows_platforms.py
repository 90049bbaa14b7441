"""The rows for Disappearing Platforms. Open boards are its hardest."""

import itertools
import random

from harness import boards, combine, slowest, solve

LIMIT = 60  # seconds, as by default


def open_board(side, a, b):
    return f"{[[1] * side] * side}, {list(a)}, {list(b)}\n"


def solve_start(side, start, limit=LIMIT, alone=False):
    return solve("platforms", [open_board(side, *start)], "--time-limit", str(limit), alone=alone)


def images(side, start):
    """The eight rotations and mirror images of a pair of cells."""
    def of_cell(row, col):
        upright = list(itertools.product((row, side - 1 - row), (col, side - 1 - col)))
        return upright + [cell[::-1] for cell in upright]

    return list(zip(of_cell(*start[0]), of_cell(*start[1])))


def cells(side):
    return list(itertools.product(range(side), repeat=2))


def seeded_starts(side, count):
    generator = random.Random(side)
    starts = []
    while len(starts) < count:
        if (start := tuple(generator.sample(cells(side), 2))) not in starts:
            starts.append(start)
    return starts


def add_spread(table, side, runs, seconds):
    """`runs` has a run for each start."""
    by_time = sorted(runs, key=lambda start: runs[start].seconds)
    n_within = sum(run.finished and run.seconds < seconds for run in runs.values())
    table.add(f"platforms open {side}x{side}, {len(runs)} starts", combine(list(runs.values())))
    table.add("  the median", runs[by_time[len(runs) // 2]])
    table.add("  nine in ten are within", runs[by_time[(len(runs) * 9 - 1) // 10]])
    table.add("  the slowest, from {} {}".format(*by_time[-1]), runs[by_time[-1]],
              target=f"{seconds} s, {n_within} of {len(runs)}", met=n_within == len(runs))


def platforms_8x8(table, full):
    levels = boards("platforms", "scattered", 8, 8, 0.03, 12)
    table.add("platforms 8x8, 12 levels", solve("platforms", levels))


def platforms_9x9(table, full):
    distinct = sorted({min(images(9, start)) for start in itertools.product(cells(9), repeat=2)})
    runs = {start: solve_start(9, start) for start in (distinct if full else seeded_starts(9, 40))}
    add_spread(table, 9, runs, 1)
    if all(run.other for run in runs.values()):
        hardest = sorted(runs.values(), key=lambda run: -run.other.seconds)[:len(runs) // 20]
        table.add(f"  the other build's {len(hardest)} slowest", combine(hardest))


def platforms_turned(table, full):
    """Turning a board changes its bits and the order of its moves, and so the whole proof."""
    for side, start in [(9, ((1, 1), (5, 7))), (10, ((2, 2), (7, 6)))][:2 if full else 1]:
        runs = [solve_start(side, image, alone=i > 0)
                for i, image in enumerate(images(side, start))]
        table.add("platforms open {0}x{0} from {1} {2}".format(side, *start), runs[0])
        table.add("  the slowest of 8 orientations", slowest(runs), target=table.same_answer(runs))


def platforms_10x10(table, full):
    """Only the first few starts are put to the other build."""
    starts = seeded_starts(10, 50 if full else 6)
    runs = {start: solve_start(10, start, alone=i >= 6) for i, start in enumerate(starts)}
    for start in starts[:6]:
        table.add("platforms open 10x10 from {} {}".format(*start), runs[start])
    if full:
        add_spread(table, 10, runs, LIMIT)


def platforms_11x11(table, full):
    limit = LIMIT if full else 10
    runs = {start: solve_start(11, start, limit, alone=True) for start in seeded_starts(11, 12)}
    add_spread(table, 11, runs, limit)
