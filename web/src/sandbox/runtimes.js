// What runs each language.

import { download, keptFiles, unpacked } from "./downloads.js";
import { Builder } from "./native/builder.js";
import nativeWorker from "./native/worker.js?worker&url";
import nodeWorker from "./node/worker.js?worker&url";
import { Pool } from "./pool.js";
import pythonWorker from "./python/worker.js?worker&url";

/** @import { OnDownload } from "./downloads.js" */

/** Every browser there is Safari underneath. An iPad calls itself a Mac. */
const isIos = /iPhone|iPad/.test(navigator.userAgent) || (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);
const gigabytes = /** @type {number} */ (Reflect.get(navigator, "deviceMemory") ?? Infinity);
/** A Python takes a few hundred megabytes, and a phone reports more cores than it has memory for. */
const LANES = matchMedia("(pointer: coarse)").matches ? 1 : Math.min(navigator.hardwareConcurrency, 4);

/** @type {(address: string, signal: AbortSignal) => Promise<string>} */
const script = async (address, signal) => (await download(address, signal)).text();

/**
 * @typedef {object} RuntimeKind
 * @property {string} name
 * @property {boolean} mayCrash whether it is known or likely to end the page in this browser
 * @property {(onDownload: OnDownload, signal: AbortSignal) => Promise<Pool | Builder>} load
 * @property {Pool | Builder} [loaded]
 * @property {WebAssembly.Module} [engine] one that can parse its language, if the site's own cannot
 */

/** @type {RuntimeKind} */
const CLANG = {
  name: "Clang",
  // It takes 500 MB, which is more than iOS is sure to give a page.
  mayCrash: isIos || gigabytes < 2,
  async load(onDownload, signal) {
    const pool = new Pool({ script: await script(nativeWorker, signal), supplies: {}, lanes: LANES, isCheap: true, keepsTime: true });
    const files = await keptFiles("clang", onDownload, signal);
    this.engine = await WebAssembly.compile(await unpacked(files["engine.bin"]));
    return new Builder(files, pool);
  },
};

/** @type {Record<string, RuntimeKind>} */
export const RUNTIMES = {
  py: {
    name: "Python",
    // iOS 18 takes Pyodide's use of wasm-gc, and then crashes. Other browsers there hide the version.
    mayCrash: isIos && Number(navigator.userAgent.match(/Version\/(\d+)/)?.[1] ?? 0) < 26,
    async load(onDownload, signal) {
      const supplies = await keptFiles("python", onDownload, signal);
      return new Pool({ script: await script(pythonWorker, signal), supplies, lanes: LANES, isCheap: false, keepsTime: true });
    },
  },
  js: {
    name: "JavaScript",
    mayCrash: false,
    // JavaScript has no memory limit but its process's, so a run must have that to itself.
    load: async (_, signal) => new Pool({ script: await script(nodeWorker, signal), supplies: {}, lanes: 1, isCheap: true, keepsTime: false }),
  },
  c: CLANG,
  cpp: CLANG,
};

/**
 * @param {string} extension
 * @param {OnDownload} onDownload
 * @param {AbortSignal} signal
 */
export async function clientFor(extension, onDownload, signal) {
  const runtime = RUNTIMES[extension];
  const loaded = runtime.loaded ?? (await runtime.load(onDownload, signal));
  return (runtime.loaded ??= loaded).client();
}
