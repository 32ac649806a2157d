// Opening the runtime's gzipped parts, and putting their files where Python looks.
import { type Unzipped, unzipSync } from "fflate";
import type { PyodideAPI } from "pyodide";

export const inflated = (part: Blob, type = "") =>
  new Response(part.stream().pipeThrough(new DecompressionStream("gzip")), {
    headers: { "Content-Type": type },
  });

export async function filesIn(part: Blob): Promise<Unzipped> {
  return unzipSync(new Uint8Array(await inflated(part).arrayBuffer()));
}

export function write(disk: PyodideAPI["FS"], folder: string, files: Unzipped): void {
  const made = new Set<string>();
  for (const [name, data] of Object.entries(files)) {
    const path = `${folder}/${name}`;
    const parent = path.slice(0, path.lastIndexOf("/"));
    if (!made.has(parent)) disk.mkdirTree(parent);
    made.add(parent);
    disk.writeFile(path, data, { canOwn: true } as object);
  }
}
