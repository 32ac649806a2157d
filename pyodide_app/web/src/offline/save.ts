// Fetching one whole deployment. The page does this on request, and the service worker on updates.
import { ASSETS, openCache } from "./caches";

/** What `pyodide_app/pages/offline.py` writes. */
export interface Manifest {
  version: string;
  files: { url: string; size: number; integrity: string }[];
}

const AT_ONCE = 4;

async function fetchFresh(url: string, options: RequestInit = {}): Promise<Response> {
  const response = await fetch(url, { cache: "no-store", ...options });
  if (!response.ok) throw new Error(`${url}: HTTP ${response.status}`);
  return response;
}

export async function fetchManifest(root: string): Promise<Manifest> {
  return (await fetchFresh(`${root}offline.json`)).json();
}

export async function saveSite(
  root: string,
  manifest: Manifest,
  progress = (bytes: number) => void bytes,
) {
  const assets = await openCache(root, "assets");
  const saved = await openCache(root, `saved:${manifest.version}`);
  if (!assets || !saved) throw new Error("Storage is unavailable");
  const waiting = [...manifest.files];
  let done = 0;
  const work = async () => {
    for (let file; (file = waiting.pop()); progress((done += file.size))) {
      const url = new URL(file.url.replace(/(^|\/)index\.html$/, "$1"), root).href;
      const cache = file.url.startsWith(ASSETS) ? assets : saved;
      if (await cache.match(url, { ignoreVary: true })) continue;
      // Some hosts add to pages as they send them, so only other files are held to their hash.
      const integrity = file.url.endsWith(".html") ? undefined : file.integrity;
      const response = await fetchFresh(url, { integrity });
      await cache.put(url, new Response(response.body, response)); // Forgets any redirect.
    }
  };
  const workers = Array.from({ length: AT_ONCE }, work);
  await Promise.all(workers).finally(() => {
    waiting.splice(0);
    return Promise.allSettled(workers); // No progress may be reported after a failure.
  });
  if ((await fetchManifest(root)).version !== manifest.version) {
    throw new Error("The site was updated meanwhile");
  }
  await saved.put(`${root}offline.json`, Response.json(manifest));
}
