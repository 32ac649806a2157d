"""A random generator that keeps a record, so that a demo can show what an algorithm drew."""

from typing import Any

import numpy as np


class Recorder(np.random.Generator):
    """`draws` lists each number from `random` or `integers`, as a fraction of its range."""

    def __init__(self, seed: int | list[int]) -> None:
        super().__init__(np.random.PCG64(seed))
        self.draws: list[float] = []

    def random(self, *args: Any, **options: Any) -> Any:
        drawn = super().random(*args, **options)
        self.draws += [drawn] if isinstance(drawn, float) else np.ravel(drawn).tolist()
        return drawn

    def integers(self, low: Any, high: Any = None, *args: Any, **options: Any) -> Any:
        drawn = super().integers(low, high, *args, **options)
        low, high = (0, low) if high is None else (low, high)
        self.draws += np.ravel((drawn - low + 0.5) / np.maximum(high - low, 1)).tolist()
        return drawn
