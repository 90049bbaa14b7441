// Solves Full Board for either judge.
const lines = require("fs").readFileSync(0, "utf8").trim().split("\n");

function solve(rows) {
  const free = rows.map((row) => [...row].map((tile) => tile === "."));
  const total = free.flat().filter(Boolean).length;
  let best = null;
  const search = (start, x, y, left, path) => {
    if (left === 0 && (!best || path.length < best.path.length)) best = { ...start, path };
    for (const [letter, dx, dy] of [["U", 0, -1], ["D", 0, 1], ["L", -1, 0], ["R", 1, 0]]) {
      let n = 0;
      while (free[y + dy * (n + 1)]?.[x + dx * (n + 1)]) n++;
      const mark = (value) => {
        for (let i = 1; i <= n; i++) free[y + dy * i][x + dx * i] = value;
      };
      mark(false);
      if (n > 0) search(start, x + dx * n, y + dy * n, left - n, path + letter);
      mark(true);
    }
  };
  free.forEach((row, y) =>
    row.forEach((isFree, x) => {
      row[x] = false;
      if (isFree) search({ x, y }, x, y, total - 1, "");
      row[x] = isFree;
    }),
  );
  return best;
}

for (let number = 1; lines.length > 0; number++) {
  const head = lines.shift();
  if (head.startsWith("x")) {
    const query = new URLSearchParams(head);
    const best = solve(query.get("board").match(new RegExp(`.{${query.get("x")}}`, "g")));
    console.log(best ? `x=${best.x}&y=${best.y}&path=${best.path}` : -1);
  } else {
    console.log(`Case ${number}: ${solve(lines.splice(0, parseInt(head)))?.path.length ?? -1}`);
  }
}
