"""A model a task: nothing is forgotten, and nothing is shared."""

from examples.continual.method import Lesson, Method
from examples.network import Network


class Separate(Method):
    """Trains a new network for each task and keeps them all.

    Something must say which network to ask, so this is a fair contender only in Task-IL.
    """

    shares_network = False

    def __init__(self) -> None:
        self.networks: list[Network] = []

    def begin_task(self, network: Network, lesson: Lesson) -> None:
        self.untrained = network.copy()
        self.networks.append(network)

    def network_for(self, task: int, current: Network) -> Network:
        return self.networks[task] if task < len(self.networks) else self.untrained
