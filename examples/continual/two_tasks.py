"""Learn one task once, then learn a second many times over, to compare springs fairly."""

from collections.abc import Iterator

import numpy as np

from examples.continual import benchmarks, trainer
from examples.continual.method import Lesson, Method
from examples.continual.scenarios import Scenario
from examples.continual.springs import Springs
from examples.continual.tasks import Task
from examples.network import Network
from examples.optimisers import Adam

OLD_STEPS, NEW_STEPS = 200, 100
REPORT_EVERY = 50


def shared_outputs(task: Task) -> Scenario:
    return Scenario("domain", [task.classes, task.classes])


def practise(
    network: Network, lesson: Lesson, method: Method, steps: int, rng: np.random.Generator
) -> Iterator[Network]:
    """Train a copy of the network for `steps` more steps, yielding it as it learns."""
    network, optimiser = network.copy(), Adam(benchmarks.RATE)
    method.begin_task(network, lesson)
    for step in range(1, steps + 1):
        trainer.take_step(network, lesson, method, optimiser, benchmarks.BATCH_SIZE, rng)
        if step % REPORT_EVERY == 0 or step == steps:
            yield network


def learn_old(old: Task, seed: int) -> Iterator[Network]:
    """A new network, as it learns the old task."""
    rng = np.random.default_rng(seed)
    untrained = Network([old.x.shape[1], *benchmarks.HIDDEN, old.classes], rng)
    return practise(untrained, Lesson.of(old, 0, shared_outputs(old)), Method(), OLD_STEPS, rng)


def learn_new(network: Network, old: Task, new: Task, springs: Springs, seed: int) -> Network:
    """Attach the springs to a network that knows the old task, then teach a copy the new."""
    rng = np.random.default_rng([seed, 2])  # The same batches at every strength.
    old_lesson = Lesson.of(old, 0, shared_outputs(old))
    springs.begin_task(network, old_lesson)
    springs.end_task(network, old_lesson, rng)
    new_lesson = Lesson.of(new, 1, shared_outputs(old))
    *_, trained = practise(network, new_lesson, springs, NEW_STEPS, rng)
    return trained


def by_pixel(network: Network, values: np.ndarray) -> np.ndarray:
    """Given a value for each weight, the mean over the weights that leave each pixel."""
    first_layer, _ = network.layers(values)[0]
    return first_layer.mean(axis=1)
