"""A homebrew as the end of a web address: its bundle, less the games that every reader has.

The bundle's entries are stored as they are and the whole is deflated, which is much the shorter.
"""

from __future__ import annotations

import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode

from .._base.diagnostics import ContentError, Report, diagnose
from .._base.source import Source, Span
from .bundles import bundle_of, packs_in_bundle
from .finding import is_as_bundled, with_bases
from .packs import Pack

LONGEST_LINK, LARGEST_LINKED = 16_000, 1_000_000
_SHOWN = "link"


def link_of(packs: list[Pack]) -> str | None:
    """None if it would be too long."""
    own = [pack for pack in packs[:-1] if not is_as_bundled(pack)] + packs[-1:]
    if len(bundle := bundle_of(own, deflates=False)) > LARGEST_LINKED:
        return None
    link = urlsafe_b64encode(zlib.compress(bundle, 9)).decode().rstrip("=")
    # A chat takes a last `-` or `_` for punctuation, and leaves it out of the address.
    link += "A" * link.endswith(("-", "_"))
    return link if len(link) <= LONGEST_LINK else None


def bundle_in_link(link: str) -> bytes:
    """Whatever follows the link's own end, such as a full stop, is passed over."""
    span, inflater = Span(Source(_SHOWN)), zlib.decompressobj()
    letters = re.split(
        r"[^\w-]", "".join(link[: 2 * LONGEST_LINK].split()), maxsplit=1, flags=re.ASCII
    )[0]
    if len(letters) > LONGEST_LINK:
        raise ContentError([diagnose("bundle.link-too-long", span, limit=LONGEST_LINK)])
    try:
        packed = urlsafe_b64decode(letters + "A" * (-len(letters) % 4))
        bundle = inflater.decompress(packed, LARGEST_LINKED + 1)
    except zlib.error:
        bundle = b""
    if len(bundle) > LARGEST_LINKED:
        raise ContentError([diagnose("limit-unpacked", span, limit=LARGEST_LINKED)])
    if not inflater.eof:
        raise ContentError([diagnose("bundle.link-damaged", span)])
    return bundle


def packs_in_link(link: str) -> list[Pack]:
    """With their bases, which come first."""
    packs = packs_in_bundle(bundle_in_link(link), _SHOWN, report := Report())
    if packs is None or (packs := with_bases(packs, report)) is None:
        raise ContentError(report.diagnostics)
    return packs
