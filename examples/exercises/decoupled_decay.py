"""One step of weight decay that bypasses the optimiser's scaling, as in AdamW."""

from collections.abc import Callable
from typing import Any

import numpy as np

from examples.demos import kit
from examples.demos.kit import Text

# Weights, gradient, scale, rate, decay. The first has no gradient, so only the decay acts.
CASES = [
    ([2.0, -4.0], [0.0, 0.0], [0.5, 4.0], 0.1, 0.5),
    ([1.0, 0.0, -3.0], [2.0, -1.0, 0.5], [4.0, 0.5, 1.0], 0.1, 0.0),
    ([1.0, 2.0, -3.0], [6.0, -1.0, 0.5], [2.0, 0.25, 5.0], 0.2, 1.5),
]

COUPLED = Text(
    "The decay was divided by the scale along with the gradient, which makes it an L2 penalty.",
    "衰减项和梯度一起被 scale 除了，这就成了 L2 惩罚。",
)
NO_DECAY = Text("The weights were not shrunk at all.", "权重根本没有缩小。")
NO_RATE = Text("The share to remove is rate * decay.", "要去掉的比例是 rate * decay。")
LATE = Text("Shrink the old weights first, then step.", "应先缩小原来的权重，再迈出这一步。")
NO_SCALE = Text("The gradient was not divided by the scale.", "梯度没有除以 scale。")
OTHER = Text(
    "Return the new weights: the shrunken old ones, minus the scaled step.",
    "请返回新的权重：缩小后的旧权重，减去缩放后的那一步。",
)
MESSAGE = Text(
    "decay_step{case} should give {expected}, but gave {got}. {cause}",
    "decay_step{case} 应得到 {expected}，实际得到 {got}。{cause}",
)


def matches(answer: Any, expected: np.ndarray) -> bool:
    try:
        answer = np.asarray(answer, dtype=float)
    except (TypeError, ValueError):
        return False
    return answer.shape == expected.shape and np.allclose(answer, expected)


def check(decay_step: Callable[..., Any]) -> None:
    for case in CASES:
        w, gradient, scale = (np.array(values) for values in case[:3])
        rate, decay = case[3:]
        answer = decay_step(w.copy(), gradient.copy(), scale.copy(), rate, decay)
        step, kept = rate * gradient / scale, 1 - rate * decay
        expected = kept * w - step
        if matches(answer, expected):
            continue
        slips = [
            (w - rate * (gradient + decay * w) / scale, COUPLED),
            (w - step, NO_DECAY),
            ((1 - decay) * w - step, NO_RATE),
            (kept * (w - step), LATE),
            (kept * w - rate * gradient, NO_SCALE),
        ]
        cause = next((cause for slip, cause in slips if matches(answer, slip)), OTHER)
        got = str(answer)[:80]
        raise kit.Wrong(MESSAGE.format(case=case, expected=expected, got=got, cause=cause))


exercise = kit.Exercise(
    title=Text("Decouple the decay", "把衰减解耦出来"),
    task=Text(
        "The starter takes an Adam-like step: each weight's `gradient` is divided by its own "
        "`scale`. Add weight decay as AdamW does, so that every weight first loses the share "
        "`rate * decay` of itself, whatever its scale. Return the new weights.",
        "起始代码迈出类似 Adam 的一步：每个权重的 `gradient` 都除以各自的 `scale`。"
        "请像 AdamW 那样加上权重衰减：不论 `scale` 是多少，每个权重都先缩小 `rate * decay` 的比例。"
        "返回新的权重。",
    ),
    hint=Text(
        "Keep `decay` out of anything that is divided by `scale`. With no gradient, the answer "
        "is `(1 - rate * decay) * weights`.",
        "别让 `decay` 出现在任何要除以 `scale` 的式子里。"
        "梯度为零时，答案是 `(1 - rate * decay) * weights`。",
    ),
    function="decay_step",
    starter='''def decay_step(weights, gradient, scale, rate, decay):
    """The first three are numpy arrays of one shape. The last two are numbers."""
    return weights - rate * gradient / scale
''',
    solution="""def decay_step(weights, gradient, scale, rate, decay):
    return (1 - rate * decay) * weights - rate * gradient / scale
""",
    mistake="""def decay_step(weights, gradient, scale, rate, decay):
    return weights - rate * (gradient + decay * weights) / scale
""",
    check=check,
)
