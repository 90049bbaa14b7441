"""The rows for Disappearing Platforms. Open boards are its hardest."""

import itertools
import random

from harness import boards, combine, slowest, solve

LIMIT = 60  # seconds, as by default

# The starts on which version 1.0.0 searches the most positions on one thread: 40 of all on 9x9, and
# 15 of the 50 seeded ones on 10x10. Each is the row and column of A, and then of B.
SLOWEST_9X9 = """
    1277 1276 1167 1157 2377 1367 1137 1267 1177 2267 1366 1471 1275 1146 1376
    2354 1265 2366 2375 1256 1288 2463 1355 3356 1166 3453 0167 1375 1472 1272
    3442 1274 1377 1257 4434 1344 2256 4423 2371 3367
"""
SLOWEST_10X10 = """
    6235 1777 4548 5336 8633 5822 8446 2852 8409 6810 7247 1499 9812 5731 6622
"""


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


def add_slowest(table, side, listing, count, each=False):
    """Adds the `count` that are slowest in the other build, which has time for every answer."""
    runs = {}
    for word in listing.split():
        digits = tuple(map(int, word))
        start = digits[:2], digits[2:]
        runs[start] = solve_start(side, start, 3 * LIMIT)
        if each:
            table.add("platforms open {0}x{0} from {1} {2}".format(side, *start), runs[start])
    total = combine(sorted(runs.values(), key=lambda run: (run.other or run).seconds)[-count:])
    table.add(f"platforms open {side}x{side}, {count} slowest starts", total, target="2x",
              met=total.other and total.other.seconds >= 2 * total.seconds)
    table.add("  the slowest of them now", slowest(runs.values()))


def platforms_9x9_slowest(table, full):
    add_slowest(table, 9, SLOWEST_9X9, 40)


def platforms_10x10_slowest(table, full):
    add_slowest(table, 10, SLOWEST_10X10, 10, each=True)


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
