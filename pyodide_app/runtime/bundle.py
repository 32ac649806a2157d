"""The runtime: fetched, compiled to bytecode, and cut into what demos need and the rest."""

import gzip
import io
import json
import shutil
import zipfile
from collections.abc import Mapping
from pathlib import Path

from pyodide_app import tools
from pyodide_app.cache import cached_folder, digest
from pyodide_app.client import npm_packages
from pyodide_app.paths import EXAMPLES, PACKAGE, ROOT
from pyodide_app.runtime.imports import outside_imports

HERE = Path(__file__).parent
PINS = HERE / "wheels.txt"
BROWSER_PYTHON = ["--python-version", "3.14", "--platform", "pyemscripten_2026_0_wasm32"]
SHIPPED_WHEELS = ("numpy", "charset_normalizer")

# Of no use without a compiler or a test runner.
DEAD_FOLDERS = {"tests", "include", "_examples", "_pyinstaller", "pkgconfig"}
DEAD_SUFFIXES = (".pyi", ".pxd", ".a", ".h", ".c", ".typed")

# These load their own modules by name, at run time.
KEPT_WHOLE = ("encodings/", "importlib/", "pyodide/", "_pyodide/", "charset_normalizer/")

Archive = Mapping[str, bytes]


def pyodide_folder() -> Path:
    return npm_packages() / "node_modules" / "pyodide"


def wheels() -> Path:
    """A folder of the pinned wheels, as published."""

    def fetch(folder: Path) -> None:
        tools.log.info("Fetching numpy for WebAssembly and pyodide-build with pip")
        options = ["--no-deps", "--only-binary=:all:", "--require-hashes", *BROWSER_PYTHON]
        tools.python(
            ["-m", "pip", "download", *options, "-r", PINS, "-d", folder], "fetch the wheels"
        )

    return cached_folder(f"wheels-{digest(PINS)}", fetch)


def in_pyodide(script: str, folder: Path, purpose: str, given: object) -> None:
    """Run one of the scripts beside this file in Pyodide under Node, with `folder` as /work."""
    arguments = [HERE / "in_pyodide.mjs", pyodide_folder(), HERE / script, folder]
    tools.run([tools.node(), *arguments], purpose, given=json.dumps(given))


def bytecode() -> Path:
    """A folder with `stdlib.zip` and the shipped wheels, compiled by the browser's own Python."""

    def make(folder: Path) -> None:
        inputs = folder / "inputs"
        shutil.copytree(wheels(), inputs)
        tools.log.info("Compiling Python and numpy to bytecode (once, about half a minute)")
        shutil.copyfile(pyodide_folder() / "python_stdlib.zip", folder / "stdlib.zip")
        for name in SHIPPED_WHEELS:
            wheel = next(inputs.glob(f"{name}-*.whl"))
            useful = {path: data for path, data in unzip(wheel).items() if not is_dead(path)}
            (folder / wheel.name).write_bytes(zipped(useful))
            wheel.unlink()
        in_pyodide("compile.py", folder, "compile the runtime", None)
        shutil.rmtree(inputs)

    versions = PINS, pyodide_folder() / "package.json"
    recipe = digest(*versions, HERE / "compile.py", *sorted(DEAD_FOLDERS), *DEAD_SUFFIXES)
    return cached_folder(f"bytecode-{recipe}", make)


def is_dead(path: str) -> bool:
    return path.endswith(DEAD_SUFFIXES) or not DEAD_FOLDERS.isdisjoint(path.split("/"))


def runtime() -> Path:
    """A folder of the runtime's parts.

    The parts are gzipped here because many static hosts would send them as they are.
    """
    wanted, compiled = outside_imports(our_sources()), bytecode()

    def make(folder: Path) -> None:
        tools.log.info("Cutting the runtime to the modules that the demos import")
        stdlib = unzip(compiled / "stdlib.zip")
        packages = {
            k: v for wheel in sorted(compiled.glob("*.whl")) for k, v in unzip(wheel).items()
        }
        (folder / "packages.zip").write_bytes(zipped(packages))
        in_pyodide("survey.py", folder, "list the modules that the demos import", wanted)
        (folder / "packages.zip").unlink()
        loaded = set(json.loads((folder / "loaded.json").read_bytes()))

        core_stdlib, core_packages = (
            {k: v for k, v in files.items() if module_of(k) in loaded or k.startswith(KEPT_WHOLE)}
            for files in (stdlib, packages)
        )
        parts = {
            "wasm": (pyodide_folder() / "pyodide.asm.wasm").read_bytes(),
            "glue": (pyodide_folder() / "pyodide.asm.mjs").read_bytes(),
            "stdlib": zipped(core_stdlib),
            "packages": zipped(core_packages),
            "rest": zipped(
                {k: v for k, v in packages.items() if k not in core_packages}
                | {k: v for k, v in stdlib.items() if k not in core_stdlib}
            ),
        }
        for name, data in parts.items():
            (folder / f"{name}.bin").write_bytes(gzipped(data))

    recipe = digest(compiled.name, Path(__file__), HERE / "survey.py", *wanted)
    return cached_folder(f"runtime-{recipe}", make)


def module_of(path: str) -> str:
    """`numpy/fft/__init__.pyc` is `numpy.fft`, and `a/b.cpython-314-wasm32.so` is `a.b`."""
    return path.split(".")[0].removesuffix("/__init__").replace("/", ".")


def our_sources() -> list[Path]:
    """The Python of ours that runs in the browser."""
    examples = [f for f in EXAMPLES.rglob("*.py") if EXAMPLES / "replication" not in f.parents]
    return sorted([*examples, PACKAGE / "__init__.py", *(PACKAGE / "bridge").glob("*.py")])


def our_archive() -> bytes:
    """`our_sources` as one gzipped part. They stay source, for tracebacks and for editing."""
    return gzipped(zipped({f.relative_to(ROOT).as_posix(): f.read_bytes() for f in our_sources()}))


def unzip(path: Path) -> Archive:
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def zipped(files: Archive) -> bytes:
    """An uncompressed zip with no dates, so that equal contents give equal bytes."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name])
    return buffer.getvalue()


def gzipped(data: bytes) -> bytes:
    return gzip.compress(data, mtime=0)
