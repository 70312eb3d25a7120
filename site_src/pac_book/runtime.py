"""Packs Pyodide, numpy and `pac_core` for the browser: trimmed, precompiled and named by content."""

import gzip
import io
import re
import sys
import tempfile
import zipfile
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from pac_book.errors import BookError
from pac_book.paths import cached, digest, flattened, library_folder, read_tree
from pac_book.toolchain import log, run

BROWSER_PYTHON = (3, 14)
NUMPY = "numpy==2.6.0rc1"
NUMPY_PLATFORM = "pyemscripten_2026_0_wasm32"
NUMPY_SHA256 = "e716de8a724cf127b8a0accf200d13cc1f985021dfa99894085ea60c16755da8"

_NUMPY_UNUSED = re.compile(
    r"/(tests|f2py|include|_examples|_pyinstaller|_core/lib|random/lib)/|\.(pyi|pxd|a)$|conftest|_tests\.|\.dist-info/"
)
_NUMPY_RARE = re.compile(r"numpy/(polynomial|fft|testing|ctypeslib)/|recfunctions|user_array")

_QUICK_START = Path(__file__).with_name("quick_start.py")

# These need processes or sockets, which a browser does not have.
_STDLIB_UNUSABLE = ("multiprocessing/", "wsgiref/", "xmlrpc/")

# Bytecode is larger than source, so only what start-up imports is compiled. A test keeps this list whole.
_STDLIB_AT_START = re.compile(
    r"""(
    _pyodide/.* | pyodide/(__init__|_state|code|ffi/__init__) | sitecustomize
    | __future__ | _colorize | _compat_pickle | _opcode_metadata | _py_warnings | _weakrefset
    | annotationlib | ast | base64 | bisect | codeop | collections/.* | contextlib | contextvars | copy
    | copyreg | ctypes/(__init__|_endian) | dataclasses | datetime | decimal | dis
    | encodings/(__init__|aliases|utf_8) | enum | fnmatch | fractions | functools | glob | hashlib | heapq
    | hmac | importlib/(__init__|_abc|abc) | inspect | json/(__init__|decoder|encoder|scanner) | keyword
    | linecache | numbers | opcode | operator | pathlib/(__init__|_os) | pickle | pkgutil | platform | random
    | re/.* | reprlib | secrets | string/__init__ | struct | sysconfig/__init__ | textwrap | threading
    | token | tokenize | traceback | types | typing | warnings | weakref
    )\.py""",
    re.VERBOSE,
)


class Runtime(NamedTuple):
    """The files that run Python in a browser."""

    pyodide: Path
    stdlib: Path
    packages: list[Path]


def can_compile() -> bool:
    """Whether this Python can make bytecode for the browser's."""
    return sys.version_info[:2] == BROWSER_PYTHON and find_spec("pyodide_build") is not None


def pack_runtime(pyodide: Path, site_widgets: Path | None = None) -> Runtime:
    """The runtime for the present sources, with the widgets in the folder `site_widgets` if there is one."""
    if not can_compile():
        log.info(
            "Shipping Python as source. A build on Python 3.14 ships bytecode, which starts twice as fast."
        )
    stdlib_zip = (pyodide / "python_stdlib.zip").read_bytes()
    library = {f"pac_core/{name}": code for name, code in read_tree(library_folder(), "*.py").items()}
    if site_widgets is not None:
        own = {"__init__.py": b""} | read_tree(site_widgets, "*.py")
        library |= {f"site_widgets/{name}": code for name, code in own.items()}
    stdlib = _pack(
        "stdlib", [stdlib_zip, _QUICK_START.read_bytes()], lambda: _trimmed_stdlib(stdlib_zip), rare=".py"
    )
    numpy = _pack("numpy", [NUMPY_SHA256], _trimmed_numpy)
    core = _pack("pac_core", flattened(library), lambda: _compiled(library, lambda _: True, docstrings=True))
    return Runtime(pyodide, stdlib, [numpy, core])


def numpy_wheel() -> Path:
    """numpy's own wheel for the browser, checked against its hash."""

    def download(folder: Path) -> None:
        log.info("Downloading numpy for the browser")
        requirement = folder / "requirement.txt"
        requirement.write_text(f"{NUMPY} --hash=sha256:{NUMPY_SHA256}\n")
        target = ["--platform", NUMPY_PLATFORM, "--python-version", ".".join(map(str, BROWSER_PYTHON))]
        options = [
            "--no-deps",
            "--only-binary",
            ":all:",
            *target,
            "--dest",
            str(folder),
            "-r",
            str(requirement),
        ]
        # A constraint meant for this machine's numpy must not apply to the browser's.
        unconstrained = {"PIP_CONSTRAINT": ""}
        run("download numpy", sys.executable, "-m", "pip", "download", *options, environment=unconstrained)

    return next(cached("wheel", NUMPY_SHA256[:12], download).glob("*.whl"))


def _trimmed_stdlib(archive: bytes) -> dict[str, bytes]:
    files = {name: code for name, code in _unzipped(archive).items() if not name.startswith(_STDLIB_UNUSABLE)}
    files["sitecustomize.py"] = _QUICK_START.read_bytes()
    return _compiled(files, _STDLIB_AT_START.fullmatch)


def _trimmed_numpy() -> dict[str, bytes]:
    files = _unzipped(numpy_wheel().read_bytes())
    used = {name: content for name, content in files.items() if not _NUMPY_UNUSED.search(name)}
    return _compiled(used, lambda name: not _NUMPY_RARE.search(name))


def _pack(
    name: str, inputs: list[bytes | str], contents: Callable[[], dict[str, bytes]], *, rare: str | None = None
) -> Path:
    def write(folder: Path) -> None:
        packed = gzip.compress(_zipped(contents(), rare), mtime=0)
        (folder / f"{name}-{digest([packed])}.pack").write_bytes(packed)

    key = digest([*inputs, str(can_compile()), Path(__file__).read_bytes()])
    return next(cached(name, key, write).glob("*.pack"))


def _compiled(
    files: dict[str, bytes], wanted: Callable[[str], object], *, docstrings: bool = False
) -> dict[str, bytes]:
    if not can_compile():
        return files
    sources = {name: code for name, code in files.items() if name.endswith(".py") and wanted(name)}
    # The first two settings make the bytecode, and so its name, the same in every build.
    environment = {
        "SOURCE_DATE_EPOCH": "1000000000",
        "PYTHONHASHSEED": "0",
        "PYTHONOPTIMIZE": "" if docstrings else "2",
    }
    with tempfile.TemporaryDirectory() as folder:
        archive = Path(folder) / "sources.zip"
        archive.write_bytes(_zipped(sources))
        command = [sys.executable, "-c", "from pyodide_build.cli.py_compile import main; main()"]
        run("compile Python", *command, "--silent", "--compression-level=0", archive, environment=environment)
        bytecode = _unzipped(archive.read_bytes())
    if len(bytecode) != len(sources) or not all(name.endswith(".pyc") for name in bytecode):
        raise BookError("pyodide-build left some files uncompiled.")
    return {name: content for name, content in files.items() if name not in sources} | bytecode


def _unzipped(archive: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(archive)) as opened:
        return {name: opened.read(name) for name in opened.namelist() if not name.endswith("/")}


def _zipped(files: dict[str, bytes], rare: str | None = None) -> bytes:
    """Files whose names end in `rare` are deflated one by one, so only their use costs time."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            method = zipfile.ZIP_DEFLATED if rare and name.endswith(rare) else zipfile.ZIP_STORED
            archive.writestr(zipfile.ZipInfo(name), files[name], method, compresslevel=9)
    return buffer.getvalue()
