// A worker's side of sandbox.js.

/** @import { End, Order, Outcome } from "../engine/types.js" */

/**
 * Runs one order, and calls `begin` as its time starts.
 * @typedef {(order: Order, begin: () => void) => Promise<{end: End, streams: Streams, isSpent?: boolean}>} Interpreter
 */

/** How much of standard error is kept from its start, where a trace is, and from its end, where a crash is. */
const HEAD = 512 << 10;
const TAIL = 8 << 10;

/** The words for the end of the stack in Chromium and Safari, and in Firefox. */
export const OVERFLOW = /call stack size|too much recursion/;

/** What one run prints. */
export class Streams {
  answer = "";
  /** A function's answer is what it returns. */
  printed = "";
  #head = "";
  #tail = "";

  /** @param {Order} order */
  constructor(order) {
    this.order = order;
  }

  /**
   * False once that is too much.
   * @param {string} text
   */
  print(text) {
    if (!this.order.isFunction) this.answer += text;
    else if (this.printed.length < HEAD) this.printed += text.slice(0, HEAD);
    return this.answer.length <= this.order.limits.output;
  }

  /** @param {string} text */
  complain(text) {
    if (this.#head.length < HEAD) this.#head += text.slice(0, HEAD);
    else this.#tail = (this.#tail + text).slice(-TAIL);
  }

  get stderr() {
    // The checker knows this mark as its `OMISSION`.
    return this.#tail ? `${this.#head}\n[...]\n${this.#tail}` : this.#head;
  }
}

/** @param {(supplies: any) => Promise<Interpreter>} start */
export function serve(start) {
  const now = performance.now.bind(performance);
  /**
   * @param {MessagePort} port
   * @param {Interpreter} interpret
   * @param {Order} order
   */
  const carryOut = async (port, interpret, order) => {
    let began = 0;
    const { end, streams, isSpent } = await interpret(order, () => {
      port.postMessage(true);
      began = now();
    });
    const [answer, printed, stderr] = [streams.answer.slice(0, order.limits.output), streams.printed, streams.stderr].map((text) => text.toWellFormed());
    /** @type {Outcome} */
    const outcome = { ...end, answer, printed, stderr, isSpent, milliseconds: Math.round(now() - began) };
    port.postMessage({ outcome });
  };
  /** @param {MessagePort} port */
  const listen = (port) => {
    /** @param {unknown} error */
    const fail = (error) => port.postMessage({ failure: String(error) });
    /** @param {Interpreter} interpret */
    const takeOrders = (interpret) => {
      port.onmessage = ({ data }) => carryOut(port, interpret, data).catch(fail);
      port.postMessage(true);
    };
    port.onmessage = ({ data }) => start(data).then(takeOrders, fail);
  };
  addEventListener("message", ({ ports }) => listen(ports[0]), { once: true });
}
