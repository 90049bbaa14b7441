/* A game on one level, with no screen. Each puzzle's rules.js adds its hooks to RULES. */
/* exported RULES, Game, UP, DOWN, LEFT, RIGHT */

/**
 * @typedef {object} Level
 * @property {string} id The same for the same board in any pack.
 * @property {string} puzzle
 * @property {string} name
 * @property {string} note
 * @property {number} rows
 * @property {number} cols
 * @property {string} tiles Row by row: "0" is open and "1" is blocked.
 * @property {number[]} pieces Their cells.
 * @property {number} fewest -1 if there is no solution.
 * @property {number[]} [line] The moves of a best line, in a page with solutions.
 *
 * @typedef {object} Piece
 * @property {string} symbol
 * @property {string} name
 * @property {number} hue
 * @property {boolean} isHole
 * @property {boolean} hasRibbon
 *
 * @typedef {object} Puzzle
 * @property {string} name
 * @property {string} summary
 * @property {string} rules
 * @property {string} failure
 * @property {number} players
 * @property {boolean} choosesStart
 * @property {boolean} floats Whether open cells are slabs over a void.
 * @property {string[]} tiles The names of an open and a blocked one.
 * @property {Piece[]} pieces
 *
 * @typedef {"ongoing" | "finished" | "failed"} Outcome
 *
 * @typedef {object} Rules The first two have the contracts of the engine's hooks.
 * @property {(position: Position, direction: number) => boolean} play
 * @property {(position: Position) => Outcome} outcome
 * @property {(position: Position) => number} [reply] With two players: a perfect move.
 *
 * @typedef {object} Step The position after a move, which never changes.
 * @property {number} move A direction, or START plus a cell.
 * @property {number[]} pieces
 * @property {number} moves
 * @property {number} nUsed
 */

const [UP, DOWN, LEFT, RIGHT, START] = [0, 1, 2, 3, 4];
const DIRECTIONS = [UP, DOWN, LEFT, RIGHT];
const NOWHERE = -1;

/** @type {Record<string, Rules>} */
const RULES = {};

class Position {
  /** @param {Level} level */
  constructor(level) {
    this.level = level;
    this.pieces = level.pieces.slice();
    this.moves = 0;
    this.free = Uint8Array.from(level.tiles, (tile) => Number(tile === "0"));
    this.nOpen = this.free.reduce((sum, isFree) => sum + isFree, 0);
    /** @type {number[]} The cells that are used up, in that order. */
    this.used = [];
  }

  /**
   * NOWHERE past the edge.
   * @param {number} cell @param {number} direction
   */
  neighbour(cell, direction) {
    const { rows, cols } = this.level;
    const row = Math.floor(cell / cols) + Number(direction === DOWN) - Number(direction === UP);
    const col = (cell % cols) + Number(direction === RIGHT) - Number(direction === LEFT);
    return row >= 0 && row < rows && col >= 0 && col < cols ? row * cols + col : NOWHERE;
  }

  /**
   * Open and not used up.
   * @param {number} cell
   */
  isFree(cell) {
    return cell !== NOWHERE && this.free[cell] === 1;
  }

  /** @param {number} cell */
  hasFreeNeighbour(cell) {
    return DIRECTIONS.some((direction) => this.isFree(this.neighbour(cell, direction)));
  }

  /** @param {number} cell */
  use(cell) {
    this.free[cell] = 0;
    this.used.push(cell);
  }
}

/* With two players, the person has the side that can win, and every move gets its reply at once. */
class Game {
  /** @param {Level} level @param {Puzzle} puzzle */
  constructor(level, puzzle) {
    this.level = level;
    this.puzzle = puzzle;
    this.rules = RULES[level.puzzle];
    this.position = new Position(level);
    /** The person's piece. Whoever makes the last move of a duel wins it. */
    this.own = puzzle.players > 1 ? (level.fewest + 1) % 2 : 0;
    /** @type {Step[]} */
    this.steps = [];
    this.record(NOWHERE);
    this.reply();
    this.nOpening = this.steps.length;
  }

  needsStart() {
    return this.puzzle.choosesStart && this.position.pieces[0] === NOWHERE;
  }

  isOwnTurn() {
    return this.position.moves % this.puzzle.players === this.own;
  }

  /** @returns {"playing" | "won" | "lost"} */
  state() {
    const outcome = this.rules.outcome(this.position);
    if (outcome === "ongoing") return "playing";
    return outcome === "failed" || (this.puzzle.players > 1 && this.isOwnTurn()) ? "lost" : "won";
  }

  /**
   * The person's move. An illegal one changes nothing.
   * @param {number} move
   */
  play(move) {
    if (!this.advance(move)) return false;
    this.reply();
    return true;
  }

  canUndo() {
    return this.steps.length > this.nOpening;
  }

  undo() {
    if (!this.canUndo()) return;
    do {
      this.steps.pop();
      const { pieces, moves, nUsed } = this.steps[this.steps.length - 1];
      this.position.pieces = pieces.slice();
      this.position.moves = moves;
      for (const cell of this.position.used.splice(nUsed)) this.position.free[cell] = 1;
    } while (!this.isOwnTurn());
  }

  restart() {
    while (this.canUndo()) this.undo();
  }

  /** The next move of the level's line, if the page has that and play has kept to it. */
  nextOnLine() {
    const line = this.level.line || [];
    const kept = this.steps.every((step, index) => index === 0 || step.move === line[index - 1]);
    return kept ? line[this.steps.length - 1] : undefined;
  }

  /** @private @param {number} move */
  advance(move) {
    const position = this.position;

    if (this.state() !== "playing" || this.needsStart() !== move >= START) return false;
    if (move >= START) {
      if (!position.isFree(move - START)) return false;
      position.pieces[0] = move - START;
      position.use(move - START);
    } else {
      if (!this.rules.play(position, move)) return false;
      position.moves++;
    }
    this.record(move);
    return true;
  }

  /**
   * Of equally good replies it takes the line's, so that hints hold.
   * @private
   */
  reply() {
    if (this.rules.reply === undefined || this.isOwnTurn() || this.state() !== "playing") return;
    const known = this.nextOnLine();
    this.advance(known !== undefined ? known : this.rules.reply(this.position));
  }

  /** @private @param {number} move */
  record(move) {
    const { pieces, moves, used } = this.position;
    this.steps.push({ move, pieces: pieces.slice(), moves, nUsed: used.length });
  }
}
