"""Python code as HTML, in the theme's colours."""

from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer


def highlighted(code: str) -> str:
    """A listing whose long lines scroll, as they do in the editor that takes its place."""
    return highlight(code, PythonLexer(), HtmlFormatter(cssclass="highlight", wrapcode=True)).strip()


def wrapping(code: str) -> str:
    """A listing whose long lines wrap. Each states its indentation, so that its rest can hang under it."""
    coloured = highlight(code, PythonLexer(), HtmlFormatter(nowrap=True)).rstrip("\n").split("\n")
    indents = [len(line) - len(line.lstrip()) for line in code.strip("\n").split("\n")]
    lines = "".join(
        f'<span style="--indent:{indent}">{line}\n</span>'
        for indent, line in zip(indents, coloured, strict=True)
    )
    return f'<div class="highlight pac-wrapping"><pre><code>{lines}</code></pre></div>'
