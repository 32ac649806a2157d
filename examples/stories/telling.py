"""Stories as a reader sees them. The network reads the lines themselves, in neither language."""

from examples.stories.kinds import Line
from examples.text import Text

CHINESE = {
    **{"Mary": "玛丽", "John": "约翰", "Ana": "安娜", "Wei": "小伟"},
    **{"kitchen": "厨房", "garden": "花园", "office": "办公室", "hall": "大厅"},
    **{"ball": "球", "key": "钥匙", "book": "书", "cup": "杯子"},
    **{"mouse": "老鼠", "cat": "猫", "wolf": "狼", "sheep": "羊"},
    **{"none": "零", "one": "一", "two": "二", "three": "三", "yes": "在", "no": "不在"},
}
SENTENCES = {
    "went": Text("{a} went to the {b}.", "{a}去了{b}。"),
    "both went": Text("{a} and {b} went to the {c}.", "{a}和{b}去了{c}。"),
    "took": Text("{a} took the {b}.", "{a}拿起了{b}。"),
    "gave": Text("{a} gave the {b} to {c}.", "{a}把{b}给了{c}。"),
    "fear": Text("Every {a} fears the {b}.", "{a}都怕{b}。"),
    "is a": Text("{a} is a {b}.", "{a}是一只{b}。"),
    "is in": Text("{a} is in the {b}.", "{a}在{b}。"),
    "is not in": Text("{a} is not in the {b}.", "{a}不在{b}。"),
    "where is?": Text("Where is {a}?", "{a}在哪里？"),
    "where is it?": Text("Where is the {a}?", "{a}在哪里？"),
    "who gave?": Text("Who gave the {a} to {b}?", "谁把{a}给了{b}？"),
    "to whom?": Text("Who did {b} give the {a} to?", "{b}把{a}给了谁？"),
    "is in?": Text("Is {a} in the {b}?", "{a}在{b}吗？"),
    "how many?": Text("How many things does {a} have?", "{a}拿着几样东西？"),
    "fears what?": Text("What does {a} fear?", "{a}怕什么？"),
}


def say(word: str) -> Text:
    """One word in both languages."""
    return Text(word, CHINESE.get(word, word))


def tell(*lines: Line) -> Text:
    """Lines as running sentences."""
    told = [
        SENTENCES[verb].format(**dict(zip("abc", map(say, words), strict=False)))
        for verb, *words in lines
    ]
    return Text(" ".join(sentence.en for sentence in told), "".join(s.zh for s in told))
