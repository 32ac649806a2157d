"""Learning without forgetting (Li and Hoiem, 2016): keep answering as the old network would."""

import numpy as np

from examples.continual.method import Batch, Lesson, Method
from examples.network import Network, cross_entropy, softmax


class LwF(Method):
    """A frozen copy of the network gives soft targets for the new task's inputs.

    No old example is kept. During the k-th task the loss is, as in van de Ven and Tolias's code,
    (new task's loss + strength · Σ_earlier tasks T² · distillation loss) / k.
    """

    def __init__(self, strength: float = 1.0, temperature: float = 2.0):
        self.strength, self.temperature = strength, temperature

    def loss_and_gradient(
        self, network: Network, lesson: Lesson, batch: Batch
    ) -> tuple[float, np.ndarray]:
        if lesson.task == 0:
            return super().loss_and_gradient(network, lesson, batch)
        activations = network.forward(batch.x)
        scores, old_scores = activations[-1], self.teacher.scores(batch.x)
        loss, score_error = cross_entropy(scores, batch.y, lesson.allowed(batch))

        t, allowed = self.temperature, lesson.scenario.allowed
        for earlier in range(lesson.task):
            # Classes that the teacher never met get a target of zero.
            targets = softmax(old_scores / t, allowed(earlier, lesson.task - 1))
            mismatch, error = cross_entropy(scores / t, targets, allowed(earlier, lesson.task))
            loss += self.strength * t**2 * mismatch
            score_error += self.strength * t * error  # T² from the loss, 1/T from scores / T

        k = lesson.task + 1
        return loss / k, network.backward(activations, score_error / k)

    def end_task(self, network: Network, lesson: Lesson, rng: np.random.Generator) -> None:
        self.teacher = network.copy()
