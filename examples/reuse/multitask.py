"""Multitask learning: shared hidden layers, a head for each task, and batches that mix them all."""

from collections.abc import Sequence
from functools import reduce

import numpy as np

from examples.continual.method import Batch, Lesson, Method
from examples.continual.tasks import Task
from examples.network import Network


class Together(Method):
    """Draws every batch from all the tasks, from the first step on.

    `continual.joint.Joint` differs in meeting a task only when its turn comes. Here the trainer's
    turns merely set the budget: k tasks get k turns' steps. Use it with the "task" scenario, in
    which an example's loss involves only its own task's head.
    """

    def __init__(self, tasks: Sequence[Task]):
        self.tasks = tasks

    def begin_task(self, network: Network, lesson: Lesson) -> None:
        if lesson.task == 0:
            parts = [
                Batch(task.x, lesson.scenario.targets(i, task.y), np.full(len(task.y), i))
                for i, task in enumerate(self.tasks)
            ]
            self.pool = reduce(Batch.join, parts)

    def next_batch(self, lesson: Lesson, size: int, rng: np.random.Generator) -> Batch:
        # With equally many examples of each task, a batch's expected loss is (L₁ + ... + L_k) / k.
        return self.pool.sample(size, rng)
