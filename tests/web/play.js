/* Usage: node play.js PAGE ATTEMPTS
 * Plays the page's own script with no browser, for test-rules.c. ATTEMPTS has a line of moves for
 * each level, where -1 is Undo. After each it prints "MOVES:PIECES:FREE CELLS:STATE". */
/* eslint-env node */
"use strict";

const fs = require("fs");
const [page, attempts] = process.argv.slice(2).map((path) => fs.readFileSync(path, "utf8"));
const pack = JSON.parse(page.match(/"application\/json">(.*?)<\/script>/s)[1]);
const Game = new Function(`${page.match(/<script>(.*?)\/\* Draws a game/s)[1]} return Game;`)();
const output = [];

attempts.trim().split("\n").forEach((line, index) => {
  const level = pack.levels[index];
  const game = new Game(level, pack.puzzles[level.puzzle]);

  for (const move of line.trim().split(" ").map(Number)) {
    if (move < 0) game.undo();
    else game.play(move);
    output.push([game.steps.slice(1).map((step) => `${step.move} `).join(""),
      game.position.pieces.map((cell) => `${cell} `).join(""),
      game.position.free.join(""), game.state()].join(":"));
  }
});
console.log(output.join("\n"));
