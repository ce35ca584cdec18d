// What the browser keeps. The keys and their values are a promise: see docs/compatibility.md.

const PREFIX = "gridwise/1/";

/** @param {string} name */
export function kept(name) {
  try {
    return localStorage.getItem(PREFIX + name);
  } catch {
    return null;
  }
}

/**
 * False if the browser refuses, or is full.
 * @param {string} name
 * @param {string} text
 */
export function keep(name, text) {
  try {
    localStorage.setItem(PREFIX + name, text);
    return true;
  } catch {
    return false;
  }
}

/** @param {string} name */
export const forget = (name) => localStorage.removeItem(PREFIX + name);

/**
 * Every name that starts with `start`.
 * @param {string} start
 */
export function namesFrom(start) {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + start)).map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

let hasAsked = false;

/** Asks the browser not to clear what is kept when the site is idle. Firefox shows the question, so it is put once. */
export function askToPersist() {
  if (!hasAsked) navigator.storage?.persist().catch(() => {});
  hasAsked = true;
}

/**
 * @param {string} name
 * @param {(text: string) => void} take what another tab keeps under `name`
 */
export function follow(name, take) {
  const reread = () => {
    const text = kept(name);
    if (text !== null) take(text);
  };
  addEventListener("storage", ({ key }) => key === PREFIX + name && reread());
  // A page that Back restores has heard nothing meanwhile.
  addEventListener("pageshow", ({ persisted }) => persisted && reread());
}
