/* Full Board for the web page, as fullboard.c has it. */
RULES.fullboard = {
  play(position, direction) {
    const start = position.pieces[0];
    const ahead = () => position.neighbour(position.pieces[0], direction);

    while (position.isFree(ahead())) {
      position.pieces[0] = ahead();
      position.use(position.pieces[0]);
    }
    return position.pieces[0] !== start;
  },

  outcome(position) {
    const ball = position.pieces[0];

    if (ball === NOWHERE) return position.nOpen > 0 ? "ongoing" : "failed";
    if (position.hasFreeNeighbour(ball)) return "ongoing";
    return position.used.length === position.nOpen ? "finished" : "failed";
  },
};
