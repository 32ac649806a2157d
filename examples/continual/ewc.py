"""Elastic weight consolidation (Kirkpatrick et al., 2017): stiff springs on weights that matter."""

import numpy as np

from examples.continual.method import Lesson
from examples.continual.springs import Springs
from examples.network import Network, softmax


def fisher(network: Network, x: np.ndarray, allowed: np.ndarray | bool = True) -> np.ndarray:
    """Each weight's importance: the mean over examples of (∂ log p(answer) / ∂w)².

    The answer is the network's own prediction, as in van de Ven and Tolias's code. Each example's
    gradient is squared by itself: in a batch's gradient, opposite pulls would cancel first.
    `x` has shape (n, inputs). Returns shape (n_weights,).
    """
    activations = network.forward(x)
    score_error = softmax(activations[-1], allowed)
    score_error[np.arange(len(x)), score_error.argmax(axis=1)] -= 1  # ∂(-log p)/∂score = p - answer
    errors = network.errors(activations, score_error)

    importance = np.empty_like(network.weights)
    for i, (w_importance, b_importance) in enumerate(network.layers(importance)):
        # One example's gradient for W[j, k] is input_j · δ_k, so its square is input_j² · δ_k².
        w_importance[:] = (activations[i] ** 2).T @ errors[i] ** 2
        b_importance[:] = np.sum(errors[i] ** 2, axis=0)
    return importance / len(x)


class EWC(Springs):
    """One spring for each weight and finished task:  λ/2 Σ_tasks Σ F (w - w*)²."""

    def __init__(self, strength: float, samples: int | None = None):
        """F is estimated from `samples` of a task's examples, or from all of them."""
        super().__init__(strength)
        self.samples = samples

    def end_task(self, network: Network, lesson: Lesson, rng: np.random.Generator) -> None:
        examples = lesson.examples.take(rng.permutation(len(lesson.examples.y))[: self.samples])
        new = fisher(network, examples.x, lesson.allowed(examples))

        # Two springs on one weight pull exactly like a single spring with their total stiffness,
        # anchored at their weighted mean. So a step costs the same after any number of tasks.
        self.importance += new
        share = np.divide(new, self.importance, out=np.zeros_like(new), where=self.importance > 0)
        self.anchor += share * (network.weights - self.anchor)
