"""Joining the rest of the standard library to the part that Python started with."""

import importlib
import sys
from pathlib import Path


def join(folder: str) -> None:
    """Let a package that began in the first archive find its other modules in `folder`."""
    importlib.invalidate_caches()
    tops = [top for top in Path(folder).iterdir() if top.name in sys.stdlib_module_names]
    for package in sorted(part for top in tops for part in [top, *top.rglob("*")]):
        name = ".".join(package.relative_to(folder).parts)
        if package.is_dir() and not (package / "__init__.pyc").exists():
            importlib.import_module(name).__path__.append(str(package))
