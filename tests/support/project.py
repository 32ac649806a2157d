"""Building the wiki, or a copy of it that a test may change."""

import os
import shutil
import subprocess
import sys

from pyodide_app.paths import CACHE, ROOT

MLWIKI = [shutil.which("mlwiki", path=os.path.dirname(sys.executable))]  # noqa: PTH120
SHARED_CACHE = os.environ | {"MLWIKI_CACHE": str(CACHE)}


def mlwiki(*arguments, cwd=ROOT, check=True, env=SHARED_CACHE):
    command = [*MLWIKI, *map(str, arguments)]
    done = subprocess.run(command, cwd=cwd, env=env, capture_output=True, encoding="utf-8")
    assert not (check and done.returncode), done.stdout + done.stderr
    return done


def copy_project(folder):
    """Everything that a checkout needs to build. Run from there, `mlwiki` uses that copy."""
    generated = shutil.ignore_patterns("node_modules", "__pycache__")
    for name in ("docs", "examples", "pyodide_app"):
        shutil.copytree(ROOT / name, folder / name, ignore=generated)
    for name in ("mkdocs.yml", "pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, folder)
    return folder


def replace_in(file, old, new):
    text = file.read_text(encoding="utf-8")
    assert old in text
    file.write_text(text.replace(old, new), encoding="utf-8")
