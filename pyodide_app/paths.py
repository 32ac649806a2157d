"""Where things are, in a checkout and in an installed wheel."""

import os
from pathlib import Path

from platformdirs import user_cache_path

PACKAGE = Path(__file__).resolve().parent
ROOT = PACKAGE.parent
EXAMPLES = ROOT / "examples"
WEB = PACKAGE / "web"

# A wheel carries mkdocs.yml and docs/ inside the package.
INSTALLED = (PACKAGE / "bundled").is_dir()
PROJECT = PACKAGE / "bundled" if INSTALLED else ROOT

CACHE = Path(
    os.environ.get("MLWIKI_CACHE") or (user_cache_path("mlwiki") if INSTALLED else ROOT / ".cache")
).resolve()
