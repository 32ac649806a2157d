"""Runs in Pyodide: compiles /work's archives with pyodide-build, from the wheels in /work/inputs.

Bytecode belongs to one version of Python, so the browser's own must make it.
"""

import py_compile
import sys
from pathlib import Path
from typing import Any

WORK = Path("/work")
sys.path += map(str, (WORK / "inputs").glob("*.whl"))

from pyodide_build.cli.py_compile import main  # type: ignore[import-not-found]  # noqa: E402

compile_file = py_compile.compile


def without_docstrings(file: Any, **options: Any) -> Any:
    """pyodide-build has no flag for this. Pyodide reads its own docstrings, so they stay."""
    keep = str(options.get("dfile", "")).startswith(("pyodide/", "_pyodide/"))
    options["optimize"] = 0 if keep else 2
    return compile_file(file, **options)


py_compile.compile = without_docstrings  # type: ignore[assignment]

for archive in [*WORK.glob("*.zip"), *WORK.glob("*.whl")]:
    main([str(archive), "--silent", "--compression-level", "0"], standalone_mode=False)
