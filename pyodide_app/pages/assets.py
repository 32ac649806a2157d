"""The files that both languages share. A name holds its file's hash, so it is never stale."""

import json
import shutil
from pathlib import Path
from typing import Any

from pyodide_app.cache import digest
from pyodide_app.client import bundled_client
from pyodide_app.runtime import bundle

FOLDER = "assets/mlwiki"
RUNTIME_PARTS = ("wasm", "glue", "stdlib", "packages", "rest")


class Assets:
    def __init__(self) -> None:
        self.client = bundled_client()
        self.names: dict[str, str] = json.loads((self.client / "names.json").read_bytes())
        self.files: dict[str, bytes] = {}
        runtime = bundle.runtime()
        parts = {part: (runtime / f"{part}.bin").read_bytes() for part in RUNTIME_PARTS}
        parts["examples"] = bundle.our_archive()
        # `.bin` is a name that hosts send untouched and that firewalls let through.
        self.runtime = {part: self.add(f"{part}.bin", data) for part, data in parts.items()}

    def add(self, name: str, data: bytes) -> dict[str, Any]:
        """Add a file, and describe it as the web client's `download` expects."""
        stem, _, suffix = name.rpartition(".")
        hashed = f"{stem}-{digest(data)}.{suffix}"
        self.files[hashed] = data
        return {"file": hashed, "size": len(data)}

    def add_json(self, stem: str, value: Any) -> dict[str, Any]:
        text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
        return self.add(f"{stem}.json", text.encode())

    def write(self, site: Path) -> None:
        shutil.copytree(self.client / "assets", site / FOLDER, dirs_exist_ok=True)
        for name, data in self.files.items():
            (site / FOLDER / name).write_bytes(data)
