"""Turn a teacher's scores into soft targets."""

from collections.abc import Callable
from typing import Any

import numpy as np

from examples.demos import kit
from examples.demos.kit import Text
from examples.reuse import distillation

OPENING = "import numpy as np\n\n\ndef soft_targets(scores, temperature):\n"
CASES = [([2.0, 1.0, 0.0], 1.0), ([6.0, 2.0, -2.0], 4.0), ([-1.5, 8.0, 3.0, 3.0], 2.5)]

WRONG = Text(
    "For scores {scores} at temperature {temperature:g} you returned {got}, "
    "but the targets are {wanted}. {cause}",
    "得分为 {scores}、温度为 {temperature:g} 时，你返回了 {got}，正确的软目标是 {wanted}。{cause}",
)
SHAPE = Text("Return one number for each score.", "每个得分应当对应一个数。")
TOTAL = Text(
    "Probabilities add up to 1: divide by the total last.", "概率之和应为 1：最后要除以总和。"
)
UNCHANGED = Text(
    "The temperature had no effect. Divide by it before the exponential, or it cancels out.",
    "温度没有起作用。要先除以温度再取指数，否则它会被约掉。",
)
FORMULA = Text(
    "Divide the scores by the temperature, then take exponentials.",
    "先把得分除以温度，再取指数。",
)


def likely_cause(got: np.ndarray, scores: list[float]) -> Text:
    if not np.isclose(got.sum(), 1):
        return TOTAL
    cold = distillation.soft_targets(np.array([scores]), 1)[0]
    return UNCHANGED if np.allclose(got, cold) else FORMULA


def check(soft_targets: Callable[..., Any]) -> None:
    for scores, temperature in CASES:
        wanted = distillation.soft_targets(np.array([scores]), temperature)[0]
        answer = soft_targets(np.array(scores), temperature)
        try:
            got = np.asarray(answer, dtype=float)
        except (TypeError, ValueError):
            got = np.empty(0)
        if got.shape != wanted.shape:
            shown, cause = repr(answer), SHAPE
        elif not np.allclose(got, wanted, atol=1e-6):
            shown, cause = str(got.round(3).tolist()), likely_cause(got, scores)
        else:
            continue
        raise kit.Wrong(
            WRONG.format(
                scores=scores,
                temperature=temperature,
                got=shown,
                wanted=wanted.round(3).tolist(),
                cause=cause,
            )
        )


exercise = kit.Exercise(
    title=Text("Soften the teacher's answer", "软化教师的回答"),
    task=Text(
        "`scores` is a numpy array with the teacher's score for each class. Return the soft "
        "targets at `temperature`: one probability for each class, adding up to 1.",
        "`scores` 是一个 numpy 数组，存着教师给每个类别的得分。"
        "请返回温度为 `temperature` 时的软目标：每个类别一个概率，总和为 1。",
    ),
    hint=Text(
        "There are three steps, and their order matters: divide by the temperature, apply "
        "`np.exp`, and divide by the sum.",
        "一共三步，顺序不能乱：除以温度，用 `np.exp` 取指数，再除以总和。",
    ),
    function="soft_targets",
    starter=OPENING + "    return scores\n",
    solution=OPENING
    + """\
    # Subtracting the largest score changes no share, and keeps exp from overflowing.
    weights = np.exp((scores - scores.max()) / temperature)
    return weights / weights.sum()
""",
    mistake=OPENING
    + """\
    weights = np.exp(scores) / temperature
    return weights / weights.sum()
""",
    check=check,
)
