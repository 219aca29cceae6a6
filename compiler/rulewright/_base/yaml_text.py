"""Values as YAML that reads back as the same text."""

from __future__ import annotations

import json
import re

_PLAIN = re.compile(r"(\w|[-+−](?=\S))([^\x00-\x1f:#]|:(?=\S))*")


def yaml_scalar(text: str, in_brackets: bool = False) -> str:
    is_plain = _PLAIN.fullmatch(text) and text == text.strip() and text != "null"
    if is_plain and text.isprintable() and not (in_brackets and re.search(r"[][{},:?]", text)):
        return str(text)
    quoted = json.dumps(text, ensure_ascii=False)
    return "".join(one if one.isprintable() else f"\\U{ord(one):08x}" for one in quoted)


def yaml_inline(node: object, in_brackets: bool = False) -> str:
    """On one line."""
    if isinstance(node, dict):
        pairs = (f"{yaml_scalar(k, True)}: {yaml_inline(v, True)}" for k, v in node.items())
        return "{" + ", ".join(pairs) + "}"
    if isinstance(node, list | tuple):
        return "[" + ", ".join(yaml_inline(entry, True) for entry in node) + "]"
    if node is None or getattr(node, "is_null", False):
        return "null"
    return yaml_scalar(str(node).lower() if isinstance(node, bool) else str(node), in_brackets)
