"""Slow steps, done once and kept under a hash of whatever they depend on."""

import hashlib
import json
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import Any

from filelock import FileLock

from pyodide_app.paths import CACHE


def digest(*parts: Path | str | bytes) -> str:
    """A short hash of texts, bytes and the contents of files."""
    whole = hashlib.sha256()
    for part in parts:
        if isinstance(part, Path):
            part = part.read_bytes()
        whole.update(hashlib.sha256(part.encode() if isinstance(part, str) else part).digest())
    return whole.hexdigest()[:16]


def cached_folder(name: str, make: Callable[[Path], object], inside: Path = CACHE) -> Path:
    """The folder `name`, which `make` fills the first time.

    It is filled under another name and then renamed, so it is either whole or absent however a
    build ends.
    """
    folder = inside / name
    if not folder.exists():
        draft = folder.with_name(folder.name + ".draft")
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.with_name(folder.name + ".lock")):
            if not folder.exists():
                shutil.rmtree(draft, ignore_errors=True)
                draft.mkdir()
                make(draft)
                draft.rename(folder)
    return folder


def cached_value(name: str, compute: Callable[[], Any]) -> Any:
    """What `compute` returned the first time, kept as JSON."""

    def make(folder: Path) -> None:
        (folder / "value.json").write_text(json.dumps(compute()), encoding="utf-8")

    return json.loads((cached_folder(name, make) / "value.json").read_bytes())
