"""Writes the workbench as static files: python web/build.py FOLDER"""

from __future__ import annotations

import gc
import gzip
import json
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from zipfile import ZipFile

from rulewright._apps.workbench.calls import words_in
from rulewright._apps.workbench.page import STATIC, page_at
from rulewright._base.data import LANGUAGES
from rulewright._base.diagnostics import Report
from rulewright._book.edition import Choices, Edition
from rulewright._load.folders import bundled_ids
from rulewright._load.glossary import Glossary
from rulewright._pipeline.compiling import check_packs, compile_packs
from rulewright_runtime.tooling import speaking

WEB = Path(__file__).parent
ROOT, PYODIDE = WEB.parent, WEB / "node_modules/pyodide"
ENVIRONMENT = {"PYTHONPATH": "/library", "XDG_CACHE_HOME": "/cache"}
# The second is for MarkupSafe alone. The hashes admit no other wheel of it.
PLATFORMS = ("pyemscripten_2026_0_wasm32", "manylinux_2_28_x86_64")
LOCALES = ("root", "en", "en_001", "en_GB", "pt", "pt_BR", "ru")
Files = dict[str, bytes]


def fetch(wheels: Path) -> None:
    subprocess.run(["npm", "ci", "--ignore-scripts", "--no-audit", "--silent"], cwd=WEB, check=True)
    pip = [sys.executable, "-m", "pip", "download", "--quiet", "--quiet", "--require-hashes"]
    pip += ["--no-deps", "--only-binary=:all:", "--python-version=3.14", f"--dest={wheels}"]
    pip += [f"--platform={one}" for one in PLATFORMS]
    subprocess.run([*pip, "--requirement", WEB / "requirements.txt"], check=True)


def is_needed(name: str) -> bool:
    path = Path(name)
    if path.parent.name == "locale-data":
        return path.stem in LOCALES
    if path.name.startswith("allkeys-"):
        return path.name == "allkeys-9.0.0.txt"
    is_spare = {"tests", "benchmarks"} & {*path.parts} or path.suffix in (".pyi", ".c")
    return not (is_spare or "-linux-" in name or path.parts[0].endswith(".dist-info"))


def stage_library(wheels: list[Path], library: Path) -> None:
    """As a wheel of Rulewright would install it, with its dependencies."""
    for wheel in map(ZipFile, wheels):
        wheel.extractall(library, [name for name in wheel.namelist() if is_needed(name)])
    spare = shutil.ignore_patterns("__pycache__", "static")
    shutil.copytree(ROOT / "compiler/rulewright", library / "rulewright", ignore=spare)
    shutil.copytree(ROOT / "runtime", library, ignore=spare, dirs_exist_ok=True)
    for name in ("content", "editions", "schemas", "starters"):
        shutil.copytree(ROOT / name, library / "rulewright/_data" / name)


def licences(wheels: list[Path]) -> bytes:
    about = json.loads((PYODIDE / "package.json").read_bytes())
    parts = [f"Pyodide {about['version']}, {about['license']}: {about['homepage']}".encode()]
    for path in wheels:
        with ZipFile(path) as wheel:
            names = (x for x in wheel.namelist() if "dist-info" in x and "licen" in x.lower())
            parts += [path.name.encode(), *map(wheel.read, names)]
    return b"\n\n".join(parts)


def python_files(stage: Path) -> Files:
    fetch(stage / "wheels")
    wheels = sorted((stage / "wheels").iterdir())
    (typst,) = (one for one in wheels if one.name.startswith("typst-"))
    stage_library([one for one in wheels if one != typst], stage / "library")
    subprocess.run(["node", WEB / "prepare.mjs", stage, json.dumps(ENVIRONMENT)], check=True)
    wasm = (PYODIDE / "pyodide.asm.wasm").read_bytes()
    return {
        **{name: (PYODIDE / name).read_bytes() for name in ("pyodide.mjs", "pyodide.asm.mjs")},
        **{name: (stage / name).read_bytes() for name in ("rulewright.bin", "python_stdlib.zip")},
        "pyodide.asm.wasm.bin": gzip.compress(wasm, mtime=0),
        "typst.zip": typst.read_bytes(),
        "licences.txt": licences(wheels),
    }


def books() -> tuple[Files, dict[str, Any]]:
    """Each game's page, and for each language what the loading screen says and lists."""
    files: Files = {}
    listed: dict[str, list[dict[str, str]]] = {language: [] for language in LANGUAGES}
    for pack in bundled_ids():
        packs = compile_packs([pack], Report()).packs
        # A game whose introduction is not in a language has not been translated into it.
        own = Glossary(packs).versions(packs[-1].manifest["text"], "")
        made = {}
        for language in own:
            with speaking(language):
                compiled, file = (
                    check_packs(packs, language, Report()),
                    f"books/{pack}.{language}.html",
                )
                files[file] = Edition(compiled, Report(), Choices(for_players=True)).page().encode()
            made[language] = {"name": compiled.rules.name, "file": file}
        for language in LANGUAGES:
            listed[language].append(made.get(language) or made[LANGUAGES[0]])
    said = {x[:2]: {"words": words_in("workbench_site", x), "books": listed[x]} for x in LANGUAGES}
    return files, said


def files_in(folder: Path, under: str) -> Files:
    paths = sorted(filter(Path.is_file, folder.rglob("*")))
    return {f"{under}/{path.relative_to(folder).as_posix()}": path.read_bytes() for path in paths}


def constants(prefix: str, **values: object) -> bytes:
    return "".join(f"{prefix} {name} = {json.dumps(x)};\n" for name, x in values.items()).encode()


def site() -> Files:
    with TemporaryDirectory() as stage, ThreadPoolExecutor() as pool:
        python = pool.submit(python_files, Path(stage))
        files, languages = books()
        files |= {f"python/{name}": raw for name, raw in python.result().items()}
    files |= files_in(STATIC, "static") | files_in(WEB / "site", "site")
    files["static/transport.js"] = files.pop("site/transport.js")
    offline, _ = files.pop("site/offline.js"), files.pop("static/index.html")
    # In a folder of its own, so that no cache can mix the files of two versions.
    version = sha256(b"".join(files.values())).hexdigest()[:12]
    cache, lock = f"rulewright-{version}", json.loads((PYODIDE / "pyodide-lock.json").read_bytes())
    files["site/contents.js"] = constants(
        "export const",
        CACHE=cache,
        ENVIRONMENT=ENVIRONMENT,
        LANGUAGES=languages,
        PYODIDE=lock | {"packages": {}},
    )
    on_demand = ("books/", "python/typst.zip", "python/licences.txt")
    at_once = [f"{version}/{name}" for name in files if not name.startswith(on_demand)]
    return {f"{version}/{name}": raw for name, raw in files.items()} | {
        "index.html": page_at(version).encode(),
        "offline.js": constants("const", CACHE=cache, FILES=at_once) + offline,
    }


def main(folder: Path) -> None:
    gc.set_threshold(1_000_000)
    if any(folder.glob("*")) and not (folder / "offline.js").exists():
        sys.exit(f"{folder} has files that are not this site's. Name another folder.")
    files = site()
    shutil.rmtree(folder, ignore_errors=True)
    for name, raw in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(raw)
    print(f"{len(files)} files in {folder}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
