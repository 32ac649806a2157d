"""Find where a fitted logistic curve crosses a threshold."""

import math
from collections.abc import Callable
from numbers import Real
from typing import Any

from examples.demos import kit
from examples.demos.kit import Text

CASES = [(3.0, -0.5, 0.5), (3.0, -0.5, 0.8), (-1.2, -0.9, 0.5), (4.4, -0.7, 0.25)]

STARTER = '''\
import math


def horizon(a, b, threshold):
    """The minutes at which 1 / (1 + exp(-(a + b * log2(minutes)))) equals threshold."""
    # math.log is the natural logarithm, and 2 ** x undoes log2.
    return None
'''
SOLUTION = """\
import math


def horizon(a, b, threshold):
    log_odds = math.log(threshold / (1 - threshold))
    return 2 ** ((log_odds - a) / b)
"""


def check(horizon: Callable[..., Any]) -> None:
    for a, b, threshold in CASES:
        answer = horizon(a, b, threshold)
        doublings = (math.log(threshold / (1 - threshold)) - a) / b
        if near(answer, 2**doublings):
            continue
        if not isinstance(answer, Real):
            cause = Text("Return one number.", "请返回一个数。")
        elif near(answer, doublings):
            cause = Text("That is log2 of the minutes.", "这是分钟数以 2 为底的对数。")
        elif near(answer, math.exp(doublings)):
            cause = Text(
                "The curve uses log2, so undo it with 2, not e.",
                "曲线用的是 log2，还原时底数应为 2，而不是 e。",
            )
        elif threshold != 0.5:
            cause = Text(
                "Check the threshold's log odds, ln(q / (1 - q)).",
                "请检查阈值的对数几率 ln(q / (1 - q))。",
            )
        else:
            cause = Text(
                "At 50%, a + b * log2(minutes) is 0.", "在 50% 处，a + b * log2(minutes) 等于 0。"
            )
        message = Text(
            "horizon({a}, {b}, {threshold}) gave {answer}, but the curve crosses at {right:.4g} "
            "minutes. {cause}",
            "horizon({a}, {b}, {threshold}) 返回了 {answer}，但交点在 {right:.4g} 分钟处。{cause}",
        )
        shown = str(answer)[:40]
        raise kit.Wrong(
            message.format(
                a=a, b=b, threshold=threshold, answer=shown, right=2**doublings, cause=cause
            )
        )


def near(answer: Any, right: float) -> bool:
    return isinstance(answer, Real) and math.isclose(answer, right, rel_tol=1e-3)


exercise = kit.Exercise(
    title=Text("Find the crossing", "求出交点"),
    task=Text(
        "A fit gives the intercept `a` and the slope `b`. Finish `horizon` so that it returns the "
        "minutes at which the chance of success equals `threshold`.",
        "拟合给出了截距 `a` 和斜率 `b`。"
        "请补全 `horizon`，返回成功率恰好等于 `threshold` 时的分钟数。",
    ),
    hint=Text(
        "Turn the threshold into log odds, set `a + b * x` equal to them, and solve for `x`. "
        "That is log2 of the answer.",
        "先把阈值换算成对数几率，令 `a + b * x` 等于它，解出 `x`。`x` 就是答案以 2 为底的对数。",
    ),
    function="horizon",
    starter=STARTER,
    solution=SOLUTION,
    mistake=SOLUTION.replace("2 ** (", "math.exp("),
    check=check,
)
