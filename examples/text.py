"""Words that a reader sees, in each of the wiki's languages."""

from __future__ import annotations

from typing import NamedTuple


class Text(NamedTuple):
    """One phrase in English and in Simplified Chinese."""

    en: str
    zh: str

    def format(self, **values: object) -> Text:
        """Fill in `{name}` fields. A value that is itself a Text follows the language."""
        en = {key: v.en if isinstance(v, Text) else v for key, v in values.items()}
        zh = {key: v.zh if isinstance(v, Text) else v for key, v in values.items()}
        return Text(self.en.format(**en), self.zh.format(**zh))


# A plain string is shown as it is in both languages: a symbol, or a name from the reader's file.
Label = Text | str


class InputError(ValueError):
    """A setting or a file that cannot be used, with the cause in the reader's words."""

    def __init__(self, message: Text) -> None:
        super().__init__(message.en)
        self.message = message
