// Calls solution() on the text form. Arguments: the source, and a file for the answer.

import { readFileSync, writeFileSync } from "node:fs";

const [source, answerPath] = process.argv.slice(2);
const [rows, columns, maxVirus, count, ...numbers] = readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const queries = Array.from({ length: count }, (_, n) => numbers.slice(2 * n, 2 * n + 2));

await import(`./${source}`);
/** @type {unknown} */
const answer = Reflect.get(globalThis, "gridwiseSolution")(rows, columns, maxVirus, queries);

/** @param {Iterable<unknown>} row */
const line = (row) => Array.from(row, String).join(" ");
const isGrid = Array.isArray(answer) && answer.every((row) => row?.[Symbol.iterator]);
writeFileSync(answerPath, `${isGrid ? answer.map(line).join("\n") : JSON.stringify(answer)}\n`);
