// A snapshot of a freshly started Python, made in this browser and kept for its later pages.
// Pyodide's interface for this is private, and this module alone uses it: check it when the pinned
// version changes. numpy is imported afterwards, since a snapshot cannot hold shared libraries.
import type { PyodideAPI } from "pyodide";
import { openCache } from "../offline/caches";

type Load = (options: object) => Promise<PyodideAPI>;

const NOTHING_TO_KEEP = () => {};

/** `keep` stores a new snapshot. Call it once the urgent work is done. */
export async function withSnapshot(load: Load, preload: string[], root: string, identity: string) {
  const cache = await openCache(root, "snapshot");
  if (!cache) return { pyodide: await load({}), keep: NOTHING_TO_KEEP };

  const key = `${root}snapshot/${identity}`;
  try {
    const stored = await cache.match(key);
    if (stored) {
      const pyodide = await load({ _loadSnapshot: stored.arrayBuffer() });
      pyodide.runPython("import random; random.seed()");
      return { pyodide, keep: NOTHING_TO_KEEP };
    }
  } catch {
    // A snapshot that will not load is replaced below.
  }

  const pyodide = await load({ _makeSnapshot: true });
  pyodide.runPython(`for name in ${JSON.stringify(preload)}: __import__(name)`);
  const snapshot = (
    pyodide as unknown as { makeMemorySnapshot(): Uint8Array<ArrayBuffer> }
  ).makeMemorySnapshot();
  const store = async () => {
    for (const old of await cache.keys()) await cache.delete(old);
    await cache.put(key, new Response(snapshot));
  };
  return { pyodide, keep: () => void store().catch(NOTHING_TO_KEEP) };
}
