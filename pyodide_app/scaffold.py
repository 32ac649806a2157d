"""`mlwiki new`: the files that an entry starts from."""

import keyword
import re
from pathlib import Path
from string import Template

from mkdocs.utils.yaml import yaml_load

from examples.demos.kit.catalogue import unknown
from examples.text import Text
from pyodide_app.errors import UsageError
from pyodide_app.paths import EXAMPLES, INSTALLED, PACKAGE, PROJECT

# Names that the starting demo uses for other things.
TAKEN = {"kit", "np", "run", "demo"}


def groups() -> list[str]:
    with (PROJECT / "mkdocs.yml").open("rb") as file:
        plugins = yaml_load(file)["plugins"]
    return next(
        list(p["mlwiki"]["groups"]) for p in plugins if isinstance(p, dict) and "mlwiki" in p
    )


def scaffold(slug: str, group: str | None) -> list[Path]:
    """Write the files and list them. If any is in the way, none is written."""
    if INSTALLED:
        raise UsageError("Entries are added in a checkout. Run this in a clone of the project.")
    if not re.fullmatch(r"[a-z][a-z0-9]*(-[a-z0-9]+)*", slug) or len(slug) > 60:
        raise UsageError(
            f"{slug!r} is not a slug. Use lower-case words and hyphens: learning-rate."
        )
    module = slug.replace("-", "_")
    if keyword.iskeyword(module) or module in TAKEN or slug == "index":
        raise UsageError(f"{slug!r} is a reserved word. Choose another slug.")
    if group and group not in groups():
        raise unknown(Text("group", "分组"), group, groups())

    files = {
        "entry.md": PROJECT / "docs" / "entries" / f"{slug}.md",
        "entry.zh.md": PROJECT / "docs" / "entries" / f"{slug}.zh.md",
        "algorithm.py": EXAMPLES / f"{module}.py",
        "demo.py": EXAMPLES / "demos" / f"{module}.py",
    }
    for file in [*files.values(), EXAMPLES / module]:
        if file.exists():
            raise UsageError(f"{file.relative_to(PROJECT).as_posix()} exists already.")
    title = slug.replace("-", " ").capitalize()
    values = {"slug": slug, "module": module, "title": title, "group": group or groups()[0]}
    for template, file in files.items():
        text = (PACKAGE / "templates" / f"{template}.txt").read_text(encoding="utf-8")
        file.write_text(Template(text).substitute(values), encoding="utf-8")
    return list(files.values())
