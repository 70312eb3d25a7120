"""Bundles the TypeScript and CSS."""

import json
from pathlib import Path
from typing import NamedTuple

from pac_book.paths import cached, digest, flattened
from pac_book.toolchain import node, run, web_project, web_sources


class Frontend(NamedTuple):
    """The bundled front end: `site` goes to readers, and `tool` runs during the build."""

    site: Path
    tool: Path
    entries: dict[str, str]
    """The hashed file name of each entry point, by its source path."""
    chunks: list[str]
    """The scripts that `main.ts` imports at once."""
    packages: list[str]
    """The npm packages that readers receive code or fonts from."""
    node_modules: Path


def bundle_frontend() -> Frontend:
    """The front end for the present sources."""
    project = web_project()
    folder = cached(
        "frontend",
        digest(flattened(web_sources())),
        lambda out: run("bundle the front end", node(), "bundle.mjs", out, cwd=project),
    )
    contents = json.loads((folder / "contents.json").read_text(encoding="utf-8"))
    return Frontend(folder / "site", folder / "tool", **contents, node_modules=project / "node_modules")
