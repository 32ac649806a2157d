"""Handwritten digits: a subset of MNIST, shrunk to 14×14. Credit: data/digits.LICENSE.txt."""

from functools import cache
from pathlib import Path

import numpy as np

FILE = Path(__file__).parent / "data" / "digits.npz"
SIDE = 14
WHITE = 15  # The file keeps 16 grey levels, which halves the download.
PARTS = ("train", "validation", "test")


@cache
def load(part: str) -> tuple[np.ndarray, np.ndarray]:
    """Images (n, 196) with pixels from 0 to 1, and their digits (n,). Both are read-only.

    `part` is "train" (5,000 images to learn from), "validation" (2,000 to choose settings on) or
    "test" (2,000 to report on). The first 10, 20, 30... images hold each digit equally often.
    """
    if part not in PARTS:
        raise ValueError(f"part must be one of {', '.join(PARTS)}, not {part!r}")
    with np.load(FILE) as file:
        images, labels = file[f"{part}_images"] / WHITE, file[f"{part}_labels"].astype(int)
    images.flags.writeable = labels.flags.writeable = False  # Every caller shares these arrays.
    return images, labels
