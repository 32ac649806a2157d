"""Start from a network that has already learnt something, in place of random weights."""

import numpy as np

from examples.continual.method import Batch, Lesson, Method
from examples.network import Network


class WarmStart(Method):
    """Copies a pretrained network's layers, then trains as usual. The original is left alone.

    With `new_head`, the last layer is not copied, as when the new task has other answers.
    With `freeze`, only the last layer learns.
    """

    def __init__(self, pretrained: Network, *, new_head: bool = False, freeze: bool = False):
        *hidden, head = pretrained.layers()
        self.inherited = hidden if new_head else [*hidden, head]
        self.frozen = len(hidden) if freeze else 0

    def begin_task(self, network: Network, lesson: Lesson) -> None:
        if lesson.task == 0:
            for (w, b), (old_w, old_b) in zip(network.layers(), self.inherited, strict=False):
                w[:], b[:] = old_w, old_b

    def loss_and_gradient(
        self, network: Network, lesson: Lesson, batch: Batch
    ) -> tuple[float, np.ndarray]:
        # A frozen layer's gradient is set to zero, so the optimiser leaves it where it is.
        return network.loss_and_gradient(batch.x, batch.y, lesson.allowed(batch), self.frozen)
