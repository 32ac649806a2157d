// The worker: Pyodide, and the `Session` that answers the page's requests.
import { expose } from "comlink";
import type { PyodideAPI } from "pyodide";
import type { PyCallable } from "pyodide/ffi";
import { filesIn, write } from "./archives";
import { PACKAGES, startPyodide } from "./boot";
import type { Parts } from "./protocol";

let pyodide: PyodideAPI;
let answer: PyCallable;

const api = {
  async boot(
    parts: Parts,
    root: string,
    identity: string,
    language: string,
    print: (text: string) => void,
  ) {
    const started = await startPyodide(parts, root, identity);
    pyodide = started.pyodide;
    const { Session } = pyodide.pyimport("pyodide_app.bridge.session");
    answer = Session((text: string) => void print(text), language).answer.copy();
    started.keep();
  },

  async addPackages(part: Blob) {
    write(pyodide.FS, PACKAGES, await filesIn(part));
    pyodide.pyimport("pyodide_app.bridge.remainder").join(PACKAGES);
  },

  async addData(name: string, content: Blob) {
    const bytes = new Uint8Array(await content.arrayBuffer());
    write(pyodide.FS, `${PACKAGES}/examples/data`, { [name]: bytes });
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
