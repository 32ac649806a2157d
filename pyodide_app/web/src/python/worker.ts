// The worker: Pyodide, and the `Session` that answers the page's requests.
import { expose } from "comlink";
import { unzipSync } from "fflate";
import type { PyodideAPI } from "pyodide";
import type { PyCallable } from "pyodide/ffi";
import { inflate, startPyodide } from "./boot";
import type { Parts } from "./protocol";

let pyodide: PyodideAPI;
let answer: PyCallable;
let packages: string;

function unpack(zip: Uint8Array): void {
  const made = new Set<string>();
  for (const [name, data] of Object.entries(unzipSync(zip))) {
    const path = `${packages}/${name}`;
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!made.has(folder)) pyodide.FS.mkdirTree(folder);
    made.add(folder);
    pyodide.FS.writeFile(path, data, { canOwn: true } as object);
  }
}

const api = {
  async boot(
    parts: Parts,
    root: string,
    identity: string,
    language: string,
    print: (text: string) => void,
  ) {
    const archives = Promise.all([inflate(parts.packages), inflate(parts.examples)]);
    const started = await startPyodide(parts, root, identity);
    pyodide = started.pyodide;
    packages = pyodide.runPython(
      "import sys; next(p for p in sys.path if p.endswith('site-packages'))",
    );
    (await archives).forEach(unpack);
    pyodide.runPython(
      "import importlib; importlib.invalidate_caches(); sys.dont_write_bytecode = True",
    );
    const { Session } = pyodide.pyimport("pyodide_app.bridge.session");
    answer = Session((text: string) => void print(text), language).answer.copy();
    started.keep();
  },

  async addPackages(part: Blob) {
    unpack(await inflate(part));
    pyodide.pyimport("pyodide_app.bridge.remainder").join(packages);
  },

  async addData(name: string, content: Blob) {
    pyodide.FS.mkdirTree(`${packages}/examples/data`);
    pyodide.FS.writeFile(
      `${packages}/examples/data/${name}`,
      new Uint8Array(await content.arrayBuffer()),
    );
  },

  /** Python fetches `upload` only if it has not read that file yet. */
  answer(request: string, upload?: Blob | string): string {
    if (upload === undefined) return answer(request);
    const read = () =>
      typeof upload === "string" ? upload : new FileReaderSync().readAsArrayBuffer(upload);
    return answer(request, read);
  },
};

declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

/** For tests and benchmarks, which read it from outside: the size of Python's heap in bytes. */
Object.assign(self, {
  heapSize: () => (pyodide as unknown as { _module: { HEAPU8: Uint8Array } })._module.HEAPU8.length,
});

export type Api = typeof api;
expose(api);
