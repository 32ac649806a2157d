"""What a piece of Python imports, read from its source without running it."""

import ast
import os
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

from pyodide_app.paths import EXAMPLES, ROOT

OURS = ("examples", "pyodide_app")

# numpy imports these when they are first touched, as in `np.fft.rfft`.
LAZY_NUMPY = {"fft", "ma", "polynomial", "random"}


@lru_cache(maxsize=2048)
def imported_names(source: str) -> frozenset[str]:
    """Dotted names that may be modules. `from a import b` gives both `a` and `a.b`."""
    names = set()
    try:
        tree = ast.parse(source)
    except SyntaxError:
        return frozenset()  # Running it will report the mistake, with its line.
    for node in ast.walk(tree):
        match node:
            case ast.Import(names=aliases):
                names |= {alias.name for alias in aliases}
            case ast.ImportFrom(module=str(module), names=aliases):
                names |= {module, *(f"{module}.{alias.name}" for alias in aliases)}
            case ast.Attribute(value=ast.Name(id="np"), attr=part) if part in LAZY_NUMPY:
                names.add(f"numpy.{part}")
    return frozenset(names)


def files_of(name: str) -> list[Path]:
    """The files of ours that importing `name` runs, its packages' included."""
    parts = name.split(".")
    if parts[0] not in OURS:
        return []
    # A build asks this thousands of times, and strings are far quicker than `Path`s.
    stems = ["/".join([str(ROOT), *parts[:length]]) for length in range(1, len(parts) + 1)]
    candidates = [stem + ending for stem in stems for ending in ("/__init__.py", ".py")]
    return [Path(file) for file in candidates if os.path.isfile(file)]  # noqa: PTH113


def dependencies(source: str) -> list[Path]:
    """Every module of ours that the source reaches, and each data file that one of them names."""
    texts: dict[Path, str] = {}
    waiting, seen = set(imported_names(source)), set()
    while waiting:
        name = waiting.pop()
        seen.add(name)
        for file in set(files_of(name)) - texts.keys():
            texts[file] = file.read_text(encoding="utf-8")
            waiting |= imported_names(texts[file]) - seen
    everything = source + "".join(texts.values())
    data = [file for file in (EXAMPLES / "data").glob("*.*") if file.name in everything]
    return sorted([*texts, *data])


def outside_imports(files: Iterable[Path]) -> list[str]:
    """The names that these files import from numpy, the standard library and elsewhere."""
    names = {name for file in files for name in imported_names(file.read_text(encoding="utf-8"))}
    return sorted(name for name in names if name.split(".")[0] not in OURS)
