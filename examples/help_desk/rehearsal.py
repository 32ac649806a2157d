"""Replay in miniature: every batch is four new complaints and the same few stored messages."""

from collections.abc import Sequence

import numpy as np

from examples.continual.method import Batch, Lesson, Method
from examples.help_desk.classifier import Desk
from examples.text import Text

NEW_IN_BATCH = 4


class Rehearsal(Method):
    """`stored` holds old messages, each with its department."""

    def __init__(self, desk: Desk, stored: Sequence[tuple[Text, int]]):
        # Rows 2i and 2i + 1 are message i in English and in Chinese.
        x = desk.encode([wording for message, _ in stored for wording in message])
        y = np.repeat([department for _, department in stored], 2).astype(int)
        self.stored = Batch(x, y, task=np.zeros_like(y))

    def next_batch(self, lesson: Lesson, size: int, rng: np.random.Generator) -> Batch:
        if lesson.task == 0:
            return super().next_batch(lesson, size, rng)
        english = np.arange(0, len(self.stored.y), 2)
        old = self.stored.take(english + rng.integers(2, size=len(english)))  # Either language.
        return lesson.examples.sample(NEW_IN_BATCH, rng).join(old)
