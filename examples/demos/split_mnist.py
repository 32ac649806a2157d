"""Our stored full-size replication, beside the published figures."""

import numpy as np

from examples.continual import full_size
from examples.demos import _continual as shared
from examples.demos import kit
from examples.demos.kit import Text

METHODS = ("none", "ewc", "si", "lwf", "replay", "joint")
NAMES = [shared.METHODS[method] for method in METHODS]
OURS, PUBLISHED = Text("Ours", "我们的"), Text("Published", "已发表")


def run(scenario: str) -> kit.Result:
    table = full_size.load(scenario)
    cells = [table[method] for method in METHODS]
    readouts: dict[str, float] = {}
    for method, cell in zip(METHODS, cells, strict=True):
        readouts |= {method: cell.mean, f"{method}_published": cell.published}

    place = np.arange(len(cells))
    seeds = np.concatenate([cell.runs for cell in cells])
    seed_places = np.repeat(place, [len(cell.runs) for cell in cells]) - 0.19
    ours, theirs = [cell.mean for cell in cells], [cell.published for cell in cells]
    chart = kit.Chart(
        Text("Average accuracy after five tasks", "学完五个任务后的平均准确率"),
        kit.Axis(shared.ACCURACY.label, 0, 1.02, format=".0%", ticks=[0, 0.5, 1]),
        kit.Axis.of("", NAMES, reverse=True),
        [
            kit.Bars(place - 0.19, ours, width=0.36, horizontal=True, label=OURS),
            kit.Bars(
                place + 0.19, theirs, width=0.36, horizontal=True, colour="rival", label=PUBLISHED
            ),
            kit.Points(
                seeds, seed_places, size=2, colour="truth", label=Text("One run", "单次运行")
            ),
        ],
    )
    listing = kit.Listing(
        Text("The same in numbers (%)", "对应的数字（%）"),
        [Text("Method", "方法"), OURS, PUBLISHED],
        [
            [name, spell(cell.mean, cell.error), spell(cell.published, cell.published_error)]
            for name, cell in zip(NAMES, cells, strict=True)
        ],
    )
    return kit.Result(readouts, [chart, listing])


def spell(mean: float, error: float | None) -> str:
    return f"{100 * mean:.2f}" + ("" if error is None else f" ± {100 * error:.2f}")


def readouts_of(method: str) -> list[kit.Readout]:
    label = Text("{method}, {whose}", "{method}（{whose}）")
    ours = label.format(method=shared.METHODS[method], whose=Text("ours", "我们的"))
    theirs = label.format(method=shared.METHODS[method], whose=Text("published", "已发表"))
    return [
        kit.Readout(method, ours, ".1%", hidden=method in ("si", "lwf")),
        kit.Readout(f"{method}_published", theirs, ".1%", hidden=True),
    ]


demo = kit.Demo(
    title=Text("Split MNIST at full size", "完整规模的 Split MNIST"),
    hint=Text(
        "Stored results: these runs are too long for a browser.",
        "这些是保存下来的结果：实验太长，不适合在浏览器里运行。",
    ),
    run=run,
    code=[full_size],
    files=["split_mnist.json"],
    controls=[kit.Choice("scenario", Text("Scenario", "场景"), "class", shared.SCENARIOS)],
    readouts=[readout for method in METHODS for readout in readouts_of(method)],
    presets=[
        kit.Preset(name, shared.SCENARIOS[name], {"scenario": name})
        for name in ("class", "domain", "task")
    ],
)
