"""A fixed number of slots for examples from a stream, and two rules for who gets one."""

from collections import Counter
from typing import Generic, TypeVar

import numpy as np

from examples.reservoir import choose_slot

POLICIES = ("reservoir", "balanced")
Item = TypeVar("Item")


class Memory(Generic[Item]):
    """Holds at most `slots` of the items offered to it, in `items`, with their `labels`.

    reservoir:  every item has the same chance of being held, so a class may end with none.
    balanced:   the classes share the slots equally, as far as each has items to fill them.
    """

    def __init__(self, slots: int, policy: str = "reservoir"):
        if policy not in POLICIES:
            raise ValueError(f"policy must be one of {', '.join(POLICIES)}, not {policy!r}")
        if slots < 0:
            raise ValueError(f"slots must be 0 or more, not {slots}")
        self.slots, self.policy = slots, policy
        self.items: list[Item] = []
        self.labels: list[int] = []
        self.seen: Counter[int] = Counter()  # How many items of each class have been offered.
        self.slots_of: dict[int, list[int]] = {}  # The slots that each class holds.

    def offer(self, item: Item, label: int, rng: np.random.Generator) -> None:
        """Store the item, perhaps in place of another, or let it pass."""
        self.seen[label] += 1
        own = self.slots_of.setdefault(label, [])
        if len(self.items) < self.slots:
            own.append(len(self.items))
            self.items.append(item)
            self.labels.append(label)
            return

        if self.policy == "reservoir":
            slot = choose_slot(self.seen.total(), self.slots, rng)
        else:
            slot = self.balanced_slot(label, rng)
        if slot is not None:
            self.slots_of[self.labels[slot]].remove(slot)
            own.append(slot)
            self.items[slot], self.labels[slot] = item, label

    def balanced_slot(self, label: int, rng: np.random.Generator) -> int | None:
        """Take a slot from the largest class if that evens things out. If not, share one's own."""
        own, largest = self.slots_of[label], max(self.slots_of.values(), key=len)
        if len(own) + 1 < len(largest):
            return largest[rng.integers(len(largest))]
        place = choose_slot(self.seen[label], len(own), rng)  # A reservoir within the class.
        return None if place is None else own[place]
