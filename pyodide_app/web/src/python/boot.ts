// Starting Pyodide from parts that the page has downloaded, so that no media type matters.
import { type Lockfile, type PyodideConfig, loadPyodide } from "pyodide";
import { info } from "pyodide/pyodide-lock.json";
import { filesIn, inflated, write } from "./archives";
import type { Parts } from "./protocol";
import { type Emscripten, link, withSnapshot } from "./snapshot";

export const PACKAGES = `/lib/python${info.python.replace(/\.\d+$/, "")}/site-packages`;

/** numpy's and our files, with the shared libraries among them compiled. */
async function packages(parts: Parts) {
  const archives = await Promise.all([filesIn(parts.packages), filesIn(parts.examples)]);
  const files = { ...archives[0], ...archives[1] };
  const compiling = Object.keys(files)
    .filter((name) => name.endsWith(".so"))
    .map(async (name): Promise<[string, WebAssembly.Module]> => [
      `${PACKAGES}/${name}`,
      await WebAssembly.compile(files[name] as Uint8Array<ArrayBuffer>),
    ]);
  return { files, libraries: await Promise.all(compiling) };
}

export async function startPyodide(parts: Parts, root: string, identity: string) {
  let refuse: (reason: unknown) => void;
  const refused = new Promise<never>((_, reject) => (refuse = reject));
  const wasm = WebAssembly.compileStreaming(inflated(parts.wasm, "application/wasm"));
  const glue = inflated(parts.glue, "text/javascript")
    .blob()
    .then((blob) => import(URL.createObjectURL(blob)));
  const stdlib = inflated(parts.stdlib).blob().then(URL.createObjectURL);
  const installing = packages(parts);
  for (const step of [wasm, glue, stdlib, installing]) step.catch((error) => refuse(error));

  // Pyodide insists on fetching and compiling its wasm by name, and only logs a failure to do so.
  const [realFetch, realInstantiate] = [fetch, WebAssembly.instantiateStreaming];
  self.fetch = (url, options) =>
    `${url}`.endsWith("pyodide.asm.wasm")
      ? Promise.resolve(new Response())
      : realFetch(url, options);
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const module = await wasm;
    const instance = WebAssembly.instantiate(module, imports);
    instance.catch(refuse);
    return { module, instance: await instance };
  };

  const load = async (options: object, prepare?: (runtime: Emscripten) => void) => {
    let runtime: Emscripten;
    const { default: create } = await glue;
    const config: PyodideConfig = {
      indexURL: root,
      packageBaseUrl: root,
      stdLibURL: await stdlib,
      lockFileContents: { info, packages: {} } as Lockfile,
      stdin: () => null,
      // Emscripten builds its runtime on the settings that it is given.
      createPyodideModule: (settings) => create((runtime = settings as unknown as Emscripten)),
      fsInit: (disk) =>
        installing
          .then(({ files, libraries }) => {
            write(disk, PACKAGES, files);
            link(runtime, libraries);
            prepare?.(runtime);
          })
          .catch(refuse),
    };
    return loadPyodide({ ...config, ...options });
  };
  try {
    return await Promise.race([withSnapshot(load, root, identity), refused]);
  } finally {
    [self.fetch, WebAssembly.instantiateStreaming] = [realFetch, realInstantiate];
  }
}
