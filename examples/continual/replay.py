"""Experience replay: keep a few old examples, and mix some into every batch."""

import numpy as np

from examples.continual.memory import Memory
from examples.continual.method import Batch, Lesson, Method
from examples.network import Network


class Replay(Method):
    """Stacks a batch from memory on each new batch (Chaudhry et al., 2019, Algorithm 1).

    That paper sees each example once and writes to memory as it goes. Here examples come round
    many times, so each is offered once, when its task ends.
    """

    def __init__(self, slots: int, policy: str = "reservoir"):
        self.memory: Memory[tuple[np.ndarray, int, int]] = Memory(slots, policy)
        self.stored: Batch | None = None

    def next_batch(self, lesson: Lesson, size: int, rng: np.random.Generator) -> Batch:
        new = lesson.examples.sample(size, rng)
        return new if self.stored is None else new.join(self.stored.sample(size, rng))

    def end_task(self, network: Network, lesson: Lesson, rng: np.random.Generator) -> None:
        for x, y in zip(lesson.examples.x, lesson.examples.y.tolist(), strict=True):
            self.memory.offer((x, y, lesson.task), y, rng)
        if self.memory.items:
            self.stored = Batch(*map(np.array, zip(*self.memory.items, strict=True)))
