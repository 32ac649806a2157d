"""Write the penalty of elastic weight consolidation."""

from collections.abc import Callable
from numbers import Real
from typing import Any

import numpy as np

from examples.continual.springs import penalty_and_gradient
from examples.demos import kit
from examples.demos.kit import Text

STARTER = '''\
import numpy as np


def ewc_penalty(weights, old_weights, importance, strength):
    """The cost of leaving the old weights. The three arrays have the same length."""
    drift = weights - old_weights
    return 0.0
'''
SOLUTION = STARTER.replace("0.0", "strength / 2 * np.sum(importance * drift**2)")

# Weights, old weights, importances and strength.
CASES: list[tuple[list[float], list[float], list[float], float]] = [
    ([2, 2], [1, 1], [10, 0.1], 1),
    ([3, -1], [1, 2], [10, 0.1], 4),
    ([0.5, -2, 7], [0.5, -2, 7], [1, 2, 3], 5),
    ([0.2, 1.5, -3, 4], [1, 0.25, -1, 9], [0.5, 3, 2, 0], 0.3),
]
HALF = Text("That is twice too much: remember the ½.", "结果大了一倍：别忘了 ½。")
EQUAL = Text(
    "That is the equal pull: multiply each term by its importance.",
    "这是均等拉力：每一项都要乘以各自的重要性。",
)
MEAN = Text("Add the terms up; do not average them.", "各项应当求和，而不是取平均。")
STRENGTH = Text("Multiply by the strength.", "还要乘以强度。")
OTHERWISE = Text(
    "Square each weight's drift, and nothing else, before multiplying and adding.",
    "先把每个权重的偏移平方（只平方偏移），再相乘、求和。",
)


def check(ewc_penalty: Callable[..., Any]) -> None:
    for *lists, strength in CASES:
        answer = ewc_penalty(*(np.array(values, float) for values in lists), strength)
        if isinstance(answer, np.ndarray) and answer.ndim == 0:
            answer = answer.item()
        if not isinstance(answer, Real):
            message = Text(
                "The answer was {answer}. Return one number: the sum over all the weights.",
                "返回的是 {answer}。应返回一个数：对所有权重求和的结果。",
            )
            raise kit.Wrong(message.format(answer=str(answer)[:40]))

        got = float(answer)
        weights, old, importance = (np.array(values, float) for values in lists)
        wanted, _ = penalty_and_gradient(weights, old, importance, strength)
        if np.isclose(got, wanted):
            continue
        slips = {
            HALF: 2 * wanted,
            EQUAL: strength / 2 * np.sum((weights - old) ** 2),
            MEAN: wanted / len(weights),
            STRENGTH: wanted / strength,
        }
        cause = next((why for why, value in slips.items() if np.isclose(got, value)), OTHERWISE)
        message = Text(
            "With weights {lists[0]}, old weights {lists[1]}, importances {lists[2]} and strength "
            "{strength}, the penalty is {wanted:g}, not {got:g}. {cause}",
            "权重为 {lists[0]}、旧权重为 {lists[1]}、重要性为 {lists[2]}、强度为 {strength} 时，"
            "惩罚应为 {wanted:g}，而不是 {got:g}。{cause}",
        )
        raise kit.Wrong(
            message.format(lists=lists, strength=strength, wanted=wanted, got=got, cause=cause)
        )


exercise = kit.Exercise(
    title=Text("Write the EWC penalty", "写出 EWC 惩罚项"),
    task=Text(
        "Finish `ewc_penalty` so that it returns the term that EWC adds to the new task's loss, "
        "as one number. `weights`, `old_weights` and `importance` are numpy arrays.",
        "补全 `ewc_penalty`，返回 EWC 加在新任务损失上的那一项（一个数）。"
        "`weights`、`old_weights` 和 `importance` 都是 numpy 数组。",
    ),
    hint=Text(
        "A spring stores half its stiffness times its stretch squared. Each weight's stiffness is "
        "`strength * importance`, and `np.sum` adds up an array.",
        "弹簧的能量等于劲度乘以伸长量的平方再除以二。每个权重的劲度是 "
        "`strength * importance`，`np.sum` 可以对数组求和。",
    ),
    function="ewc_penalty",
    starter=STARTER,
    solution=SOLUTION,
    mistake=SOLUTION.replace("importance * drift", "drift"),
    check=check,
)
