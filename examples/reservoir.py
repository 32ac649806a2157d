"""Keep a fair sample of a stream whose length is not known in advance."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from math import comb, floor, log, log1p
from typing import TypeVar

from numpy.random import Generator

Item = TypeVar("Item")

# Given the items seen (this one included) and the number of slots: where it goes, or None.
Rule = Callable[[int, int, Generator], int | None]


def choose_slot(seen: int, slots: int, rng: Generator) -> int | None:
    """Algorithm R: the slot for the newest item, or None to let it go.

    `seen` counts this item. Afterwards, each item so far is held with chance slots / seen.
    """
    if seen <= slots:
        return seen - 1  # There is still room.
    ticket = int(rng.random() * seen)  # One of 0, 1, ..., seen - 1, all equally likely.
    return ticket if ticket < slots else None


def keep_first(seen: int, slots: int, rng: Generator) -> int | None:
    """Fill the slots, then take nothing more."""
    return seen - 1 if seen <= slots else None


def keep_last(seen: int, slots: int, rng: Generator) -> int | None:
    """Always overwrite the oldest item."""
    return (seen - 1) % slots


def sample(
    stream: Iterable[Item], slots: int, rng: Generator, rule: Rule = choose_slot
) -> list[Item]:
    """What the slots hold after one pass over the stream."""
    held: dict[int, Item] = {}
    for seen, item in enumerate(stream, start=1):
        slot = rule(seen, slots, rng)
        if slot is not None:
            held[slot] = item
    return list(held.values())


def skips(slots: int, rng: Generator) -> Iterator[int]:
    """Algorithm L (Li, 1994): how many items to pass over before each one that is kept.

    Imagine that every item draws a number from 0 to 1 and the lowest few are held. A new item
    gets in only by beating `bar`, the highest number held, so the wait for one is geometric.
    """
    bar = 1.0
    while True:
        bar *= (1 - rng.random()) ** (1 / slots)  # W ← W · U^(1/k)
        yield floor(log(1 - rng.random()) / log1p(-bar)) if bar < 1 else 0  # ⌊ln U / ln(1 − W)⌋


def sample_by_skipping(stream: Iterable[Item], slots: int, rng: Generator) -> list[Item]:
    """As fair as `sample`, but draws random numbers only for the items that it keeps."""
    items = iter(stream)
    held = list(islice(items, slots))
    for skip in skips(slots, rng) if slots else ():
        arrival = list(islice(items, skip, skip + 1))
        if not arrival:
            break
        held[int(rng.random() * slots)] = arrival[0]
    return held


def samples_that_miss(length: int, slots: int, rare: int) -> tuple[int, int]:
    """How many of the possible samples hold none of the `rare` items, and how many there are."""
    slots = min(slots, length)
    return comb(length - rare, slots), comb(length, slots)
