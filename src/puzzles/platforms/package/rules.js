/* Disappearing Platforms for the web page, as platforms.c has it. The replies come from the search
 * of duel.h, so the judge's `solution_load` tells whether a level is small enough for them. */
{
  /**
   * Whoever makes the last move wins, so the mover wins a game of an odd length.
   * @param {number} length @param {number} other
   */
  const isBetter = (length, other) => {
    if (length % 2 !== other % 2) return length % 2 === 1;
    return length % 2 === 1 ? length < other : length > other;
  };

  RULES.platforms = {
    play(position, direction) {
      const mover = position.moves % 2;
      const next = position.neighbour(position.pieces[mover], direction);

      if (!position.isFree(next)) return false;
      position.use(position.pieces[mover]);
      position.pieces[mover] = next;
      return true;
    },

    outcome(position) {
      const cell = position.pieces[position.moves % 2];
      return position.isFree(cell) && position.hasFreeNeighbour(cell) ? "ongoing" : "finished";
    },

    reply(position) {
      const free = position.free.slice();
      const around = Array.from(free, (_, cell) => DIRECTIONS
        .map((direction) => position.neighbour(cell, direction))
        .filter((next) => position.isFree(next)));
      const [own, other] = [0, 1].map((later) => position.pieces[(position.moves + later) % 2]);
      let choice = NOWHERE;

      /**
       * How many more moves are made if both play best.
       * @param {number} mover @param {number} waiter @param {boolean} chooses
       */
      const countMoves = (mover, waiter, chooses) => {
        let best = 0;

        if (!free[mover]) return 0;
        free[mover] = 0;
        for (const next of around[mover]) {
          const length = free[next] ? 1 + countMoves(waiter, next, false) : 0;
          if (!isBetter(length, best)) continue;
          best = length;
          if (chooses) choice = next;
        }
        free[mover] = 1;
        return best;
      };

      countMoves(own, other, true);
      return DIRECTIONS.findIndex((direction) => position.neighbour(own, direction) === choice);
    },
  };
}
