// Where the site is, as the part of its address that no server sees. Links are a promise.

export const PROBLEMS = ["2048", "12094", "fill", "pandemic"];
export const SECTIONS = ["read", "check", "watch"];

/**
 * @typedef {object} Route
 * @property {string} [problem] none on the first screen
 * @property {string} section
 * @property {URLSearchParams} details
 */

/** @returns {Route} */
export function currentRoute() {
  const [, problem, section, details] = location.hash.match(/^#\/([^/?]*)\/?([^?]*)\??(.*)/s) ?? [];
  return {
    problem: PROBLEMS.find((known) => known === problem),
    section: SECTIONS.includes(section) ? section : SECTIONS[0],
    details: new URLSearchParams(details),
  };
}

/**
 * @param {string} problem
 * @param {string} section
 * @param {Record<string, string>} details
 */
export function linkTo(problem, section, details = {}) {
  const query = String(new URLSearchParams(details));
  return `#/${problem}/${section}${query && "?"}${query}`;
}

/** @param {string} problem */
export const isSlide = (problem) => problem === "2048" || problem === "12094";

/**
 * Changes what a reload shows, and not the screen. Safari refuses a page that does so too often.
 * @param {string} link
 */
export function settleAt(link) {
  if (location.hash !== link) history.replaceState(null, "", link);
}
