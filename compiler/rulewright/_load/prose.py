"""A `#` inside an unquoted sentence, which YAML would take for the start of a comment."""

from __future__ import annotations

import re

from .._base.data import LANGUAGES

# The keys whose values are sentences, and those that hold such keys.
PROSE = frozenset(
    {"name", "text", "credits", "wording", "say", "because", "else", "chapter", *LANGUAGES}
    | {"caption", "doer", "denial", "phrase", "key_name", "notation"}
)
_HOLDS_PROSE = frozenset({"rulings", "stat_line", "members"})
# No file may have these letters, so they can stand in for the marks while YAML reads it.
_HASH, _COLON = "\ufdd0", "\ufdd1"
STAND_INS = _HASH + _COLON
_UNMASKED = str.maketrans(STAND_INS, "#:")

_AFTER_A_WORD = re.compile(r"(?<=\w) #")
_COMMENT = re.compile(r"(?<!\w) #|\t#")
_KEY = re.compile(r"([ -]*)([\w.-]+):(?:[ \t]+|$)")
_NOT_PLAIN = tuple("\"'|>[{&*!#“„‘«")
_IN_BRACKETS = re.compile(rf"[{{,] *(?:{'|'.join(sorted(PROSE))}): +\w[^][{{}},:]*")


def masked(text: str) -> str:
    """One space after a word, it is part of the sentence. The text keeps its length."""
    if not _AFTER_A_WORD.search(text):
        return text
    lines: list[str] = []
    # The keys that the line is under, with their indents.
    keys: list[tuple[int, str]] = []
    is_in_prose = False
    for line in text.split("\n"):
        start = len(line) - len(line.lstrip())
        if key := _KEY.match(line):
            keys = [one for one in keys if one[0] < len(key[1])] + [(len(key[1]), key[2])]
            is_in_prose = key[2] in PROSE or any(name in _HOLDS_PROSE for _, name in keys[-2:-1])
            start = key.end()
        elif line.strip() and (not keys or start <= keys[-1][0]):
            is_in_prose = False
        rest = line[start:]
        if rest.startswith(_NOT_PLAIN) or (not key and rest.startswith("- ")):
            is_in_prose = is_in_prose and rest.startswith("#")
        elif is_in_prose and ": " not in rest.partition(" #")[0]:
            line = line[:start] + _masked_sentence(rest)
        lines.append(_IN_BRACKETS.sub(lambda found: _masked_sentence(found[0]), line))
    return "\n".join(lines)


def _masked_sentence(text: str) -> str:
    end = comment.start() if (comment := _COMMENT.search(text)) else len(text)
    before, mark, after = text[:end].partition(" #")
    return before + (mark + after).replace("#", _HASH).replace(":", _COLON) + text[end:]


def unmasked(text: str) -> str:
    return text if text.isascii() else text.translate(_UNMASKED)
