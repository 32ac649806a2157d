"""Joint training: keep every example. It breaks the rules, and so serves as a yardstick."""

import numpy as np

from examples.continual.method import Batch, Lesson, Method
from examples.network import Network


class Joint(Method):
    """Draws each batch from all the tasks met so far."""

    archive: Batch

    def begin_task(self, network: Network, lesson: Lesson) -> None:
        self.archive = lesson.examples if lesson.task == 0 else self.archive.join(lesson.examples)

    def next_batch(self, lesson: Lesson, size: int, rng: np.random.Generator) -> Batch:
        return self.archive.sample(size, rng)
