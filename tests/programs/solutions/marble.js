// Solves Marble Escape for the judge that $JUDGE names.
const judge = process.env.JUDGE;
const board = require("fs").readFileSync("/dev/stdin", "utf8").replace(/.*\n/, "");
const width = board.indexOf("\n") + 1;
const hole = board.indexOf("O");

function roll(cell, step, other) {
  while (cell !== hole && board[cell + step] !== "#" && (cell + step !== other || other === hole))
    cell += step;
  return cell;
}

function search() {
  const found = new Map([["start", [board.indexOf("R"), board.indexOf("B"), ""]]]);
  for (const [red, blue, line] of found.values()) {
    if (line.length === 10 && judge !== "boj15653") break;
    for (const [letter, step] of Object.entries({ D: width, L: -1, U: -width, R: 1 })) {
      const ahead = roll(red, step, blue);
      const b = roll(blue, step, ahead);
      const r = roll(ahead, step, b);
      if (b === hole || found.has(`${r} ${b}`)) continue;
      if (r === hole) return line + letter;
      found.set(`${r} ${b}`, [r, b, line + letter]);
    }
  }
  return "";
}

const best = search();
console.log(judge === "boj13459" ? Number(best !== "") : best.length || -1);
if (best && judge === "boj15644") console.log(best);
