const solution = (rows, columns, maxVirus, queries) => {
  const grid = Array.from({ length: rows }, () => Array(columns).fill(0));
  for (const [row, column] of queries) {
    const seen = new Set();
    const trigger = (r, c) => {
      if (grid[r]?.[c] === undefined || seen.has(r * columns + c)) return;
      seen.add(r * columns + c);
      if (grid[r][c] < maxVirus) grid[r][c]++;
      else for (const step of [-1, 1]) [trigger(r + step, c), trigger(r, c + step)];
    };
    trigger(row - 1, column - 1);
  }
  return grid;
};

console.log(solution(1, 2, 1, [[1, 1]]));
