"""Published accuracies on split MNIST, in %, to set beside our own."""

from typing import NamedTuple

VAN_DE_VEN = "van de Ven and Tolias (2019), arXiv:1904.07734, Table 4, as quoted by its readers"
HSU = "Hsu et al. (2018), arXiv:1810.12488, Table 2, naive rehearsal of 1,100 images"


class Figure(NamedTuple):
    """`error` is the ± beside the mean, or None where we have not seen it.

    For van de Ven and Tolias it is the standard error of 20 runs. Hsu et al. average 10 runs, and
    their table does not define it.
    """

    mean: float
    error: float | None = None


# For each method: its source, then Task-IL, Domain-IL and Class-IL.
TABLE = {
    "none": (VAN_DE_VEN, Figure(87.19, 0.94), Figure(59.21, 2.04), Figure(19.90, 0.02)),
    "ewc": (VAN_DE_VEN, Figure(98.64, 0.22), Figure(63.95, 1.90), Figure(20.01, 0.06)),
    "si": (VAN_DE_VEN, Figure(99.09), Figure(65.36), Figure(19.99)),
    "lwf": (VAN_DE_VEN, Figure(99.57), Figure(71.50), Figure(23.85)),
    "replay": (HSU, Figure(99.40, 0.08), Figure(95.16, 0.49), Figure(90.78, 0.85)),
    "joint": (VAN_DE_VEN, Figure(99.66), Figure(98.42), Figure(97.94)),
}


def lookup(method: str, scenario: str) -> dict[str, str | float | None]:
    """One cell and its source, as shares from 0 to 1."""
    source, task, domain, class_ = TABLE[method]
    mean, error = {"task": task, "domain": domain, "class": class_}[scenario]
    return {
        "source": source,
        "mean": round(mean / 100, 4),
        "error": None if error is None else round(error / 100, 4),
    }
