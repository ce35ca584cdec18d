const path = process.platform === "win32" ? 0 : "/dev/stdin";
const numbers = require("fs").readFileSync(path, "utf8").trim().split(/\s+/).map(Number).reverse();
const next = () => numbers.pop();
const [height, width] = [next(), next()];
const image = Array.from({ length: height }, () => Array.from({ length: width }, next));
for (let count = next(); count > 0; count--) {
  const stack = [next() - 1, next() - 1];
  const [old, colour] = [image[stack[0]][stack[1]], next()];
  while (old !== colour && stack.length) {
    const c = stack.pop();
    const r = stack.pop();
    if (image[r]?.[c] !== old) continue;
    image[r][c] = colour;
    stack.push(r - 1, c, r + 1, c, r, c - 1, r, c + 1);
  }
}
console.log(image.map((row) => row.join(" ")).join("\n"));
