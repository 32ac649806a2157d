"""Runs in Pyodide: compiles /work's archives with pyodide-build, from the wheels in /work/inputs.

Bytecode belongs to one version of Python, so the browser's own must make it.
"""

import sys
from pathlib import Path

WORK = Path("/work")
sys.path += map(str, (WORK / "inputs").glob("*.whl"))

from pyodide_build.cli.py_compile import main  # noqa: E402

for archive in [*WORK.glob("*.zip"), *WORK.glob("*.whl")]:
    main([str(archive), "--silent", "--compression-level", "0"], standalone_mode=False)
