"""The help desk learns complaints, once with nothing kept and once with a few old messages."""

from collections.abc import Iterator

import numpy as np

from examples.continual import memory, replay
from examples.continual.method import Method
from examples.demos import _desk, kit
from examples.demos.kit import Text
from examples.help_desk import classifier, messages, templates
from examples.help_desk.messages import DEPARTMENTS
from examples.network import Network

STAGES: dict[str, tuple[Text, kit.Colour]] = {
    "before": (Text("Before", "学投诉前"), "old"),
    "plain": (Text("Plain training", "直接训练"), "baseline"),
    "replay": (Text("Replay", "回放"), "model"),
}
OPEN = {"before": 2, "plain": 3, "replay": 3}  # How many departments there are at each stage.


def run(
    message: str, slots: int, policy: str, returns_share: float, seed: int
) -> Iterator[kit.Result]:
    desk = classifier.Desk(np.random.default_rng([seed, 1]), returns_share)
    networks: dict[str, Network] = {}
    rehearsal = replay.Replay(slots, policy)

    kept: list[int] | None = None

    def view(progress: float) -> kit.Result:
        scores = {stage: desk.accuracies(net, OPEN[stage]) for stage, net in networks.items()}
        readouts: dict[str, float | None] = {}
        for stage in STAGES:
            score = scores.get(stage)
            for name, weights in (
                ("old", [1 - returns_share, returns_share, 0]),
                ("returns", [0, 1, 0]),
                ("new", [0, 0, 1]),
            ):
                readouts[f"{name}_{stage}"] = None if score is None else sum(score * weights)
        charts: list[kit.Figure] = [
            accuracy_chart(scores),
            verdicts(desk, networks, message.strip()),
        ]
        notes = remarks(desk, message, kept)
        return kit.Result(readouts, charts, notes=notes, progress=progress)

    yield view(0)
    for stage, method, done in ("plain", Method(), 0), ("replay", rehearsal, 0.5):
        for report in _desk.train(desk, method, seed):
            if report.step:
                if stage == "replay" and report.task == 0:
                    kept = list(rehearsal.memory.labels)
                networks[stage if report.task else "before"] = report.network.copy()
                yield view(done + (report.task + 1) / 4)


def remarks(desk: classifier.Desk, message: str, kept: list[int] | None) -> list[Text]:
    notes = []
    if kept is not None:
        words = Text(
            "Kept: {0} about delivery, {1} about returns.", "留下的消息：配送 {0} 条，退货 {1} 条。"
        )
        notes.append(Text(*(w.format(kept.count(0), kept.count(1)) for w in words)))
    if message.strip() and not desk.encode([message]).any():
        notes.append(
            Text(
                "The network knows none of your message's words, so its answer is a guess.",
                "你的消息里没有网络认识的字词，所以它的回答只是猜测。",
            )
        )
    return notes


def accuracy_chart(scores: dict[str, np.ndarray]) -> kit.Chart:
    layers = []
    for i, (stage, (label, colour)) in enumerate(STAGES.items()):
        score = scores.get(stage, np.zeros(0))[: OPEN[stage]]
        at = np.arange(len(score)) + 0.3 * (i - 1)
        layers.append(
            kit.Bars(at, 100 * score, width=0.27, format=".0f", colour=colour, label=label)
        )
    return _desk.accuracy_chart(layers)


def verdicts(desk: classifier.Desk, networks: dict[str, Network], typed: str) -> kit.Listing:
    """Each language's page shows the verdict on the wording that it shows."""

    def verdict(stage: str, message: Text, right: int | None) -> Text:
        if stage not in networks:
            return Text("…", "…")
        cells = []
        for language, wording in enumerate(message):
            chances = desk.sort(networks[stage], wording, OPEN[stage])
            best = int(chances.argmax())
            tick = "\N{NO-BREAK SPACE}" + ("✓" if best == right else "✗")
            mark = f" {chances[best]:.0%}" if right is None else tick
            cells.append(DEPARTMENTS[best][language] + mark)
        return Text(*cells)

    shown: list[tuple[Text, int | None]] = [(Text(typed, typed), None)] if typed else []
    for department in range(3):
        template = messages.templates_for(department, test=True)[0]
        shown.append((template.format(item=templates.ITEMS[department]), department))
    return kit.Listing(
        Text("Where unseen messages are sent", "没见过的消息被分到哪里"),
        [Text("Message", "消息"), in_order([label for label, _ in STAGES.values()])],
        [
            [text, in_order([verdict(stage, text, right) for stage in STAGES])]
            for text, right in shown
        ],
    )


def in_order(parts: list[Text]) -> Text:
    return Text(*(" / ".join(wordings) for wordings in zip(*parts, strict=True)))


def readout(name: str, subject: Text, stage: str) -> kit.Readout:
    label, colour = STAGES[stage]
    words = Text("{subject}: {stage}", "{subject}：{stage}")
    return kit.Readout(
        f"{name}_{stage}",
        words.format(subject=subject, stage=Text(label.en.lower(), label.zh)),
        ".0%",
        colour=colour,
        hidden=name != "old" and (name, stage) != ("new", "replay"),
    )


SUBJECTS = {
    "old": Text("Old messages", "旧类消息"),
    "returns": DEPARTMENTS[1],
    "new": DEPARTMENTS[2],
}

demo = kit.Demo(
    title=Text("Teach the help desk about complaints", "教客服台识别投诉"),
    hint=Text(
        "Type a message of your own, in English or Chinese.", "自己写一条消息试试，中英文都行。"
    ),
    run=run,
    code=[classifier, replay, memory, templates],
    controls=[
        kit.Words(
            "message",
            Text("Your message", "你的消息"),
            "",
            placeholder=Text("Where is my parcel?", "我的包裹到哪里了？"),
        ),
        kit.Number(
            "slots",
            Text("Old messages kept", "留下的旧消息数"),
            20,
            0,
            classifier.ARCHIVE,
            log_from=1,
        ),
        kit.Choice(
            "policy",
            Text("Which are kept", "留哪些"),
            "reservoir",
            {"reservoir": Text("At random", "随机留"), "balanced": Text("Balanced", "按类别均衡")},
        ),
        kit.Number(
            "returns_share",
            Text("Share about returns", "退货消息的占比"),
            0.5,
            0.05,
            0.5,
            step=0.05,
        ),
        kit.Seed(),
    ],
    readouts=[readout(name, words, stage) for name, words in SUBJECTS.items() for stage in STAGES],
    presets=[
        kit.Preset("twenty", Text("Keep 20", "留 20 条")),
        kit.Preset("hundred", Text("Keep 100", "留 100 条"), {"slots": 100}),
        kit.Preset("everything", Text("Keep all 400", "400 条全留"), {"slots": classifier.ARCHIVE}),
        kit.Preset("rare-returns", Text("Returns are rare", "退货很少见"), {"returns_share": 0.1}),
    ],
)
