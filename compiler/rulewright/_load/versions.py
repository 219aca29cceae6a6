"""Versions of packs, and the ranges that ask for them. An edition is a version's first number."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import TYPE_CHECKING

from .pasted import SIGNS

if TYPE_CHECKING:
    from packaging.specifiers import SpecifierSet

_VERSION = re.compile(r"([0-9]{1,9}(?:\.[0-9]{1,9})*)(-?(a|b|rc|alpha|beta|dev)\.?[0-9]*)?")


def is_a_version(version: str) -> bool:
    return bool(_VERSION.fullmatch(version))


def numbers_of(version: str) -> tuple[int, ...]:
    found = _VERSION.fullmatch(version)
    return tuple(map(int, found[1].split("."))) if found else (0,)


def edition_of(version: str) -> int:
    return numbers_of(version)[0]


@lru_cache(maxsize=256)
def range_of(written: str) -> SpecifierSet | None:
    """None if it is not a range."""
    from packaging.specifiers import InvalidSpecifier, SpecifierSet

    wanted = "" if written in ("*", "~", "null") else written
    wanted = re.sub(r"(?<=[0-9]) +(?=[<>!])", ",", wanted.translate(str.maketrans(SIGNS)))
    wanted = re.sub(r"^([0-9.]+?)(\.[x*])+$", r"\1", wanted)
    try:
        return SpecifierSet(f"=={wanted}.*" if wanted[:1].isdigit() else wanted)
    except InvalidSpecifier:
        return None


def fits(version: str, written: str) -> bool:
    wanted = range_of(str(written))
    return wanted is not None and is_a_version(version) and wanted.contains(version, True)
