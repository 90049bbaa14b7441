"""Solves Disappearing Platforms. It prints, spoils its arguments, and keeps state between calls."""
calls = []


def solution(board, aloc, bloc):
    def play(mover, waiter):
        row, col = mover
        if not board[row][col]:
            return 0
        board[row][col] = 0
        lengths = [
            1 + play(waiter, (r, c))
            for r, c in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1))
            if 0 <= r < len(board) and 0 <= c < len(board[0]) and board[r][c]
        ]
        board[row][col] = 1
        wins = [length for length in lengths if length % 2]
        return min(wins) if wins else max(lengths, default=0)

    print("판:", board)
    calls.append(play(aloc, bloc))
    board.clear()
    return calls[0]


if __name__ == "__main__":
    raise SystemExit("not to be run")
