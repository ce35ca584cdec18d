// Fetches what a sandbox needs, since it can fetch nothing itself, and keeps the large parts.

/** @typedef {(done: number, total: number) => void} OnDownload in bytes */

export class DownloadError extends Error {}

/**
 * The files of one of the site's folders, by name.
 * @param {keyof typeof DOWNLOADS} folder
 * @param {OnDownload} onDownload
 * @param {AbortSignal} signal
 * @returns {Promise<Record<string, Blob>>}
 */
export async function keptFiles(folder, onDownload, signal) {
  const cache = await globalThis.caches?.open(`gridwise ${folder} ${location.pathname}`).catch(() => undefined);
  const total = DOWNLOADS[folder].reduce((sum, { size }) => sum + size, 0);
  let done = 0;
  /** @param {{name: string, size: number, version: string}} file */
  const file = async ({ name, size, version }) => {
    const address = `${folder}/${name}?${version}`;
    const kept = await cache?.match(address);
    if (kept) return ((done += size), [name, await kept.blob()]);
    const blob = await download(address, signal, (bytes) => onDownload((done += bytes), total));
    if (blob.size !== size) throw new DownloadError();
    await cache?.delete(address, { ignoreSearch: true });
    // A full disk costs only another download.
    await cache?.put(address, new Response(blob)).catch(() => {});
    return [name, blob];
  };
  return Object.fromEntries(await Promise.all(DOWNLOADS[folder].map(file)));
}

/**
 * @param {string} address
 * @param {AbortSignal} signal
 * @param {(bytes: number) => void} onMore
 */
export async function download(address, signal, onMore = () => {}) {
  const counter = new TransformStream({
    transform(chunk, stream) {
      onMore(chunk.length);
      stream.enqueue(chunk);
    },
  });
  try {
    const { body, ok, statusText } = await fetch(address, { signal });
    if (!ok) throw new Error(statusText);
    return await new Response(body?.pipeThrough(counter)).blob();
  } catch (cause) {
    throw new DownloadError(address, { cause });
  }
}

/** @param {Blob} packed with gzip */
export const unpacked = (packed) => new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
