// An editor whose text the browser keeps, with its earlier versions.

import { Editor } from "./editor.js";
import { words } from "./locale.js";
import { askToPersist, follow, keep, kept } from "./storage.js";
import { remember, versionsOf } from "./versions.js";

/**
 * @typedef {object} Shelf where a text is kept
 * @property {string} name
 * @property {string[]} stock texts that a button makes again, so they are never worth remembering. The first is shown until one is kept
 * @property {string} [extension] of its language
 */

/** @type {Map<string, Draft>} */
const own = new Map();
/** @type {Map<string, Draft>} */
const borrowed = new Map();

/**
 * The same one each time, so that Undo outlives a change of screen.
 * @param {Shelf} shelf
 */
export function draftOf(shelf) {
  return own.get(shelf.name) ?? new Draft(shelf, kept(shelf.name) ?? shelf.stock[0]).own();
}

/**
 * Shows a link's text, and leaves the shelf alone until the learner changes that text.
 * @param {Shelf} shelf
 * @param {string} text
 */
export function borrowedDraft(shelf, text) {
  const last = borrowed.get(shelf.name);
  const draft = last && !last.isOwn && last.text === text ? last : new Draft(shelf, text);
  borrowed.set(shelf.name, draft);
  return draft;
}

export class Draft extends Editor {
  onChange = () => {};
  /** Whether the browser has taken every change. */
  isKept = true;

  /**
   * @param {Shelf} shelf
   * @param {string} text
   */
  constructor({ name, stock, extension }, text) {
    super(text, extension);
    this.name = name;
    this.stock = new Set(stock);
    addEventListener("beforeunload", (event) => this.isKept || event.preventDefault());
  }

  get isOwn() {
    return own.get(this.name) === this;
  }

  own() {
    own.set(this.name, this);
    follow(this.name, (text) => this.mirror(text));
    return this;
  }

  /** @param {boolean} isLocal */
  changed(isLocal) {
    if (isLocal) {
      askToPersist();
      if (!this.isOwn && this.#remember(this.#shelved)) this.own();
      this.isKept = this.isOwn && keep(this.name, this.text);
    }
    this.onChange();
  }

  /**
   * What it can go back to, the newest first.
   * @returns {import("./versions.js").Version[]}
   */
  get earlier() {
    const shelved = this.isOwn ? [] : [{ text: this.#shelved, time: 0 }];
    const current = this.text;
    return [...shelved, ...versionsOf(this.name)].filter(({ text }) => text !== current && this.#isWork(text));
  }

  /**
   * Replaces it, and keeps the old text among the earlier versions.
   * @param {string} text
   */
  supersede(text) {
    const isUntouchedLink = !this.isOwn && this.isKept;
    if (text === this.text) return;
    if (isUntouchedLink || this.#remember(this.text) || confirm(words["replace-unkept"])) this.replace(text);
  }

  get #shelved() {
    return own.get(this.name)?.text ?? kept(this.name) ?? "";
  }

  /** @param {string} text */
  #isWork(text) {
    return text.trim() !== "" && !this.stock.has(text);
  }

  /** @param {string} text */
  #remember(text) {
    return !this.#isWork(text) || remember(this.name, text);
  }
}
