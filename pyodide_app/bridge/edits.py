"""Importing `examples` with a reader's edits in place of some of its files."""

import linecache
import sys
from collections.abc import Mapping, Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import CodeType, ModuleType


def compiled(source: str, filename: str) -> CodeType:
    """Compile so that tracebacks show `filename` and quote these very lines."""
    linecache.cache[filename] = (len(source), None, source.splitlines(keepends=True), filename)
    return compile(source, filename, "exec", dont_inherit=True)


class _EditedLoader(SourceFileLoader):
    code: CodeType

    def get_code(self, fullname: str) -> CodeType:
        return self.code


class _EditFinder:
    def __init__(self, edits: Mapping[str, str]) -> None:
        self.edits = edits

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        for filename in self.edits.keys() & {f"{stem}.py", f"{stem}/__init__.py"}:
            if spec := PathFinder.find_spec(name, path):
                spec.loader = loader = _EditedLoader(name, str(spec.origin))
                loader.code = compiled(self.edits[filename], filename)
                return spec
        return None


def use_edits(edits: Mapping[str, str]) -> None:
    """From now on, import these sources, keyed by paths such as `examples/reservoir.py`.

    The algorithms and demos are forgotten, so that all of them see the edit. What demos are
    declared with stays, since results are recognised by those classes.
    """
    sys.meta_path[:] = [finder for finder in sys.meta_path if not isinstance(finder, _EditFinder)]
    sys.meta_path.insert(0, _EditFinder(edits))
    kept = ("examples.text", "examples.tables", "examples.demos.kit")
    for name in reversed([name for name in sys.modules if name.startswith("examples.")]):
        if name != "examples.demos" and not any(f"{name}.".startswith(f"{k}.") for k in kept):
            del sys.modules[name]
            package, _, child = name.rpartition(".")
            if package in sys.modules:
                vars(sys.modules[package]).pop(child, None)
