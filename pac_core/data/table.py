"""A table read in one pass, with each column held as its distinct values and a code for each row."""

import io
from collections import defaultdict
from itertools import compress, count, islice
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pac_core.data import cells
from pac_core.data.layout import Layout, find_layout
from pac_core.data.records import SEPARATORS, Record, TableError, find_encoding, find_separator, records
from pac_core.steps import Steps

MAX_COLUMNS = 1000
MAX_CELLS = 5_000_000
MISSING = -1
YES_NO = ["no", "yes"]

_CELLS_PER_STEP = 20_000
_MAX_SPELLINGS = 300


class Column(NamedTuple):
    """Row i holds `values[codes[i]]`, unless that code is MISSING. `numbers` has each value's, or NaN."""

    name: str
    values: list[str]
    codes: NDArray[np.int32]
    numbers: NDArray[np.float64]

    def text(self, row: int) -> str:
        """One cell, with ? if it is missing."""
        return "?" if self.codes[row] == MISSING else self.values[self.codes[row]]


class Table(NamedTuple):
    """The columns, the line of the file on which each row starts, and how the file was read."""

    columns: list[Column]
    lines: NDArray[np.int32]
    header: bool
    notes: list[str]


def reading_table(content: bytes, header: bool | None = None) -> Steps[Table]:
    """Reads delimited text in time and memory linear in its size, or raises `TableError`."""
    encoding = find_encoding(content)
    separator, preview = find_separator(content, encoding)
    width = max(len(record.cells) for record in preview)
    if width > MAX_COLUMNS:
        raise TableError(f"There are {width:,} columns. The limit is {MAX_COLUMNS:,}.")
    layout = find_layout(preview, header)
    stream = io.BytesIO(content)
    rows = islice(records(stream, encoding, separator), layout.titles, None)
    headings = _fitted(next(rows), layout) if layout.header else [""] * layout.width

    spellings: list[dict[str, int]] = [defaultdict(count().__next__) for _ in headings]
    pieces: list[list[NDArray[np.int32]]] = [[] for _ in headings]
    lines: list[int] = []
    while chunk := list(islice(rows, _CELLS_PER_STEP // layout.width)):
        lines += [record.line for record in chunk]
        if len(lines) * layout.width > MAX_CELLS:
            most = MAX_CELLS // layout.width
            raise TableError(f"The limit is {MAX_CELLS:,} cells, which is {most:,} rows of this table.")
        by_column = zip(*(_fitted(record, layout) for record in chunk), strict=True)
        for texts, code_of, piece in zip(by_column, spellings, pieces, strict=True):
            piece.append(np.fromiter(map(code_of.__getitem__, texts), np.int32, len(chunk)))
        yield 0.7 * (1 if stream.closed else stream.tell() / len(content))
    if not lines:
        raise TableError("There is a header but no rows under it.")

    columns, notes = [], _notes(encoding, separator, layout, preview)
    for at, name in enumerate(_distinct_names(headings)):
        done = 0.7 + 0.3 * at / layout.width
        column = yield from _column(name, list(spellings[at]), np.concatenate(pieces[at]), done, notes)
        spellings[at], pieces[at] = {}, []
        if column.values or headings[at].strip():
            columns.append(column)
    return Table(columns, np.array(lines, dtype=np.int32), layout.header, notes)


def _fitted(record: Record, layout: Layout) -> list[str]:
    """The cells of a row, which may differ from the rest only by separators at its end."""
    line, found = record
    if len(found) == layout.width:
        return found
    if len(found) < layout.filled_width or "".join(found[layout.width :]).strip():
        raise TableError(
            f"Line {line} has {len(found)} cell{'s' * (len(found) != 1)}, but others have {layout.width}. "
            "Mend or delete that row. A cell that holds the separator needs quotation marks around it."
        )
    return (found + [""] * layout.width)[: layout.width]


def _distinct_names(headings: list[str]) -> list[str]:
    names: dict[str, None] = {}
    for position, heading in enumerate(headings, start=1):
        name = cells.tidy(heading) or f"column {position}"
        while name in names:
            name += f" (column {position})"
        names[name] = None
    return list(names)


def _column(
    name: str, spellings: list[str], codes: NDArray[np.int32], done: float, notes: list[str]
) -> Steps[Column]:
    """Merges the spellings that mean the same, adding to `notes`, and reads the numbers among them."""
    values, recoded = yield from _tidied(spellings, done)
    if len(values) <= _MAX_SPELLINGS and (truths := cells.yes_or_no(values)):
        values, recoded = YES_NO, [code if code == MISSING else int(truths[code]) for code in recoded]
    elif len(values) <= _MAX_SPELLINGS and len(kept := _ignoring_capitals(values)) > len(set(kept)):
        values = list(dict.fromkeys(kept))
        recoded = [code if code == MISSING else values.index(kept[code]) for code in recoded]
        notes.append(f"In “{name}”, words that differ only in capitals count as one value.")
    decimal_comma = "," in "".join(values) and any(map(cells.has_decimal_comma, values))
    numbers = np.empty(len(values))
    for part in _parts(values):
        numbers[part] = cells.numbers(values[part], decimal_comma=decimal_comma)
        yield done
    return Column(name, values, np.array(recoded, dtype=np.int32)[codes], numbers)


def _tidied(spellings: list[str], done: float) -> Steps[tuple[list[str], list[int]]]:
    """The distinct tidy texts that are not missing, and the code of each spelling among them."""
    texts, known = spellings.copy(), np.ones(len(spellings), dtype=np.bool_)
    for part in _parts(spellings):
        if not cells.are_bare(texts[part]):
            texts[part] = map(cells.tidy, texts[part])
            known[part] = [not cells.is_missing(text) for text in texts[part]]
        yield done
    # A column of measurements has a spelling for each row, and seldom any two to merge.
    if texts == spellings:
        return list(compress(texts, known.tolist())), np.where(known, known.cumsum() - 1, MISSING).tolist()
    code_of: dict[str, int] = defaultdict(count().__next__)
    recoded: list[int] = []
    for part in _parts(texts):
        pairs = zip(texts[part], known[part].tolist(), strict=True)
        recoded += [code_of[text] if is_known else MISSING for text, is_known in pairs]
        yield done
    return list(code_of), recoded


def _parts(texts: list[str]) -> list[slice]:
    return [slice(start, start + _CELLS_PER_STEP) for start in range(0, len(texts), _CELLS_PER_STEP)]


def _ignoring_capitals(values: list[str]) -> list[str]:
    """One spelling for each word. Codes of one or two letters, such as Bb and BB, stay apart."""
    spelling = {value.lower(): value for value in sorted(values) if len(value) > 2}
    return [spelling.get(value.lower(), value) for value in values]


def _notes(encoding: str, separator: str, layout: Layout, preview: list[Record]) -> list[str]:
    charset = "Windows-1252" if encoding == "cp1252" else encoding[:6].rstrip("-").upper()
    first = preview[layout.titles].line
    notes = [f"Read as {charset}, with {SEPARATORS[separator]} between cells."]
    if layout.titles:
        notes.append(f"What stands above line {first} is taken as a title and skipped.")
    if layout.header:
        return [*notes, f"Line {first} names the columns."]
    return [*notes, f"Line {first} is taken as data, so the columns are numbered."]
