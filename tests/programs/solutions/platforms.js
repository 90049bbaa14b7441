// Solves Disappearing Platforms. The function is not exported, and it prints while it works.
const solution = (board, aloc, bloc) => {
  const play = ([row, col], waiter) => {
    if (!board[row][col]) return 0;
    board[row][col] = 0;
    const lengths = [[row - 1, col], [row + 1, col], [row, col - 1], [row, col + 1]]
      .filter(([r, c]) => board[r]?.[c])
      .map((next) => 1 + play(waiter, next));
    board[row][col] = 1;
    const wins = lengths.filter((length) => length % 2);
    return wins.length > 0 ? Math.min(...wins) : Math.max(0, ...lengths);
  };
  console.log(board);
  return play(aloc, bloc);
};

if (require.main === module) process.exit(3); // the last line is a comment
