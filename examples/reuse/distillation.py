"""Knowledge distillation (Hinton, Vinyals and Dean, 2015): learn from a teacher's doubts."""

import numpy as np

from examples.continual.method import Batch, Lesson, Method
from examples.network import Network, cross_entropy, softmax


def soft_targets(scores: np.ndarray, temperature: float) -> np.ndarray:
    """p_i = exp(z_i / T) / Σ_j exp(z_j / T), for scores z of shape (n, classes)."""
    return softmax(scores / temperature)


class Distil(Method):
    """Minimises  share · T² · (loss on soft targets) + (1 - share) · (loss on true labels)."""

    def __init__(self, teacher: Network, temperature: float, share: float = 1.0):
        self.teacher, self.temperature, self.share = teacher, temperature, share

    def loss_and_gradient(
        self, network: Network, lesson: Lesson, batch: Batch
    ) -> tuple[float, np.ndarray]:
        t, share = self.temperature, self.share
        activations = network.forward(batch.x)
        scores = activations[-1]

        # The student is softened just as the teacher is.
        targets = soft_targets(self.teacher.scores(batch.x), t)
        soft_loss, soft_error = cross_entropy(scores / t, targets)
        hard_loss, hard_error = cross_entropy(scores, batch.y)

        loss = share * t**2 * soft_loss + (1 - share) * hard_loss
        score_error = share * t * soft_error + (1 - share) * hard_error  # T² · ∂(z / T)/∂z = T
        return loss, network.backward(activations, score_error)
