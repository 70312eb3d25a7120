"""Fences that open with `python cell`: code that the reader can edit and run."""

import re
from xml.etree.ElementTree import tostring

from markdown.preprocessors import Preprocessor

from pac_book.errors import BookError
from pac_book.jobs import placeholder
from pac_book.markdown.listings import highlighted

# Every fence is matched, so that a cell shown inside a longer fence is left alone.
_FENCE = re.compile(
    r"^(?P<ticks>`{3,})(?P<info>[^\n`]*)\n(?P<code>.*?)^(?P=ticks)[ ]*$", re.MULTILINE | re.DOTALL
)


class Cells(Preprocessor):
    """Replaces each such fence with a job that runs the code and writes its output into the page."""

    def run(self, lines: list[str]) -> list[str]:
        self._ids: set[str] = set()
        return _FENCE.sub(self._replace, "\n".join(lines)).split("\n")

    def _replace(self, fence: re.Match[str]) -> str:
        words = fence["info"].split()
        if words[:2] != ["python", "cell"]:
            return fence[0]
        name = " ".join(words[2:])
        if not re.fullmatch(r"[a-z][a-z0-9-]*", name) or name in self._ids:
            raise BookError(f"The cell “{name}” needs an id of its own, as in ```python cell first-bound.")
        self._ids.add(name)
        code = fence["code"].rstrip("\n")
        job = placeholder("cell", id=name, code=code, listing=highlighted(code))
        return f"\n{self.md.htmlStash.store(tostring(job, encoding='unicode', method='html'))}\n"
