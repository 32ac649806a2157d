"""A warehouse floor for a robot to find its way across.

A state is a cell, numbered row by row. An action is one of four moves.
"""

from collections.abc import Sequence

import numpy as np

FLOOR, WALL, PIT, GOAL, COIN, START = "o", "W", "P", "G", "C", "S"

# Entering one of these cells pays its reward and ends the episode. Other moves pay nothing.
REWARDS = {GOAL: 1.0, COIN: 0.3, PIT: -1.0}

# Up, right, down and left, as changes of (row, column).
MOVES = [(-1, 0), (0, 1), (1, 0), (0, -1)]


class World:
    """The rules that follow from a map, which is given as rows of tiles.

    `next_state`, `reward` and `ends` have shape (states, actions). `free` marks the states in
    which the robot can stand and choose a move.
    """

    def __init__(self, rows: Sequence[Sequence[str]]) -> None:
        self.shape = (len(rows), len(rows[0]))
        self.tiles = np.array([tile for row in rows for tile in row])
        self.free = np.isin(self.tiles, [FLOOR, START])

        marked = self.tiles == START
        self.starts = np.flatnonzero(marked if marked.any() else self.free)

        states = range(len(self.tiles))
        self.next_state = np.array([[self.neighbour(s, move) for move in MOVES] for s in states])
        self.reward = np.array([REWARDS.get(tile, 0.0) for tile in self.tiles])[self.next_state]
        self.ends = np.isin(self.tiles, list(REWARDS))[self.next_state]

    def neighbour(self, state: int, move: tuple[int, int]) -> int:
        """Where a move leads. Walking into a wall or the edge leaves the robot where it was."""
        height, width = self.shape
        row, column = state // width + move[0], state % width + move[1]
        inside = 0 <= row < height and 0 <= column < width
        target = row * width + column
        return target if inside and self.tiles[target] != WALL else state

    def step(self, state: int, action: int) -> tuple[float, int, bool]:
        """All that the robot is told: its reward, its next state, and whether that is the end."""
        move = state, action
        return float(self.reward[move]), int(self.next_state[move]), bool(self.ends[move])
