"""What the text of one cell means."""

import re
import unicodedata

BLANKS = frozenset({"", "na", "n/a", "#n/a", "null", "-", "–", "—"})

# Excel writes TRUE and FALSE in the language that it was installed in.
TRUTHS = {
    **dict.fromkeys(["true", "yes", "wahr", "vrai", "verdadero", "是"], 1.0),
    **dict.fromkeys(["false", "no", "falsch", "faux", "falso", "否"], 0.0),
}

# The two ways to write a number, by decimal mark: 1,234.5 and 1.234,5.
SPELLINGS = {
    mark: rf"([+-]?)[$€£¥]? ?([0-9]*|[1-9][0-9]{{0,2}}(?:[{group} '’][0-9]{{3}})+)"
    rf"(?:[{mark}]([0-9]*))?(e[+-]?[0-9]+)? ?([%$€£¥]?)"
    for mark, group in [(".", ","), (",", ".")]
}
PATTERNS = {mark: re.compile(spelling) for mark, spelling in SPELLINGS.items()}
NOT_DIGIT = re.compile(r"[^0-9]")


def plain(cell: str) -> str:
    """Lower case, with full-width characters, odd spaces and minus signs made ordinary."""
    return unicodedata.normalize("NFKC", cell).replace("−", "-").casefold()


def is_blank(cell: str) -> bool:
    return cell.casefold() in BLANKS


def number(cell: str, mark: str) -> float | None:
    """The cell's value if `mark` is the decimal mark, or None if it is then no number."""
    text = plain(cell)
    match = PATTERNS[mark].fullmatch(text)
    if match is None:
        return TRUTHS.get(text)
    sign, whole, fraction, exponent, unit = match.groups("")
    if not whole and not fraction:
        return None
    value = float(f"{sign}{NOT_DIGIT.sub('', whole)}.{fraction}{exponent}")
    return value / 100 if unit == "%" else value


def is_number(cell: str) -> bool:
    return number(cell, ".") is not None or number(cell, ",") is not None


def is_word(cell: str) -> bool:
    return not is_blank(cell) and not is_number(cell)


def marks_shown(cells: list[str]) -> list[str]:
    """The decimal mark of each cell that can be read in only one way."""
    readings = [(number(cell, "."), number(cell, ",")) for cell in cells]
    return ["." if b is None else "," for a, b in readings if (a is None) != (b is None)]
