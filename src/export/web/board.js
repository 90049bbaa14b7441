/* Draws a game as SVG, a unit to a cell, in the editor's shapes. The game never waits for the
 * picture, which follows it forwards or back and hurries when it falls behind. */
/* exported Board */

const FRAME = 0.12;
const BALL_RADIUS = 0.34;
const LARGEST_CELL_PIXELS = 104;
/* In cells: a board with a longer side than the first offers a close view of the second. */
const LONGEST_PLAIN_SIDE = 20;
const CLOSE_SIDE = 15;
/* The share of a move after which a doomed ball begins to drop. */
const DROP_BEGINS = 0.7;

/** @param {number} value */
const clamp = (value) => Math.max(0, Math.min(1, value));

/** @param {Element} parent @param {string} tag @param {Record<string, string | number>} values */
function addShape(parent, tag, values = {}) {
  const shape = /** @type {SVGElement} */ (document.createElementNS(parent.namespaceURI, tag));
  for (const [name, value] of Object.entries(values)) shape.setAttribute(name, String(value));
  return parent.appendChild(shape);
}

/**
 * A rounded box around a point, as path data.
 * @param {number} x @param {number} y @param {number} width @param {number} height
 * @param {number} r
 */
function box(x, y, width, height, r) {
  const [w, h, arc] = [width - 2 * r, height - 2 * r, `a${r} ${r} 0 0 1`];
  return `M${x - w / 2} ${y - height / 2}h${w}${arc} ${r} ${r}v${h}${arc} ${-r} ${r}` +
    `h${-w}${arc} ${-r} ${-r}v${-h}${arc} ${r} ${-r}z`;
}

/**
 * Slabs seen from a little in front, so that each one's side shows below its top.
 * @param {Element} parent @param {string} kind @param {number[][]} centres
 * @param {number} side @param {number} depth
 */
function addSlabs(parent, kind, centres, side, depth) {
  /** @param {number} less */
  const outline = (less) =>
    centres.map(([x, y]) => box(x, y - less / 2, side, side - less, side * 0.13)).join("");
  addShape(parent, "path", { class: `${kind}-side`, d: outline(0) });
  addShape(parent, "path", { class: kind, d: outline(depth) });
}

/** @param {Element} shape @param {number[]} centre @param {number} size @param {number} opacity */
function put(shape, [x, y], size = 1, opacity = 1) {
  shape.setAttribute("transform", `translate(${x} ${y}) scale(${size})`);
  shape.setAttribute("opacity", String(opacity));
}

class Board {
  /** @param {SVGSVGElement} svg Its children are replaced. @param {Game} game */
  constructor(svg, game) {
    const { rows, cols } = game.level;
    const [width, height] = [cols + 2 * FRAME, rows + 2 * FRAME];

    this.svg = svg;
    this.game = game;
    this.calm = matchMedia("(prefers-reduced-motion: reduce)");
    /** What is drawn. While moves are being taken back, it still holds them. */
    this.steps = game.steps.slice(0, 1);
    /** @type {number[]} */
    this.used = [];
    /** In steps; a fraction lies within a move. */
    this.time = 0;
    this.request = 0;
    this.canZoom = Math.max(rows, cols) > LONGEST_PLAIN_SIDE;
    this.isZoomed = false;
    this.marked = NOWHERE;
    /** @type {Map<number, Element>} */
    this.slabs = new Map();

    svg.replaceChildren();
    svg.style.maxWidth = `${width * LARGEST_CELL_PIXELS}px`;
    addShape(svg, "path", {
      class: game.puzzle.floats ? "chasm" : "frame",
      d: box(cols / 2, rows / 2, width, height, FRAME * 1.8),
    });
    for (let row = 0; row < rows; row++) this.addRow(row);
    this.ribbon = addShape(svg, "g", { class: "ribbon" });
    this.pieces = game.puzzle.pieces.map((_, index) => this.addPiece(index));
    this.marks = addShape(svg, "g");
    this.draw();
  }

  /** @param {number} cell */
  centre(cell) {
    const cols = this.game.level.cols;
    return [(cell % cols) + 0.5, Math.floor(cell / cols) + 0.5];
  }

  /**
   * A point of the window, in cells.
   * @param {number} x @param {number} y
   */
  locate(x, y) {
    const point = new DOMPoint(x, y).matrixTransform(
      /** @type {DOMMatrix} */ (this.svg.getScreenCTM()).inverse());
    return [point.x, point.y];
  }

  /**
   * Sets off for the game's present position.
   * @param {() => void} onArrival
   */
  follow(onArrival) {
    const steps = this.game.steps;
    const parting = steps.findIndex((step, index) => step !== this.steps[index]);
    const goal = steps.length - 1;
    let before = performance.now();

    if (parting >= 0) {
      this.time = Math.min(this.time, parting - 1);
      this.draw();
      this.steps = steps.slice();
      this.used = this.game.position.used.slice();
    }
    const tick = () => {
      const now = performance.now();
      const left = goal - this.time;
      const hurry = left < 0 ? 2 - 2 * left : Math.max(1, left / this.game.puzzle.players);
      const stride = this.calm.matches ? Infinity : ((now - before) * hurry) / this.duration();

      before = now;
      this.time = Math.abs(left) <= stride ? goal : this.time + Math.sign(left) * stride;
      this.draw();
      if (this.time === goal) onArrival();
      else this.request = requestAnimationFrame(tick);
    };
    this.stop();
    this.request = requestAnimationFrame(tick);
  }

  stop() {
    cancelAnimationFrame(this.request);
  }

  /** Rings a cell, and points from it if there is a direction. */
  mark(cell = NOWHERE, direction = NOWHERE) {
    this.marked = cell;
    this.marks.replaceChildren();
    put(this.marks, this.centre(cell));
    if (cell !== NOWHERE && direction === NOWHERE)
      addShape(this.marks, "path", { class: "cursor", d: box(0, 0, 0.84, 0.84, 0.16) });
    else if (cell !== NOWHERE)
      addShape(this.marks, "path", {
        class: "hint",
        d: "M.38-.07h.2v-.15l.3 .22l-.3 .22v-.15h-.2z",
        transform: `rotate(${[270, 90, 180, 0][direction]})`,
      });
  }

  /**
   * Shows that a move was heard, and refused.
   * @param {number} direction
   */
  nudge(direction) {
    const offset = ["0,-6px", "0,6px", "-6px,0", "6px,0"][direction];
    if (!this.calm.matches && direction < START)
      this.svg.animate({ transform: ["none", `translate(${offset})`, "none"] }, 160);
  }

  celebrate() {
    const burst = addShape(this.svg, "g");
    const reach = Math.max(this.game.level.rows, this.game.level.cols) / 2.5;

    put(burst, this.centre(this.game.position.pieces[this.game.own]));
    for (let i = 0; i < 28 && !this.calm.matches; i++) {
      const far = `rotate(${i * 137.5}deg) translate(${reach * (0.4 + Math.random())}px)`;
      const spark = addShape(burst, "circle", { class: `hue-${i % 4}`, r: reach / 24 });
      spark.animate({ transform: [`rotate(${i * 137.5}deg)`, far], opacity: [1, 1, 0] },
        { duration: 900, easing: "ease-out" }).onfinish = () => burst.remove();
    }
  }

  /**
   * A shape for each row, so that a move on a large board repaints few.
   * @param {number} row
   */
  addRow(row) {
    const { cols, tiles } = this.game.level;
    const cells = Array.from({ length: cols }, (_, col) => row * cols + col);
    const open = cells.filter((cell) => tiles[cell] === "0");
    /** @param {string} kind @param {number[]} some @param {number} height */
    const fill = (kind, some, height) => addShape(this.svg, "path", {
      class: kind, d: some.map((cell) => `M${cell % cols} ${row}h1v${height}h-1z`).join(""),
    });

    if (this.game.puzzle.floats) {
      for (const cell of open) {
        const [x, y] = this.centre(cell);
        addShape(this.svg, "path", { class: "vanished", d: box(x, y, 0.84, 0.84, 0.1) });
        const slab = addShape(this.svg, "g");
        addSlabs(slab, "platform", [[0, 0]], 0.88, 0.08);
        this.slabs.set(cell, slab);
      }
      return;
    }
    for (const shade of [0, 1])
      fill(`floor-${shade}`, open.filter((cell) => (row + (cell % cols)) % 2 === shade), 1);
    fill("shadow", open.filter((cell) => tiles[cell - cols] !== "0"), 0.07);
    addSlabs(this.svg, "wall",
      cells.filter((cell) => tiles[cell] !== "0").map((cell) => this.centre(cell)), 0.95, 0.07);
  }

  /**
   * Each goes under those before it.
   * @param {number} index
   */
  addPiece(index) {
    const { isHole, hue, symbol } = this.game.puzzle.pieces[index];
    const shape = addShape(this.svg, "g");

    this.ribbon.after(shape);
    if (isHole) {
      addShape(shape, "circle", { class: "hole", r: BALL_RADIUS * 1.1 });
      return shape;
    }
    if (this.game.puzzle.players > 1 && index === this.game.own)
      addShape(shape, "circle", { class: `own hue-${hue}`, r: BALL_RADIUS * 1.28 });
    addShape(shape, "circle", { class: "shadow", cy: 0.05, r: BALL_RADIUS * 1.02 });
    addShape(shape, "circle", { class: `hue-${hue}`, r: BALL_RADIUS });
    addShape(shape, "circle", { fill: "url(#shine)", r: BALL_RADIUS });
    /* Browsers round a font's size, so the letter is set large and scaled down. */
    addShape(shape, "text", { transform: "scale(.01)", y: 13 }).textContent = symbol;
    return shape;
  }

  /** The steps before and after the time, and how far it is between them. */
  moment() {
    const index = Math.floor(this.time);
    const share = this.time - index;
    return { from: this.steps[index], to: this.steps[Math.ceil(this.time)], share };
  }

  /**
   * In cells.
   * @param {Step} from @param {Step} to
   */
  ways(from, to) {
    return from.pieces.map((cell, piece) => {
      const [[x0, y0], [x1, y1]] = [this.centre(cell), this.centre(to.pieces[piece])];
      return cell === NOWHERE ? 0 : Math.abs(x1 - x0) + Math.abs(y1 - y0);
    });
  }

  /** Of the move at hand, in milliseconds. */
  duration() {
    const index = Math.floor(this.time);
    const ways = this.ways(this.steps[index], this.steps[index + 1] || this.steps[index]);
    return this.game.puzzle.players > 1 ? 300 : 130 + 80 * Math.sqrt(Math.max(...ways));
  }

  /** @param {Step} step @param {number} cell */
  hasVanished(step, cell) {
    return this.game.puzzle.floats && this.used.slice(0, step.nUsed).includes(cell);
  }

  /** @param {Step} step @param {number} piece */
  isDoomed(step, piece) {
    const cell = step.pieces[piece];
    const hole = this.game.puzzle.pieces.findIndex((kind) => kind.isHole);
    return (piece !== hole && step.pieces[hole] === cell) || this.hasVanished(step, cell);
  }

  /** Pieces roll at one speed, so the one with the shorter way arrives first. */
  places() {
    const { from, to, share } = this.moment();
    const ways = this.ways(from, to);

    return ways.map((way, piece) => {
      const time = this.isDoomed(to, piece) ? clamp(share / DROP_BEGINS) : share;
      const part = way > 0 ? clamp((time * time * (3 - 2 * time) * Math.max(...ways)) / way) : 1;
      const start = this.centre(from.pieces[piece]);
      return this.centre(to.pieces[piece]).map((end, axis) =>
        start[axis] + (end - start[axis]) * part);
    });
  }

  draw() {
    const { from, to, share } = this.moment();
    const kinds = this.game.puzzle.pieces;
    const places = this.places();

    for (const [cell, slab] of this.slabs) {
      const gone = this.hasVanished(from, cell) ? 1 : this.hasVanished(to, cell) ? share : 0;
      put(slab, this.centre(cell), 1 - gone / 2, 1 - gone);
    }
    places.forEach(([x, y], piece) => {
      const other = places.find((_, index) => index !== piece && !kinds[index].isHole);
      const crowding = other === undefined || kinds[piece].isHole
        ? 0 : clamp(1 - Math.hypot(other[0] - x, other[1] - y));
      const drop = this.isDoomed(from, piece) ? 1
        : Number(this.isDoomed(to, piece)) * clamp((share - DROP_BEGINS) / (1 - DROP_BEGINS));
      const aside = (piece === 0 ? -0.18 : 0.18) * crowding * (1 - drop / 2);
      const size = from.pieces[piece] === NOWHERE ? share : 1 - 0.28 * crowding;

      put(this.pieces[piece], [x + aside, y + aside], size * (1 - 0.45 * drop), 1 - 0.3 * drop);
      if (kinds[piece].hasRibbon) this.drawRibbon(piece, [x, y]);
    });
    this.aim(this.marked !== NOWHERE ? this.centre(this.marked) : places[this.game.own]);
  }

  /**
   * Shows the whole board, or in a close view the part around a point.
   * @param {number[]} point
   */
  aim(point) {
    const whole = [this.game.level.cols, this.game.level.rows];
    const sides = whole.map((side) => (this.isZoomed ? Math.min(side, CLOSE_SIDE) : side));
    const corner = sides.map((side, axis) =>
      Math.max(0, Math.min(point[axis] - side / 2, whole[axis] - side)) - FRAME);

    this.svg.setAttribute("viewBox", `${corner},${sides.map((side) => side + 2 * FRAME)}`);
  }

  /**
   * A stretch for each step, of which the last ends at the ball.
   * @param {number} piece @param {number[]} ball
   */
  drawRibbon(piece, ball) {
    const stretches = this.ribbon.children;
    const last = Math.ceil(this.time);

    while (stretches.length > last) stretches[stretches.length - 1].remove();
    for (let index = Math.max(1, stretches.length); index <= last; index++) {
      const stretch = /** @type {SVGElement} */ (stretches[index - 1]) ||
        addShape(this.ribbon, "path");
      const [before, after] = [this.steps[index - 1], this.steps[index]];
      const share = (2 * before.nUsed) / this.game.position.nOpen;
      const half = Number(share > 1);
      const end = index === last ? ball : this.centre(after.pieces[piece]);

      if (before.pieces[piece] === NOWHERE) continue;
      stretch.setAttribute("d", `M${this.centre(before.pieces[piece])}L${end}`);
      stretch.style.stroke = `color-mix(in srgb, var(--ribbon-${half}), ` +
        `var(--ribbon-${half + 1}) ${(share - half) * 100}%)`;
    }
  }
}
