"""What the text of a cell means: missing, yes or no, a number, or a word."""

import math
import re
import unicodedata
from collections.abc import Iterable, Sequence
from contextlib import suppress

_MISSING = frozenset({"", "?", "na", "n/a", "#n/a", "nan", "null"})
_SPREADSHEET_ERRORS = frozenset({"#div/0!", "#name?", "#null!", "#num!", "#ref!", "#value!"})
# Full-width letters and digits become plain ones, and invisible spaces go.
_PLAIN_FORMS = {0xFF00 + at: 0x20 + at for at in range(1, 95)} | dict.fromkeys((0x200B, 0xFEFF))
# A column keeps to one of these. Otherwise letter codes such as f and n would merge into "no".
_YES_NO_SPELLINGS = (
    ({"1", "true", "yes", "y"}, {"0", "false", "no", "n"}),
    ({"t", "true"}, {"f", "false"}),
    ({"+", "yes", "true"}, {"-", "no", "false"}),
    ({"1"}, {"-1"}),
)
_SAME_SIGNS = {"−": "-", "–": "-", "1.0": "1", "1,0": "1", "1.00": "1", "+1": "1", "0.0": "0", "0,0": "0"}
_SAME_SIGNS |= {"0.00": "0", "−1": "-1", "-1.0": "-1"}
_NUMBER = re.compile(r"[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]{1,2})?")
_LONG_EXPONENT = re.compile(r"e[-+]?[0-9]{3}")
_THOUSANDS = re.compile(r"[-+]?[1-9][0-9]{0,2}([, '’][0-9]{3})+(\.[0-9]*)?")


def tidy(cell: str) -> str:
    """The cell without stray spaces or line breaks, and with one way of writing each letter."""
    if not cell.isascii():
        cell = unicodedata.normalize("NFC", cell).translate(_PLAIN_FORMS)
    return " ".join(cell.split())


def is_missing(text: str) -> bool:
    """Whether tidy text is empty or a usual mark for an unknown value."""
    return text.lower() in _MISSING or (text[0] == "#" and text.lower() in _SPREADSHEET_ERRORS)


def yes_or_no(texts: Iterable[str]) -> list[bool] | None:
    """The truth of each text, if together they are a way of writing yes and no.

    >>> yes_or_no(["TRUE", "no"]), yes_or_no(["f", "n"])
    ([True, False], None)
    """
    words = [_SAME_SIGNS.get(text, text.lower()) for text in texts]
    for yes, no in _YES_NO_SPELLINGS:
        if set(words) <= yes | no:
            return [word in yes for word in words]
    return None


def number(text: str, *, decimal_comma: bool = False) -> float:
    """The value of tidy text, or NaN if it is not a number.

    >>> number("1,234.5"), number("1.234,5", decimal_comma=True), number("12b")
    (1234.5, 1234.5, nan)
    """
    if decimal_comma:
        text = text.replace(".", "\0").replace(",", ".").replace("\0", ",")
    if not _NUMBER.fullmatch(text):
        text = text.replace("−", "-")
        if not (_NUMBER.fullmatch(text) or _THOUSANDS.fullmatch(text)):
            return math.nan
        text = re.sub("[, '’]", "", text)
    value = float(text)
    return value if math.isfinite(value) else math.nan


def are_bare(texts: Sequence[str]) -> bool:
    """Whether every cell holds only digits, signs, points and e. Such cells are tidy, and not missing."""
    joined = "".join(texts)
    return all(texts) and joined.isascii() and not joined.encode().translate(None, b"0123456789+-.eE")


def numbers(texts: Sequence[str], *, decimal_comma: bool = False) -> list[float]:
    """`number` for each text, and much faster if all are bare numbers."""
    joined = " ".join(texts).lower()
    if not decimal_comma and are_bare(texts) and not ("e" in joined and _LONG_EXPONENT.search(joined)):
        with suppress(ValueError):
            if math.isfinite(sum(values := list(map(float, texts)))):
                return values
    return [number(text, decimal_comma=decimal_comma) for text in texts]


def has_decimal_comma(text: str) -> bool:
    """Whether this is a number only if its comma is a decimal point, as 1,5 is and 1,500 is not."""
    return "," in text and math.isnan(number(text)) and not math.isnan(number(text, decimal_comma=True))
