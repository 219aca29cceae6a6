"""What words rest on besides their own logic, and whether that is still so."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from fractions import Fraction
from functools import cached_property
from itertools import islice
from typing import Any

from ..._base.diagnostics import ContentError
from ..._load.declarations import BLOCKS, KIND_OF_SECTION, Declaration
from ..._load.nodes import Scalar, entries, is_true, listed
from ..._load.paths import Paths, Place
from ..._load.renames import Renames
from ..._load.stacking import Stack
from .lines import Fact, Seal, as_a_field
from .logic import Logic, digest_of, former_digests, logic_of, strings_in
from .parts import Part, outline_of
from .pieces import HIDDEN, MOST_FACTS, SILENT, TEXT, WORDING, Piece, quoted_in, texts_in

# In a fact's name: the rule that has the words, which one derived from it is in its turn.
OWN = "self"
_EVERYTHING = "all"
_GONE = digest_of("gone")
# The keys whose values name rules with no dot before them.
_NAMING = ("do", "can", "give", "remove", "when", "what", "until", "cost", "stand_in", "follow")
_BARE_SECTIONS = ("tables", "choices", "maneuvers", "intentions")
_NUMBER = re.compile(r"(?<![0-9.,/])[0-9]{1,18}(?:[.,][0-9]{1,9}|/[1-9][0-9]{0,9})?(?: ?%)?")


class Ground:
    """The logic of one stack, as seals look it up."""

    def __init__(self, stack: Stack) -> None:
        # Not the stack's, since a former id in a seal is nothing to warn of.
        self._renames = Renames(stack.packs)
        self.stack, self.renamed = stack, self._renames.new
        self.rules = {rule.path: rule for rule in stack.rules}
        self._paths = Paths(
            {rule.key: rule for rule in stack.rules}, stack.other_names, self._renames
        )
        self._places: dict[str, Place | None] = {}
        self._reaches: dict[str, list[Declaration]] = {}

    def matches(self, digest: str, logic: Logic, now: str | None = None) -> bool:
        if digest == (now or digest_of(logic)):
            return True
        return bool(self.renamed) and digest in former_digests(logic, self.renamed)

    def broken_facts(self, seal: Seal, piece: Piece) -> list[str]:
        """The names of those that no longer hold; an empty one for the words' own logic."""
        is_same = self.matches(seal.logic, piece.part.logic, piece.part.digest)
        return [""] * (not is_same) + [n for n, d in seal.facts if not self._holds(n, d, piece)]

    def _holds(self, name: str, digest: str, piece: Piece) -> bool:
        if name == "part":
            if piece.rule is None or digest in (outline := outline_of(piece.rule)).digests:
                return piece.rule is not None
            return bool(self.renamed) and any(self.matches(digest, one) for one in outline.logics)
        if name == "under":
            return self.matches(digest, piece.under)
        if name in ("after", "before"):
            at = piece.beside.index(piece.part) if piece.part in piece.beside else 0
            found = [n for n, one in enumerate(piece.beside) if one.digest == digest]
            return not found or any((n < at) == (name == "after") for n in found)
        if name == _EVERYTHING:
            return digest == self._everything
        if (place := self.place_of(name, piece)) is None:
            return digest == _GONE
        if not place.rule.is_sound:
            return True
        return self.matches(digest, _logic_at(place), _digest_at(place))

    def place_of(self, name: str, piece: Piece) -> Place | None:
        if name.partition(".")[0] == OWN and piece.rule is not None:
            name = piece.rule.path + name.removeprefix(OWN)
        if name not in self._places:
            self._places[name] = None
            if rule := self.rules.get(name):
                self._places[name] = Place(rule, (), name, rule.body, {})
            else:
                with suppress(ContentError):
                    self._places[name] = self.find(Scalar.at(name, piece.text.span))
        return self._places[name]

    def find(self, path: Scalar) -> Place:
        return self._paths.find(path, may_be_new=False)

    @cached_property
    def _everything(self) -> str:
        sound = (rule for rule in self.rules.values() if rule.is_sound)
        return digest_of(tuple(outline_of(rule).whole.digest for rule in sound))

    def name_of(self, path: str, piece: Piece) -> str:
        """A path as a fact has it."""
        rule, path = piece.rule, as_a_field(path)
        while rule is not None:
            if f"{path}.".startswith(f"{rule.path}."):
                return OWN + path.removeprefix(rule.path)
            rule = self.rules.get(f"{rule.section}.{rule.parent}")
        return path

    def seal_for(self, piece: Piece, earlier: Seal | None = None) -> Seal:
        """A figure that the same words did not state before is only a coincidence now."""
        described = [self.name_of(path, piece) for path in piece.describes]
        places = [self.place_of(name, piece) for name in described]
        hidden = list(islice(self.hidden_under(piece, filter(None, places)), MOST_FACTS + 1))
        if len(hidden) + len(piece.covers) > MOST_FACTS:
            facts = [(_EVERYTHING, self._everything)]
        else:
            params = set(self._params_assumed(piece, hidden, list(filter(None, places))))
            if earlier is not None and earlier.sketch == piece.sketch:
                typed = {name for name in params if self._is_quoted(name, piece)}
                params -= typed - {name for name, _ in earlier.facts}
            names = {*described, *params, *(self.name_of(rule.path, piece) for rule in hidden)}
            facts = [(name, _digest_at(self.place_of(name, piece))) for name in names]
            facts += [("part", part.digest) for part in piece.covers]
            facts += piece.surroundings if piece.kind == SILENT else ()
        known = piece.owner, piece.kind, piece.place, piece.sketch, piece.part.digest
        return Seal(*known, tuple(sorted(set[Fact](facts))))

    @cached_property
    def _hidden(self) -> dict[str, list[Declaration]]:
        """The hidden rules by their ids; and after a colon, by what they hook."""
        found: dict[str, list[Declaration]] = defaultdict(list)
        for rule in self.rules.values():
            body = rule.body
            if rule.is_sound and rule.section not in BLOCKS and is_true(body.get("hidden")):
                hooks = [name for name, _ in entries(body.get("modify"))]
                hooks += [one["when"] for one in listed(body.get("triggers"))]
                hooks += [one["what"] for one in listed(body.get("forbid"))]
                for name in (
                    rule.id,
                    *(f":{hook}" for hook in (*hooks, *listed(body.get("when")))),
                ):
                    for spelling in {name, self._renames.reworded(name)}:
                        found[" ".join(spelling.split())].append(rule)
        return dict(found)

    def hidden_under(self, piece: Piece, places: Iterable[Place] = ()) -> Iterator[Declaration]:
        """The hidden rules that it stands for, through any number of others."""
        waiting = []
        if piece.rule is not None:
            for part in (*[piece.part] * (piece.kind in (WORDING, SILENT, HIDDEN)), *piece.covers):
                waiting += self._reached(piece.rule, part.logic, _hooks(piece.rule, part))
        for place in (one for one in places if one.rule.is_sound):
            parts = (one for one in outline_of(place.rule).parts if one.holder is place.node)
            named = next(parts, None) if place.path else outline_of(place.rule).whole
            hooks = _hooks(place.rule, named) if named else ()
            waiting += self._reached(place.rule, _logic_at(place), hooks)
        seen = set() if piece.rule is None or piece.kind == TEXT else {piece.rule.path}
        while waiting:
            if (rule := waiting.pop()).path not in seen:
                seen.add(rule.path)
                yield rule
                if rule.path not in self._reaches:
                    whole = outline_of(rule).whole
                    self._reaches[rule.path] = self._reached(rule, whole.logic, _hooks(rule, whole))
                waiting += self._reaches[rule.path]

    def _reached(self, rule: Declaration, logic: Logic, hooks: Iterable[str]) -> list[Declaration]:
        if not (hidden := self._hidden):
            return []
        found = [one for hook in hooks for one in hidden.get(f":{hook}", ())]
        has_an_owner = rule.section in ("values", "resources")
        for name, is_bare in _mentions(logic):
            found += [
                one
                for one in hidden.get(name) or hidden.get(self.renamed.get(name, name), [])
                if not is_bare
                or has_an_owner
                or one.section in _BARE_SECTIONS
                or one.body.get("of") == "scene"
            ]
        return found

    def _params_assumed(
        self, piece: Piece, hidden: list[Declaration], places: list[Place]
    ) -> Iterator[str]:
        """Those whose value the words may be stating, since they do not quote it."""
        rule = piece.rule
        if piece.source is not None:
            names = _params_in(rule, quoted_in(piece.source) - quoted_in(piece.text))
            yield from (self.name_of(one, piece) for one in names if self.place_of(one, piece))
            return
        logics = [(rule, part.logic) for part in (piece.part, *piece.covers)]
        logics += [(one, outline_of(one).logic) for one in hidden]
        logics += [(one.rule, _logic_at(one)) for one in places if one.rule.is_sound]
        read = {path for owner, logic in logics for path in _params_in(owner, _names_in(logic))}
        figures = _figures_in(re.sub(r"\{[^{}]*\}", " ", piece.text))
        for path in read - set(_params_in(rule, quoted_in(piece.text))):
            name = self.name_of(path, piece)
            if (place := self.place_of(name, piece)) is None:
                continue
            is_dropped = piece.kind != TEXT and not self._is_quoted(name, piece)
            if is_dropped or (piece.kind != HIDDEN and figures & _figures_in(str(place.node))):
                yield name

    def _is_quoted(self, name: str, piece: Piece) -> bool:
        """Whether the book follows this param elsewhere. Another rule's is that rule's to print."""
        if piece.source is not None:
            return False
        if piece.rule is None or piece.kind == TEXT or name.partition(".")[0] != OWN:
            return True
        if "_quoted" not in (kept := vars(piece.rule.body)):
            texts = (text for _, text in texts_in(piece.rule.body))
            kept["_quoted"] = quoted_in(" ".join(strings_in(list(texts))))
        return name.rpartition(".")[2] in kept["_quoted"]


def _logic_at(place: Place) -> Logic:
    if not place.path:
        return outline_of(place.rule).logic
    return logic_of(place.node, key if isinstance(key := place.path[-1], str) else "")


def _digest_at(place: Place | None) -> str:
    if place is None:
        return _GONE
    return digest_of(_logic_at(place)) if place.path else outline_of(place.rule).whole.digest


def _hooks(rule: Declaration, part: Part) -> Iterator[str]:
    """Where other rules can act on it."""
    outline, inputs = outline_of(rule), [name for name, _ in entries(rule.body.get("inputs"))]
    is_whole = part in (outline.whole, outline.mechanics, *outline.phrases)
    if is_whole:
        yield from (f"before {rule.id}", f"after {rule.id}", *(f"{rule.id}.{n}" for n in inputs))
    if is_whole or part.place == "stat_line.requires":
        yield rule.id
    for one in outline.parts if is_whole else part.walk():
        if one.verb in ("let", "moment"):
            yield f"{rule.id}.{one.holder[one.verb]}"
        elif one.verb == "slots":
            yield from (f"{rule.id}.{name}" for name in one.holder["slots"])


def _mentions(logic: Logic, key: str = "") -> Iterator[tuple[str, bool]]:
    """Each word that may name a rule, and whether nothing around it says that it does."""
    if isinstance(logic, str):
        for dot, word in re.findall(r"(\.?)(\w+)", logic):
            yield word, not dot and key not in _NAMING
    elif isinstance(logic, dict):
        for name, inner in logic.items():
            yield from _mentions(name, "do") if key in ("modify", "cost") else ()
            yield from _mentions(inner, name)
    else:
        yield from (pair for one in logic or () for pair in _mentions(one, key))


def _names_in(logic: Logic) -> set[str]:
    if isinstance(logic, str):
        return set(re.findall(r"[\w.]+", logic))
    inner = logic.values() if isinstance(logic, dict) else logic or ()
    return {name for one in inner for name in _names_in(one)}


def _params_in(rule: Declaration | None, names: Iterable[str]) -> Iterator[str]:
    """The paths of those names that are params."""
    own: Any = {} if rule is None else rule.body.get("params") or {}
    for name in names:
        if rule is not None and rule.section not in BLOCKS and name in own:
            yield f"{rule.path}.params.{name}"
        elif len(parts := name.split(".")) == 3 and parts[0] in KIND_OF_SECTION:
            yield f"{parts[0]}.{parts[1]}.params.{parts[2]}"


def _figures_in(text: str) -> set[Fraction]:
    return {
        Fraction(one.rstrip(" %").replace(",", ".")) / (100 if one.endswith("%") else 1)
        for one in _NUMBER.findall(text)
    }
