// Starting Pyodide from parts that the page has downloaded, so that no media type matters.
import { type Lockfile, loadPyodide } from "pyodide";
import { info } from "pyodide/pyodide-lock.json";
import type { Parts } from "./protocol";
import { withSnapshot } from "./snapshot";

const unzipped = (part: Blob, type = "") =>
  new Response(part.stream().pipeThrough(new DecompressionStream("gzip")), {
    headers: { "Content-Type": type },
  });

export async function inflate(part: Blob): Promise<Uint8Array> {
  return new Uint8Array(await unzipped(part).arrayBuffer());
}

export async function startPyodide(parts: Parts, root: string, identity: string) {
  const wasm = WebAssembly.compileStreaming(unzipped(parts.wasm, "application/wasm"));
  const glue = unzipped(parts.glue, "text/javascript").blob();
  const [stdlib, module, { default: createPyodideModule }] = await Promise.all([
    unzipped(parts.stdlib).blob(),
    wasm,
    glue.then((blob) => import(URL.createObjectURL(blob))),
  ]);

  // Pyodide insists on fetching and compiling its wasm by name, and only logs a failure to do so.
  const [realFetch, realInstantiate] = [fetch, WebAssembly.instantiateStreaming];
  self.fetch = (url, options) =>
    `${url}`.endsWith("pyodide.asm.wasm")
      ? Promise.resolve(new Response())
      : realFetch(url, options);
  const refused = new Promise<never>((_, reject) => {
    WebAssembly.instantiateStreaming = async (_, imports) => {
      const instance = WebAssembly.instantiate(module, imports);
      instance.catch(reject);
      return { module, instance: await instance };
    };
  });

  const config = {
    indexURL: root,
    packageBaseUrl: root,
    stdLibURL: URL.createObjectURL(stdlib),
    lockFileContents: { info, packages: {} } as Lockfile,
    createPyodideModule,
    stdin: () => null,
  };
  try {
    const load = (extra: object) => Promise.race([loadPyodide({ ...config, ...extra }), refused]);
    return await withSnapshot(load, JSON.parse(await parts.preload.text()), root, identity);
  } finally {
    [self.fetch, WebAssembly.instantiateStreaming] = [realFetch, realInstantiate];
  }
}
