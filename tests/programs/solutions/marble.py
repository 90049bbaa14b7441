"""Solves Marble Escape for the judge that $JUDGE names, with the bug that $BUG names, if any."""
import os
from collections import deque

JUDGE = os.environ["JUDGE"]
BUG = os.environ["BUG"]

board = "".join(open("/dev/stdin").readlines()[1:])
width = board.index("\n") + 1
hole = board.index("O")


def roll(cell, step, other):
    while cell != hole and board[cell + step] != "#" and (cell + step != other or other == hole):
        cell += step
    return cell


def search():
    start = board.index("R"), board.index("B")
    queue = deque([(start, "")])
    seen = {start[::-1] if BUG == "swapped-start" else start}
    while queue:
        (red, blue), line = queue.popleft()
        at_cap = len(line) == 10 and JUDGE != "boj15653"
        if at_cap and BUG != "eleventh-in-other-order":
            break
        for letter, step in zip("LURD", (-1, -width, 1, width)):
            ahead = roll(red, step, blue)
            next_blue = roll(blue, step, ahead)
            pair = roll(ahead, step, next_blue), next_blue
            unchecked = BUG == "last-tilt-unchecked" and len(line) == 9
            if pair[0] == hole and (pair[1] != hole or unchecked):
                return line + letter
            if pair[1] != hole and pair not in seen:
                seen.add(pair)
                queue.append((pair, line + letter))
        if at_cap:
            break
    return ""


best = search()
print(int(best != "") if JUDGE == "boj13459" else len(best) or -1)
if best and JUDGE == "boj15644":
    print(best)
