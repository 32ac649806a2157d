"""The list of the site's files that "Save for offline" fetches, and the service worker."""

import base64
import hashlib
import json
import shutil
from pathlib import Path

from pyodide_app.cache import digest

# Material ships these for its own search, which the wiki replaces, and for debugging.
UNUSED = ["assets/javascripts/lunr", "assets/javascripts/workers"]


def write_offline_files(site: Path, client: Path) -> None:
    for folder in UNUSED:
        shutil.rmtree(site / folder, ignore_errors=True)
    files = []
    for path in sorted(site.rglob("*")):
        url = path.relative_to(site).as_posix()
        if path.is_file() and not url.startswith((".", "sitemap", "sw.js", "offline.json")):
            if path.suffix == ".map":
                continue
            data = path.read_bytes()
            sha256 = base64.b64encode(hashlib.sha256(data).digest()).decode()
            files.append({"url": url, "size": len(data), "integrity": f"sha256-{sha256}"})
    version = digest(json.dumps(files))
    (site / "offline.json").write_text(json.dumps({"version": version, "files": files}))
    # A browser installs a service worker afresh when its text changes.
    worker = (client / "sw.js").read_text(encoding="utf-8")
    (site / "sw.js").write_text(f'const VERSION = "{version}";\n{worker}', encoding="utf-8")
