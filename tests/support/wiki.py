"""What the wiki holds, found afresh so that a new entry or demo is tested without being listed."""

from examples import demos
from examples.demos import kit
from pyodide_app.pages.syntax import marks
from pyodide_app.paths import ROOT

DOCS = ROOT / "docs"
PREFIXES = {"en": "", "zh": "zh/"}
SLUGS = sorted(file.stem for file in (DOCS / "entries").glob("*.md") if "." not in file.stem)
DEMOS = demos.names()


def embedded(slug, kind):
    text = (DOCS / "entries" / f"{slug}.md").read_text(encoding="utf-8")
    return [mark.target for mark in marks(text) if mark.kind == kind]


def page_of(name, kind="demo"):
    """An entry that holds the demo or exercise."""
    return next(f"entries/{slug}/" for slug in SLUGS if name in embedded(slug, kind))


def ends(control):
    """The extreme values of a control."""
    match control:
        case kit.Number():
            return [control.low, control.high]
        case kit.Choice():
            return list(control.options)
        case kit.Switch():
            return [False, True]
        case kit.Picks():
            return [[], list(control.options)[-control.most :]]
        case kit.Words():
            return ["", ("parcel 包裹 <b> " * control.longest)[: control.longest]]
        case kit.Draggable():
            corners = list(zip(control.x, control.y, strict=True))
            return [{0: corners[1], 1: corners[0], control.most - 1: corners[0]}]
        case kit.Grid():
            cells = control.tiles or [control.low, control.high]
            return [[[cell for _ in row] for row in control.default] for cell in cells]
    return []


def in_effect(demo, control):
    """Settings under which the control is not disabled, or None if it needs a file."""
    needs = {name: values[0] for name, values in control.only_if.items()}
    return None if needs.pop("data", False) else needs


def at_each_end(demo):
    """The defaults with one control at a time at an extreme."""
    seen = [demo.preset(preset.name) for preset in demo.presets]
    for control in demo.controls:
        needs = in_effect(demo, control)
        for value in ends(control) if needs is not None else []:
            if (settings := demo.check(needs | {control.name: value})) not in seen:
                seen.append(settings)
                yield settings
