"""Exact answers, for someone who has the map. The learning agent never sees them."""

import numpy as np

from examples.reinforcement.grid_world import World


def value_iteration(world: World, discount: float) -> np.ndarray:
    """The true action values, of shape (states, actions).

    Each sweep looks one move further ahead. No best route visits a cell twice, so one sweep a
    cell is enough.
    """
    q = np.zeros(world.reward.shape)
    for _ in world.tiles:
        future = np.where(world.ends, 0, q.max(axis=1)[world.next_state])
        q = world.reward + discount * future
    return q


def greedy_policy(q: np.ndarray) -> np.ndarray:
    """The chance of each move in each state, shared equally among those that look best."""
    best = q == q.max(axis=1, keepdims=True)
    return best / best.sum(axis=1, keepdims=True)


def expected_return(world: World, policy: np.ndarray, discount: float) -> float:
    """What following `policy` from a start earns on average, with no limit on its steps.

    Solves v = r + γ P v, where P[s, t] is the chance of going on from state s to state t.
    """
    states = np.arange(len(world.tiles))
    onward = np.zeros((len(states), len(states)))
    np.add.at(onward, (states[:, None], world.next_state), policy * ~world.ends)
    reward = np.sum(policy * world.reward, axis=1)
    values = np.linalg.solve(np.eye(len(states)) - discount * onward, reward)
    return float(values[world.starts].mean())
