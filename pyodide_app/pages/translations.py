"""Checking that a translation runs, quotes and links what its original does."""

import re
from pathlib import Path

from pyodide_app.pages.syntax import marks

COMPARED = {
    "demo": "demo",
    "exercise": "exercise",
    "quote": "quoted readout",
    "preset": "preset phrase",
    "link": "link to the entry",
}


def contents(file: Path) -> set[str]:
    """Sets, not counts: a translator may well join or split sentences."""
    text = file.read_text(encoding="utf-8-sig")
    found = {f"link to {url}" for url in re.findall(r"\]\((?!preset:|#)([^)\s#]+)", text)}
    for mark in marks(text):
        for each in [mark, *(marks(mark.detail) if mark.kind == "preset" else [])]:
            if each.kind in COMPARED:
                opening = each.detail if each.kind == "demo" else ""
                found.add(f"{COMPARED[each.kind]} {each.target} {opening}".rstrip())
    return found


def differences(docs: Path) -> list[str]:
    """One line for each thing that a page has in one language and not in the other."""
    lines = []
    for translation in sorted(docs.rglob("*.zh.md")):
        original = translation.with_name(translation.name.replace(".zh.md", ".md"))
        where = translation.relative_to(docs.parent).as_posix()
        if not original.exists():
            lines.append(f"{where}: has no English original")
            continue
        theirs, ours = contents(original), contents(translation)
        lines += [f"{where}: lacks the {item}" for item in sorted(theirs - ours)]
        lines += [f"{where}: has the {item}, unlike its original" for item in sorted(ours - theirs)]
    return lines
