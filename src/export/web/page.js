/* The page around the board: its words and buttons, the keys and the pointer, and the ticks. */

/**
 * @typedef {object} Pack What gw-web-page.c writes into the page.
 * @property {Record<string, string>} words
 * @property {Record<string, Puzzle>} puzzles
 * @property {Level[]} levels
 */

const SWIPE_PIXELS = 22;
const REPLAY_PAUSE = 260; /* in milliseconds */

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {Pack} */
const pack = JSON.parse(element("pack").textContent || "");
const svg = /** @type {SVGSVGElement} */ (element("board").firstElementChild);
const packTitle = document.title;

let current = 0;
/** @type {Game} */
let game;
/** @type {Board} */
let board;
/** The cell on which the keys would start. */
let cursor = NOWHERE;
/** Whether a replay made some of the moves, which then earn no tick. */
let watched = false;
let replayTimer = 0;
/** @type {Map<string, number>} The fewest moves of the person's wins, by the level's id. */
const records = new Map();

/** @param {string} key @param {(string | number)[]} values */
function say(key, ...values) {
  return pack.words[key].replace(/%(?:(\d)\$)?[sd]/g, (_, place) => `${values[(place || 1) - 1]}`);
}

/** @param {Element} parent @param {string} tag @param {string} text */
function addText(parent, tag, text = "") {
  const child = parent.appendChild(document.createElement(tag));
  child.textContent = text;
  return child;
}

/**
 * Loads a level's record, and keeps a better one.
 * @param {Level} level
 */
function updateRecord({ id }, moves = Infinity) {
  const key = `gridwright-${id}`;
  let best = Math.min(moves, records.has(id) ? Number(records.get(id)) : Infinity);

  try {
    best = Math.min(best, Number(localStorage.getItem(key) || Infinity));
    if (moves < Infinity) localStorage.setItem(key, String(best));
  } catch (refusal) {
    /* Where a browser keeps nothing, ticks last as long as the page. */
  }
  if (best < Infinity) records.set(id, best);
}

function showLevels() {
  const solvable = pack.levels.filter((level) => level.fewest >= 0);

  element("levels").replaceChildren();
  pack.levels.forEach((level, index) => {
    const link = addText(addText(element("levels"), "li"), "a");
    const [sign, standing] = level.fewest < 0 ? ["∅", "noSolution"]
      : records.get(level.id) === level.fewest ? ["★", "perfect"]
        : records.has(level.id) ? ["✓", "ticked"] : [`${index + 1}`, ""];

    link.setAttribute("href", `#${index + 1}`);
    link.setAttribute("aria-current", String(index === current));
    link.className = standing;
    addText(link, "b", sign).setAttribute("aria-hidden", "true");
    const label = addText(link, "span");
    addText(label, "span", level.name);
    if (standing !== "") addText(label, "small", say(standing));
  });
  element("tally").textContent =
    `${solvable.filter((level) => records.has(level.id)).length} / ${solvable.length}`;
}

/** @param {number} cell */
function nameContents(cell) {
  const { position, puzzle, level } = game;
  const pieces = puzzle.pieces.filter((_, piece) => position.pieces[piece] === cell);

  if (pieces.length > 0) return pieces.map((piece) => piece.name).join(", ");
  if (position.isFree(cell)) return puzzle.tiles[0];
  return level.tiles[cell] === "0" && !puzzle.floats ? say("visited") : puzzle.tiles[1];
}

/** @param {number} cell */
function describeCell(cell) {
  const cols = game.level.cols;
  return say("cell", Math.floor(cell / cols) + 1, (cell % cols) + 1, nameContents(cell));
}

/* A screen reader can walk a table, cell by cell. */
function showTable() {
  const { rows, cols } = game.level;

  element("table").replaceChildren();
  for (let row = 0; row < rows && element("in-words").hasAttribute("open"); row++) {
    const line = addText(element("table"), "tr");
    for (let col = 0; col < cols; col++) addText(line, "td", nameContents(row * cols + col));
  }
}

function describeGame() {
  const { level, puzzle, position } = game;

  if (game.state() === "won" && watched) return say("watched");
  if (game.state() === "won")
    return say(position.moves === level.fewest ? "wonBest" : "won", position.moves, level.fewest);
  if (level.fewest < 0) return say("unsolvable");
  if (game.state() === "lost")
    return puzzle.players > 1 ? say("beaten") : say("lost", puzzle.failure);
  if (game.needsStart()) return say("chooseStart");
  if (puzzle.players > 1) return say("yourTurn", puzzle.pieces[game.own].symbol);
  if (puzzle.choosesStart) return say("cellsLeft", position.nOpen - position.used.length);
  return game.canUndo() ? "" : say("howToMove");
}

/** @param {string} remark Said in place of how the game stands. */
function show(remark = "", onArrival = () => {}) {
  const state = game.state();
  const choosing = game.needsStart() && state === "playing";
  const cells = choosing ? [cursor] : [...new Set(game.position.pieces)];
  const offersNext = state === "won" && current + 1 < pack.levels.length;
  const focused = document.activeElement;

  element("status").className = state;
  element("message").textContent = remark || describeGame();
  element("count").textContent = say("moves", game.position.moves);
  element("places").textContent =
    cells.filter((cell) => cell !== NOWHERE).map(describeCell).join(". ");
  element("pad").hidden = offersNext;
  element("onward").hidden = !offersNext;
  element("start").hidden = !choosing;
  for (const id of ["undo", "restart"])
    element(id).setAttribute("aria-disabled", String(!game.canUndo()));
  element("zoom").setAttribute("aria-pressed", String(board.isZoomed));
  element("hint").setAttribute("aria-disabled", String(state === "won"));
  if (focused !== null && focused.closest("[hidden]") !== null)
    element(offersNext ? "onward" : "board").focus({ preventScroll: true });
  showTable();
  clearTimeout(replayTimer);
  board.mark(choosing ? cursor : NOWHERE);
  board.follow(onArrival);
}

function tickIfWon() {
  if (game.state() !== "won" || watched) return false;
  updateRecord(game.level, game.position.moves);
  showLevels();
  return true;
}

/** @param {number} move */
function play(move) {
  if (game.state() !== "playing") return;
  if (!game.play(move)) {
    board.nudge(move);
    show(say(move >= START ? "badStart" : "refused"));
    return;
  }
  if (move >= START) cursor = move - START;
  show("", tickIfWon() ? () => board.celebrate() : undefined);
}

/** @param {number} direction */
function steer(direction) {
  if (!game.needsStart()) {
    play(direction);
    return;
  }
  const next = game.position.neighbour(cursor, direction);
  if (next !== NOWHERE) cursor = next;
  show();
}

function undo() {
  game.undo();
  watched = watched && game.canUndo();
  show();
}

function restart() {
  game.restart();
  watched = false;
  show();
}

function zoom() {
  board.isZoomed = !board.isZoomed;
  show();
}

function hint() {
  const move = game.nextOnLine();

  if (game.level.line === undefined || game.state() === "won") return;
  if (move === undefined) {
    show(say("offLine"));
  } else if (move >= START) {
    cursor = move - START;
    show(say("hinted", say("start")));
  } else {
    show(say("hinted", say(["up", "down", "left", "right"][move])));
    board.mark(game.position.pieces[game.own], move);
  }
}

/* Anything that the person does shows something else, and so ends it. */
function replay() {
  const goOn = () => show(game.state() === "playing" ? say("replaying") : "", () => {
    const move = game.nextOnLine();
    if (move === undefined) return;
    replayTimer = setTimeout(() => {
      game.play(move);
      watched = true;
      goOn();
    }, REPLAY_PAUSE * (board.calm.matches ? 3 : 1));
  });
  game.restart();
  watched = false;
  goOn();
}

/** @param {number} index */
function openLevel(index) {
  const level = pack.levels[index];
  const puzzle = pack.puzzles[level.puzzle];

  if (board !== undefined) board.stop();
  current = index;
  game = new Game(level, puzzle);
  board = new Board(svg, game);
  cursor = Math.max(0, level.tiles.indexOf("0"));
  watched = false;

  document.title = `${level.name} – ${packTitle}`;
  for (const [id, text] of Object.entries({
    name: level.name,
    number: `${index + 1} / ${pack.levels.length}`,
    goal: puzzle.summary,
    note: level.note,
    puzzle: puzzle.name,
    rules: puzzle.players > 1 ? `${puzzle.rules} ${say("duel")}` : puzzle.rules,
  }))
    element(id).textContent = text;
  element("board").setAttribute("aria-label",
    `${say("board", level.rows, level.cols)}, ${level.name}`);
  element("previous").setAttribute("aria-disabled", String(index === 0));
  element("next").setAttribute("aria-disabled", String(index + 1 === pack.levels.length));
  element("zoom").hidden = !board.canZoom;
  element("hint").hidden = element("replay").hidden = level.line === undefined;
  /* A duel can be over before it begins. */
  tickIfWon();
  showLevels();
  show();
  element("board").focus({ preventScroll: true });
  scrollTo(0, 0);
}

function linkedLevel() {
  const index = Number(location.hash.slice(1)) - 1;
  return index in pack.levels ? index : 0;
}

/**
 * The level opens at once, so that the very next key is its own.
 * @param {number} offset
 */
function turn(offset) {
  if (!(current + offset in pack.levels)) return;
  openLevel(current + offset);
  location.hash = String(current + 1);
}

function confirmChoice() {
  if (game.needsStart()) play(START + cursor);
  else if (game.state() === "won") turn(1);
}

/**
 * By the ids of their buttons.
 * @type {Record<string, () => void>}
 */
const ACTIONS = {
  up: () => steer(UP),
  down: () => steer(DOWN),
  left: () => steer(LEFT),
  right: () => steer(RIGHT),
  previous: () => turn(-1),
  next: () => turn(1),
  start: confirmChoice,
  onward: confirmChoice,
  undo,
  restart,
  zoom,
  hint,
  replay,
};

/** @type {Record<string, string>} */
const KEYS = {
  arrowup: "up", arrowdown: "down", arrowleft: "left", arrowright: "right",
  w: "up", s: "down", a: "left", d: "right",
  z: "undo", u: "undo", backspace: "undo", r: "restart", h: "hint",
  p: "previous", n: "next", enter: "start", " ": "start",
};

/** @param {KeyboardEvent} event */
function onKey(event) {
  /* With Hangul switched on, only its place tells which letter a key is. */
  const isLatin = /^[ -~]$/.test(event.key) || !event.code.startsWith("Key");
  const action = KEYS[(isLatin ? event.key : event.code.slice(3)).toLowerCase()];
  const target = /** @type {Element} */ (event.target);

  if (action === undefined || event.altKey) return;
  if ((event.ctrlKey || event.metaKey) && event.code !== "KeyZ") return;
  if (action === "start" && target.closest("button, a, summary") !== null) return;
  if (target.closest(".scrolls") !== null && event.key.startsWith("Arrow")) return;
  event.preventDefault();
  element("board").focus({ preventScroll: true });
  if (!event.repeat || action === "undo" || game.needsStart()) ACTIONS[action]();
}

/** @param {number} x @param {number} y */
function directionOf(x, y) {
  return Math.abs(x) > Math.abs(y) ? (x > 0 ? RIGHT : LEFT) : y > 0 ? DOWN : UP;
}

/** @param {PointerEvent} event */
function startUnder(event) {
  const [col, row] = board.locate(event.clientX, event.clientY).map(Math.floor);
  const { rows, cols } = game.level;
  if (row >= 0 && row < rows && col >= 0 && col < cols) play(START + row * cols + col);
}

/**
 * A tap moves the person's piece towards it.
 * @param {PointerEvent} event
 */
function tap(event) {
  if (game.needsStart()) {
    startUnder(event);
    return;
  }
  const [x, y] = board.locate(event.clientX, event.clientY);
  const [ownX, ownY] = board.centre(game.position.pieces[game.own]);
  if (Math.max(Math.abs(x - ownX), Math.abs(y - ownY)) > 0.5) play(directionOf(x - ownX, y - ownY));
}

function watchPointer() {
  const stage = element("board");
  /** @type {PointerEvent | null} Until it has made its move. */
  let press = null;

  stage.onpointerdown = (event) => {
    /* A second finger means a pinch. */
    press = event.isPrimary && event.button === 0 ? event : null;
    stage.setPointerCapture(event.pointerId);
  };
  stage.onpointermove = (event) => {
    if (press === null) return;
    const [x, y] = [event.clientX - press.clientX, event.clientY - press.clientY];
    if (Math.hypot(x, y) < SWIPE_PIXELS) return;
    if (game.needsStart()) startUnder(press);
    if (!game.needsStart()) play(directionOf(x, y));
    press = null;
  };
  stage.onpointerup = () => {
    if (press !== null) tap(press);
    press = null;
  };
  stage.onpointercancel = () => {
    press = null;
  };
  /* Or else Chromium takes a swipe for a fling, and the next tap on a button only ends that. */
  stage.addEventListener("touchmove", (event) => {
    if (event.touches.length === 1 && event.cancelable) event.preventDefault();
  }, { passive: false });
}

for (const [id, action] of Object.entries(ACTIONS)) {
  element(id).onclick = action;
  /* A click leaves the focus on the board, so that Enter does not press the button again. */
  element(id).onmousedown = (event) => event.preventDefault();
}
element("levels").onclick = () => scrollTo(0, 0);
element("in-words").ontoggle = showTable;
addEventListener("keydown", onKey);
addEventListener("hashchange", () => linkedLevel() !== current && openLevel(linkedLevel()));
watchPointer();
for (const level of pack.levels) updateRecord(level);
openLevel(linkedLevel());
