"""Does once, under the site's own Python, what every visit would otherwise wait for.

It compiles the modules, and reads the bundled packs into the cache. `/stage` has the sources.
"""

import importlib
import lzma
import marshal
import os
import shutil
import sys
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

STAGE, LIBRARY = Path("/stage"), Path(os.environ["PYTHONPATH"])
STANDARD = next(one for one in sys.path if one.endswith(".zip"))


def bytecode(source: bytes, name: str) -> bytes:
    # With no source beside it, nothing is compared with the rest of the header.
    return (
        MAGIC_NUMBER + bytes(12) + marshal.dumps(compile(source, name, "exec", dont_inherit=True))
    )


def install() -> None:
    shutil.copytree(STAGE / "library", LIBRARY)
    for path in list(LIBRARY.rglob("*.py")):
        path.with_suffix(".pyc").write_bytes(bytecode(path.read_bytes(), str(path)))
        path.unlink()
    importlib.invalidate_caches()


def fill_the_cache() -> None:
    from rulewright._apps.workbench.browser.host import Host
    from rulewright._base.diagnostics import Report
    from rulewright._load.folders import bundled_ids
    from rulewright._pipeline.compiling import compile_packs

    assert Host("").answer("start", "", "en")[0] == 200
    for pack in bundled_ids():
        compile_packs([pack], Report())


def pack_up() -> None:
    folders = LIBRARY, Path(os.environ["XDG_CACHE_HOME"])
    paths = sorted(path for folder in folders for path in folder.rglob("*") if path.is_file())
    # An archive's format would take seconds to read.
    files = marshal.dumps({str(path): path.read_bytes() for path in paths})
    (STAGE / "rulewright.bin").write_bytes(lzma.compress(files))
    used = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    with ZipFile(STANDARD) as old, ZipFile(STAGE / "python_stdlib.zip", "w", ZIP_DEFLATED) as new:
        for name in old.namelist():
            if (file := f"{STANDARD}/{name}") in used:
                new.writestr(f"{name}c", bytecode(old.read(name), file))
            else:
                new.writestr(name, old.read(name))


install()
fill_the_cache()
pack_up()
