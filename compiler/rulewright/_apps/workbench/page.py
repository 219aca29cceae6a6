"""The one page of the workbench, and what a browser lets it do."""

from __future__ import annotations

from pathlib import Path

STATIC = Path(__file__).parent / "static"
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self' blob:; "
    "img-src 'self' blob:; frame-src 'self'; base-uri 'none'; form-action 'none'; "
    "require-trusted-types-for 'script'"
)


def page_at(root: str) -> str:
    """`root` is the address of the folder that `static` is in."""
    page = (STATIC / "index.html").read_text("utf-8")
    return page.replace("{root}", root).replace("{policy}", POLICY)
