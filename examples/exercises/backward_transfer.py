"""Work out backward transfer from an accuracy matrix."""

from collections.abc import Callable
from numbers import Real
from typing import Any

import numpy as np

from examples.continual import metrics
from examples.demos import kit
from examples.demos.kit import Text

STARTER = '''\
def backward_transfer(R):
    """R[i][j] is the accuracy on task j just after training on task i, counting from 0."""
    T = len(R)
    changes = []  # One for each task but the last.
    return sum(changes)
'''
SOLUTION = """\
def backward_transfer(R):
    T = len(R)
    changes = [R[T - 1][j] - R[j][j] for j in range(T - 1)]
    return sum(changes) / (T - 1)
"""

CASES = [
    [[0.9, 0.5, 0.5], [0.7, 0.95, 0.6], [0.6, 0.85, 0.9]],
    [[0.6, 0.4], [0.75, 0.8]],
    [[0.7, 0.1, 0.2, 0.1], [0.9, 0.8, 0.3, 0.2], [0.6, 0.85, 0.9, 0.4], [0.5, 0.7, 0.95, 0.8]],
]
DIVISOR = Text(
    "Divide by T − 1: nothing comes after the last task, so it does not count.",
    "应除以 T − 1：最后一个任务之后再无训练，所以不计入。",
)
SIGN = Text(
    "Subtract the earlier accuracy from the final one, so that a loss is negative.",
    "应该用最终的准确率减去先前的，这样遗忘才是负数。",
)
TOTAL = Text("That is the total: take the mean.", "这是总和，还要取平均。")
BEST = Text(
    "Compare with the task when just learnt, not at its best.",
    "应与任务刚学完时相比，而不是与它最好的时候相比。",
)
OTHERWISE = Text(
    "For each earlier task, compare the last row with the diagonal.",
    "对每个较早的任务，比较最后一行与对角线上的值。",
)


def check(backward_transfer: Callable[..., Any]) -> None:
    for rows in CASES:
        answer = backward_transfer(np.array(rows))
        if isinstance(answer, np.ndarray) and answer.ndim == 0:
            answer = answer.item()
        if not isinstance(answer, Real):
            message = Text(
                "The answer was {answer}. Return one number: the mean over the earlier tasks.",
                "返回的是 {answer}。应返回一个数：对较早各任务取的平均值。",
            )
            raise kit.Wrong(message.format(answer=str(answer)[:40]))

        got, count = float(answer), len(rows)
        matrix = np.vstack([np.zeros(count), rows])  # The untrained row plays no part in BWT.
        wanted = metrics.backward_transfer(matrix)
        if np.isclose(got, wanted):
            continue
        slips = {
            DIVISOR: wanted * (count - 1) / count,
            SIGN: -wanted,
            TOTAL: wanted * (count - 1),
            BEST: -metrics.forgetting(matrix),
        }
        cause = next((why for why, value in slips.items() if np.isclose(got, value)), OTHERWISE)
        message = Text(
            "For R = {rows}, backward transfer is {wanted:.4g}, not {got:.4g}. {cause}",
            "R = {rows} 时，后向迁移应为 {wanted:.4g}，而不是 {got:.4g}。{cause}",
        )
        raise kit.Wrong(message.format(rows=rows, wanted=wanted, got=got, cause=cause))


exercise = kit.Exercise(
    title=Text("Work out backward transfer", "计算后向迁移"),
    task=Text(
        "Finish `backward_transfer`. Here `R` is square, without the untrained network's row: "
        "`R[i][j]` is the accuracy on task `j` just after training on task `i`, counting from 0.",
        "补全 `backward_transfer`。这里的 `R` 是方阵，不含未训练网络的那一行："
        "`R[i][j]` 是刚学完任务 `i` 时在任务 `j` 上的准确率，编号从 0 开始。",
    ),
    hint=Text(
        "Task `j` scored `R[j][j]` when just learnt and `R[T - 1][j]` at the end. "
        "How many tasks had anything come after them?",
        "任务 `j` 刚学完时的成绩是 `R[j][j]`，最终是 `R[T - 1][j]`。有几个任务后面还跟着别的任务？",
    ),
    function="backward_transfer",
    starter=STARTER,
    solution=SOLUTION,
    mistake=SOLUTION.replace("/ (T - 1)", "/ T"),
    check=check,
)
