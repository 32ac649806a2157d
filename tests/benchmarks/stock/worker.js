// The least that gives a numpy result from Pyodide and numpy's wheel as they are published.
import { loadPyodide } from "./pyodide.mjs";

const wheel = fetch("numpy.whl").then((response) => response.arrayBuffer());
const pyodide = await loadPyodide();
const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
pyodide.unpackArchive(await wheel, "zip", { extractDir });
postMessage(pyodide.runPython("import numpy; float(numpy.random.default_rng(0).random())"));
