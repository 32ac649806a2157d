"""Eight kinds of story. Each has three facts, a question and a one-word answer.

A line is a verb and its arguments: ("gave", "Mary", "key", "John") is "Mary gave the key to John".
"""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from numpy.random import Generator

PEOPLE = ("Mary", "John", "Ana", "Wei")
PLACES = ("kitchen", "garden", "office", "hall")
THINGS = ("ball", "key", "book", "cup")
ANIMALS = ("mouse", "cat", "wolf", "sheep")
COUNTS = ("none", "one", "two", "three")
ANSWERS = (*PEOPLE, *PLACES, *THINGS, *ANIMALS, *COUNTS, "yes", "no")

Line = tuple[str, ...]
T = TypeVar("T")


class Story(NamedTuple):
    facts: tuple[Line, ...]
    question: Line
    answer: str


def one(options: Sequence[T], rng: Generator) -> T:
    return options[int(rng.random() * len(options))]


def shuffled(options: Sequence[T], rng: Generator) -> list[T]:
    return sorted(options, key=lambda _: rng.random())


def where(rng: Generator) -> Story:
    """One fact matters: the last time that the person moved."""
    facts = tuple(("went", one(PEOPLE, rng), one(PLACES, rng)) for _ in range(3))
    last_seen = {person: place for _, person, place in facts}
    person = one(list(last_seen), rng)
    return Story(facts, ("where is?", person), last_seen[person])


def two_facts(rng: Generator) -> Story:
    """A thing is wherever its holder is."""
    people, places, thing = shuffled(PEOPLE, rng), shuffled(PLACES, rng), one(THINGS, rng)
    holder = one((0, 1), rng)
    moves = [("went", people[i], places[i]) for i in (0, 1)]
    return Story((*moves, ("took", people[holder], thing)), ("where is it?", thing), places[holder])


def together(rng: Generator) -> Story:
    """As `where`, but people move in pairs."""
    facts = tuple(("both went", *shuffled(PEOPLE, rng)[:2], one(PLACES, rng)) for _ in range(3))
    last_seen = {person: place for _, *pair, place in facts for person in pair}
    person = one(list(last_seen), rng)
    return Story(facts, ("where is?", person), last_seen[person])


def who_gave_what(rng: Generator) -> Story:
    """Three gifts. The question asks for the giver or the receiver of one."""
    pairs = [shuffled(PEOPLE, rng)[:2] for _ in range(3)]
    things = shuffled(THINGS, rng)
    facts = tuple(("gave", a, thing, b) for (a, b), thing in zip(pairs, things, strict=False))
    _, giver, thing, receiver = one(facts, rng)
    questions = [(("who gave?", thing, receiver), giver), (("to whom?", thing, giver), receiver)]
    return Story(facts, *one(questions, rng))


def yes_or_no(rng: Generator) -> Story:
    """As `where`, but the question suggests a place, rightly half of the time."""
    facts, (_, person), place = where(rng)
    elsewhere = one([other for other in PLACES if other != place], rng)
    asked, answer = one([(place, "yes"), (elsewhere, "no")], rng)
    return Story(facts, ("is in?", person, asked), answer)


def counting(rng: Generator) -> Story:
    """Two people share out three things."""
    people = shuffled(PEOPLE, rng)[:2]
    facts = tuple(("took", one(people, rng), thing) for thing in shuffled(THINGS, rng)[:3])
    return Story(facts, ("how many?", people[0]), COUNTS[sum(f[1] == people[0] for f in facts)])


def deduction(rng: Generator) -> Story:
    """A rule about a kind of animal holds for each animal of that kind."""
    animals, name = shuffled(ANIMALS, rng), one(PEOPLE, rng)
    rules = [("fear", kind, one([a for a in ANIMALS if a != kind], rng)) for kind in animals[:2]]
    _, kind, feared = one(rules, rng)
    return Story((*rules, ("is a", name, kind)), ("fears what?", name), feared)


def negation(rng: Generator) -> Story:
    """One small word turns the answer round."""
    people = shuffled(PEOPLE, rng)[:3]
    facts = tuple((one(("is in", "is not in"), rng), who, one(PLACES, rng)) for who in people)
    verb, person, place = one(facts, rng)
    return Story(facts, ("is in?", person, place), "yes" if verb == "is in" else "no")


KINDS = {
    "counting": counting,
    "deduction": deduction,
    "who-gave-what": who_gave_what,
    "where": where,
    "negation": negation,
    "two-facts": two_facts,
    "yes-no": yes_or_no,
    "together": together,
}
