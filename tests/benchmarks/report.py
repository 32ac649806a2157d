"""Printing each figure beside its target."""


def report(what, figure, unit="", most=None, detail=""):
    verdict = "" if most is None else f"{'meets' if figure <= most else 'MISSES'} {most:g}"
    print(f"{what:58}{figure:>8.3g} {unit:3}{verdict:13}{detail}".rstrip(), flush=True)


def worst(what, figures, unit="", most=None):
    """The largest of several figures, with its name."""
    name = max(figures, key=figures.get)
    report(what, figures[name], unit, most, name)
