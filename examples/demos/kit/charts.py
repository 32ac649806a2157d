"""Charts described as data. The page's one renderer draws them.

Every position is a number on the chart's axes. NaN leaves a gap, and whatever lies outside the
axes is cut off.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any, Literal

import numpy as np

from examples.text import Label, Text

Numbers = Sequence[Any] | np.ndarray

# A colour has one meaning throughout the wiki.
Colour = Literal[
    "train",  # blue: data that a model learns from, and its score there
    "validation",  # sky blue: data that a choice is made on
    "test",  # vermilion: data kept back, and the score there
    "model",  # green: the fit or method that the reader chose
    "rival",  # indigo: a second fit or method, for comparison
    "truth",  # ink: the true curve, the exact answer, the best that could be done
    "baseline",  # grey: doing nothing, chance, the noise floor
    "old",  # purple: what was learnt earlier
    "new",  # amber: what is being learnt now
    "series1",  # five steps from `old` to `new`: tasks in order, or members of any one family
    "series2",
    "series3",
    "series4",
    "series5",
]
SERIES: tuple[Colour, ...] = ("series1", "series2", "series3", "series4", "series5")
Dash = Literal["solid", "dashed", "dotted"]
Symbol = Literal["dot", "ring", "square", "diamond", "triangle", "cross"]


@dataclass
class Axis:
    """An axis with fixed ends, so that it holds still while a slider moves.

    The label gives the unit. `low` above `high` turns the axis round. `format` is a d3 format,
    such as `.0%`. `ticks` chooses the marks, and `names` replaces their numbers.
    """

    label: Label
    low: float
    high: float
    _: KW_ONLY
    log: bool = False
    format: str | None = None
    ticks: Numbers | None = None
    names: Sequence[Label] | None = None
    hidden: bool = False

    @classmethod
    def of(cls, label: Label, names: Sequence[Label], reverse: bool = False) -> Axis:
        """An axis of categories, which stand at 0, 1, 2, ..."""
        ends = (-0.5, len(names) - 0.5)
        low, high = ends[::-1] if reverse else ends
        return cls(label, low, high, ticks=list(range(len(names))), names=names)


@dataclass(kw_only=True)
class Layer:
    """What all layers share. A layer with a `label` is in the legend and the chart's description.

    With `shown_by`, it appears only while the reader points at the readout of that name.
    """

    label: Label | None = None
    colour: Colour = "model"
    faint: bool = False
    shown_by: str | None = None


@dataclass
class Line(Layer):
    """A curve. With `y` of shape (curves, points), several that share `x` and one legend entry."""

    x: Numbers
    y: Numbers
    dash: Dash = "solid"


@dataclass
class Points(Layer):
    """Marks of radius `size`, in pixels."""

    x: Numbers
    y: Numbers
    symbol: Symbol = "dot"
    size: float = 3.5


@dataclass
class Handles(Layer):
    """Points that the reader drags. `control` names the `Draggable` that records the moves."""

    x: Numbers
    y: Numbers
    control: str
    along: Literal["x", "y", "xy"] = "xy"


@dataclass
class Bars(Layer):
    """Bars centred on `at`, from `base` (0 if None) to `value`. Shift `at` to group them.

    With `format`, a d3 format, each bar shows its value.
    """

    at: Numbers
    value: Numbers
    base: Numbers | None = None
    width: float = 0.8
    horizontal: bool = False
    format: str | None = None


@dataclass
class Band(Layer):
    """The area between two curves."""

    x: Numbers
    low: Numbers
    high: Numbers


@dataclass
class Rule(Layer):
    """A line right across the chart: upright at `x`, or level at `y`."""

    x: float | None = None
    y: float | None = None
    dash: Dash = "dashed"


@dataclass
class Arrows(Layer):
    """Arrows from (x, y) to (to_x, to_y). Without heads they serve as error bars."""

    x: Numbers
    y: Numbers
    to_x: Numbers
    to_y: Numbers
    heads: bool = True


@dataclass
class Captions(Layer):
    """Words at points, in ink, nudged by `dx` and `dy` pixels (positive is right and down)."""

    x: Numbers
    y: Numbers
    words: Sequence[Label]
    anchor: Literal["start", "middle", "end"] = "middle"
    dx: float = 0
    dy: float = 0


@dataclass
class Heat(Layer):
    """A matrix whose cell [row, column] stands at x = column, y = row.

    Cells darken from `low` to `high`; below zero they take the `negative` colour, if one is
    given. With `format`, a d3 format, each cell shows its value.
    """

    values: Numbers
    low: float = 0
    high: float = 1
    negative: Colour | None = None
    format: str | None = None


@dataclass
class Boxes(Layer):
    """Outlines round the unit cells centred on (x, y), such as cells of a `Heat`."""

    x: Numbers
    y: Numbers
    dash: Dash = "solid"


@dataclass
class Contours(Layer):
    """Level lines of `values[i, j]`, a surface sampled at evenly spaced (x[j], y[i])."""

    x: Numbers
    y: Numbers
    values: Numbers
    levels: Numbers
    dash: Dash = "solid"


@dataclass
class Chart:
    """Layers on two axes, drawn in order.

    Charts stand two to a row, or one on a phone; a `wide` one takes a row. `height` is in
    pixels. `square` gives the plotting area equal sides.
    """

    title: Text
    x: Axis
    y: Axis
    layers: Sequence[Layer]
    _: KW_ONLY
    wide: bool = False
    square: bool = False
    height: int = 280


@dataclass
class Pictures:
    """Small images of shape (count, height, width), shaded as `Heat` is, `columns` to a row."""

    title: Text
    images: Numbers
    columns: int
    _: KW_ONLY
    captions: Sequence[Label] = ()
    row_names: Sequence[Label] = ()
    colour: Colour = "truth"
    negative: Colour | None = None
    low: float = 0
    high: float = 1
    wide: bool = False
    height: int = 280


@dataclass
class Listing:
    """A table of words and numbers. `formats` holds a d3 format, or None, for each column."""

    title: Text
    header: Sequence[Label]
    rows: Sequence[Sequence[Label | float | None]]
    _: KW_ONLY
    formats: Sequence[str | None] = ()
    wide: bool = False


Figure = Chart | Pictures | Listing
