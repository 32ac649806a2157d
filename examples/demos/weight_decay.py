"""One model trained three times on the same batches: with weight decay, an L2 penalty, neither."""

import numpy as np

from examples import ice_cream, optimisers, weight_decay
from examples.demos import _stand, kit
from examples.demos.kit import Text
from examples.weight_decay import USEFUL, Days, make_optimiser, train

DAYS, NEW_DAYS, BATCH = 24, 400, 8
STEPS = np.arange(0, 401, 5)

DECAY = Text("Weight decay", "权重衰减")
L2 = Text("L2 penalty", "L2 惩罚")
NEITHER = Text("Neither", "都不用")
STEP_AXIS = kit.Axis(Text("Training steps", "训练步数"), 0, STEPS[-1])


def run(optimiser: str, strength: float, seed: int) -> kit.Result:
    ledger_rng, future_rng, training_rng = _stand.streams(seed, 3)
    ledger = weight_decay.with_clutter(*ice_cream.ledger(DAYS, ledger_rng), ledger_rng)
    future = weight_decay.with_clutter(*ice_cream.new_days(NEW_DAYS, future_rng), future_rng)
    start = training_rng.normal(0, 0.3, ledger.columns.shape[1:])
    start[-1] = 1  # The blank column's weight starts high, where it is easy to follow.
    picks = training_rng.integers(DAYS, size=(STEPS[-1], BATCH))
    batches = [Days(ledger.columns[rows], ledger.sales[rows]) for rows in picks]

    decayed = train(start, batches, make_optimiser(optimiser, strength))[STEPS]
    penalised = train(start, batches, make_optimiser(optimiser, 0), strength)[STEPS]
    plain = train(start, batches, make_optimiser(optimiser, 0))[STEPS]

    runs = np.array([decayed, penalised, plain])
    errors = weight_decay.rmse(runs, future)
    readouts = {
        "gap": np.abs(decayed - penalised).max(),
        "decay_error": errors[0, -1],
        "l2_error": errors[1, -1],
        "plain_error": errors[2, -1],
        "blank_weight": decayed[-1, -1],
    }
    size_axis = kit.Axis("√Σw²", 0, 2.5)
    charts = [
        weights_chart(Text("The weights, with decay", "权重衰减下的各个权重"), decayed, "model"),
        weights_chart(Text("With an L2 penalty instead", "改用 L2 惩罚"), penalised, "rival"),
        comparison(
            Text("Size of the weights", "权重的大小"), size_axis, np.linalg.norm(runs, axis=2)
        ),
        comparison(_stand.NEW_DAY_ERROR, kit.Axis(_stand.RMSE, 0, 100), errors),
    ]
    return kit.Result(readouts, charts)


def weights_chart(title: Text, history: np.ndarray, colour: kit.Colour) -> kit.Chart:
    useful, useless, blank = history.T[:USEFUL], history.T[USEFUL:-1], history.T[-1]
    return kit.Chart(
        title,
        STEP_AXIS,
        kit.Axis(Text("Weight", "权重"), -1, 1.2),
        [
            kit.Line(
                STEPS, useless, colour="baseline", faint=True, label=Text("Useless", "无用列")
            ),
            kit.Line(STEPS, useful, colour=colour, label=Text("Temperature", "气温列")),
            kit.Line(STEPS, blank, "dashed", colour=colour, label=Text("Blank", "空白列")),
        ],
    )


def comparison(title: Text, axis: kit.Axis, values: np.ndarray) -> kit.Chart:
    decayed, penalised, plain = values
    layers = [
        kit.Line(STEPS, plain, "dotted", colour="baseline", label=NEITHER),
        kit.Line(STEPS, decayed, label=DECAY),
        kit.Line(STEPS, penalised, "dashed", colour="rival", label=L2),
    ]
    return kit.Chart(title, STEP_AXIS, axis, layers, height=240)


def error(name: str, label: Text, colour: kit.Colour) -> kit.Readout:
    words = Text("{label}: error", "{label}：误差").format(label=label)
    return kit.Readout(name, words, ".1f", unit=_stand.SCOOPS, colour=colour)


demo = kit.Demo(
    title=Text("Shrink the weights as they learn", "一边学习，一边缩小权重"),
    run=run,
    code=[weight_decay, optimisers],
    controls=[
        kit.Choice("optimiser", Text("Optimiser", "优化器"), "sgd", {"sgd": "SGD", "adam": "Adam"}),
        kit.Number("strength", Text("Strength λ", "强度 λ"), 0.4, 0, 10, step=0.01, log_from=0.01),
        kit.Seed(),
    ],
    readouts=[
        kit.Readout("gap", Text("Largest gap in any weight", "两者权重的最大差距"), ".3f"),
        error("decay_error", DECAY, "model"),
        error("l2_error", L2, "rival"),
        error("plain_error", NEITHER, "baseline"),
        kit.Readout("blank_weight", Text("Blank column's weight", "空白列的权重"), hidden=True),
    ],
    presets=[
        kit.Preset("sgd", Text("SGD", "SGD")),
        kit.Preset("adam", Text("Adam", "Adam"), {"optimiser": "adam"}),
        kit.Preset(
            "adam-weak", Text("Adam, weak", "Adam，很弱"), {"optimiser": "adam", "strength": 0.01}
        ),
        kit.Preset("none", Text("No decay", "不衰减"), {"strength": 0}),
        kit.Preset("strong", Text("Too strong", "衰减过强"), {"strength": 10}),
    ],
)
