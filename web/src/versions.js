// The earlier versions of a kept text. Each has a key of its own, so two tabs never undo each other.

import { forget, keep, kept, namesFrom } from "./storage.js";

const MOST_VERSIONS = 10;
/** A browser has room for about five million, which the current texts need more. */
const MOST_CHARACTERS = 500_000;

/**
 * @typedef {object} Version
 * @property {string} text
 * @property {number} time when it was replaced, or 0 if that is not known
 */

/**
 * The newest first.
 * @param {string} name
 * @returns {(Version & {key: string})[]}
 */
export function versionsOf(name) {
  const start = `${name}/previous`;
  const versions = namesFrom(start).map((key) => ({ key, text: kept(key) ?? "", time: Number(key.slice(start.length + 1)) }));
  return versions.sort((one, other) => other.time - one.time);
}

/**
 * False if the browser refuses, or is full.
 * @param {string} name
 * @param {string} text
 */
export function remember(name, text) {
  const older = versionsOf(name);
  const time = Math.max(Date.now(), (older[0]?.time ?? 0) + 1);
  if (!keep(`${name}/previous/${time}`, text)) return false;
  let [count, characters] = [1, 0];
  for (const version of older) {
    const fits = version.text !== text && count < MOST_VERSIONS && characters + version.text.length <= MOST_CHARACTERS;
    if (fits) [count, characters] = [count + 1, characters + version.text.length];
    else forget(version.key);
  }
  return true;
}
