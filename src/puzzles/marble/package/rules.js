/* Marble Escape for the web page, as marble.c has it. */
{
  const [RED, BLUE, HOLE] = [0, 1, 2];

  /** @param {Position} position @param {number} marble @param {number} direction */
  const roll = (position, marble, direction) => {
    const pieces = position.pieces;
    const other = pieces[marble === RED ? BLUE : RED];

    while (pieces[marble] !== pieces[HOLE]) {
      const next = position.neighbour(pieces[marble], direction);
      if (!position.isFree(next) || (next === other && next !== pieces[HOLE])) break;
      pieces[marble] = next;
    }
  };

  RULES.marble = {
    play(position, direction) {
      const [red, blue] = position.pieces;

      /* Red rolls again in case blue was in its way. */
      for (const marble of [RED, BLUE, RED]) roll(position, marble, direction);
      return position.pieces[RED] !== red || position.pieces[BLUE] !== blue;
    },

    outcome({ pieces }) {
      if (pieces[BLUE] === pieces[HOLE]) return "failed";
      return pieces[RED] === pieces[HOLE] ? "finished" : "ongoing";
    },
  };
}
