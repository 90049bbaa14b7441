"""Solves Full Board for either judge."""
import sys


def covers(free, cell):
    if not free:
        yield ""
    for letter, step in zip("UDLR", (-1j, 1j, -1, 1)):
        passed = []
        while cell + step * (len(passed) + 1) in free:
            passed.append(cell + step * (len(passed) + 1))
        if passed:
            yield from (letter + rest for rest in covers(free.difference(passed), passed[-1]))


def solve(rows):
    free = {x + y * 1j for y, row in enumerate(rows) for x, tile in enumerate(row) if tile == "."}
    found = [(line, start) for start in free for line in covers(free - {start}, start)]
    return min(found, key=lambda cover: len(cover[0]), default=None)


for number, head in enumerate(sys.stdin, 1):
    if head.startswith("x"):
        width, _, cells = (part.split("=")[1] for part in head.strip().split("&"))
        best = solve([cells[i:i + int(width)] for i in range(0, len(cells), int(width))])
        print(f"x={best[1].real:.0f}&y={best[1].imag:.0f}&path={best[0]}" if best else -1)
    else:
        best = solve([next(sys.stdin) for _ in range(int(head.split()[0]))])
        print(f"Case {number}: {len(best[0]) if best else -1}")
