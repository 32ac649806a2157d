"""`python -m pyodide_app.pages.record KIND`: runs what standard input names, and prints JSON.

It has a process to itself, so that `mkdocs serve` never runs a stale copy of an edited example.
"""

import inspect
import json
import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

from examples import demos, exercises
from examples.text import Text
from pyodide_app.bridge import wire
from pyodide_app.bridge.session import Session
from pyodide_app.paths import ROOT


def demo(name: str) -> dict[str, Any]:
    declared = demos.load(name)
    results = {p.name: declared.compute(**declared.preset(p.name)) for p in declared.presets}
    files = [Path(inspect.getfile(module)).resolve() for module in declared.code]
    record: dict[str, Any] = {
        "code": {f.relative_to(ROOT).as_posix(): f.read_text(encoding="utf-8") for f in files},
        "files": list(declared.files),
    }
    for language in Text._fields:
        views = {p: lightened(wire.view(declared, r, language)) for p, r in results.items()}
        record[language] = {
            "declaration": wire.declaration(name, declared, language),
            "views": views,
            "download": json.dumps(views, ensure_ascii=False, separators=(",", ":")),
        }
    return record


def lightened(view: dict[str, Any]) -> dict[str, Any]:
    """The view with its charts' numbers cut to six digits, which halves its download."""
    text = json.dumps(view["charts"])
    return view | {"charts": json.loads(text, parse_float=lambda n: float(f"{float(n):.6g}"))}


def exercise(name: str) -> dict[str, Any]:
    parts = {key: part for key, part in vars(exercises.load(name)).items() if key != "check"}
    return {language: wire.plain(parts, language) for language in Text._fields}


def fence(source: str) -> str:
    printed: list[str] = []
    request = json.dumps({"action": "execute", "source": source})
    if failure := json.loads(Session(printed.append, "en").answer(request)).get("failure"):
        sys.exit(failure["message"])
    return "".join(printed)


if __name__ == "__main__":
    with redirect_stdout(sys.stderr):  # An author's stray `print` must not spoil the JSON.
        outcome = {"demo": demo, "exercise": exercise, "fence": fence}[sys.argv[1]](
            sys.stdin.read()
        )
    print(json.dumps(outcome))
