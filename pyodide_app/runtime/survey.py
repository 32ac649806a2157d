"""Runs in Pyodide: imports the names on standard input and records every module that they load."""

import contextlib
import importlib
import json
import sys
import sysconfig
from pathlib import Path

WORK = Path("/work")

# numpy imports these from inside functions such as `unique` and `median`. Python and Pyodide
# import the others to report an error.
IMPORTED_LATE = ["numpy.ma", "numpy.rec", "numpy.strings", "traceback", "_colorize", "_strptime"]

importlib.import_module("shutil").unpack_archive(
    WORK / "packages.zip", sysconfig.get_path("purelib")
)
importlib.invalidate_caches()

for name in [*json.load(sys.stdin), *IMPORTED_LATE]:
    with contextlib.suppress(ModuleNotFoundError):  # Some names are functions, not modules.
        importlib.import_module(name)
(WORK / "loaded.json").write_text(json.dumps(sorted(sys.modules)))
