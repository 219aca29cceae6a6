"""Who fights in the balance report. What the pack does not name is found by trying."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from ..._base.diagnostics import ContentError, diagnose
from ..._load.nodes import Scalar, as_nodes, listed, plain
from ..._pipeline.compiling import Compiled
from ..._prose.text import capitalized, words_of
from ..contests.arena import Bout, Contest
from ..examples.scenarios import Example
from ..odds.inquiry import Inquiry
from ..odds.measures import balance_settings
from ..odds.queries import typed

_MOST_DUELS, _MOST_AUDITIONED, _PARTY = 3, 8, 4
_AUDITION, _ROUNDS_OF_AN_AUDITION = 6, 50
_FEWEST_ROUNDS, _ROUNDS_OF_AN_ENCOUNTER = 12, 30


class Scene(NamedTuple):
    """A scenario that the report makes up. `name` is that of its file."""

    name: str
    # Of its duellist or foe; empty for a plain sheet.
    title: str
    table: dict[str, Any]
    # Many plays only stall, and would take most of the time.
    max_rounds: int
    of: str = "winner"

    def under(self, compiled: Compiled) -> Inquiry:
        span = compiled.packs[-1].manifest.span
        scenario = Example("", span, dict(as_nodes(self.table, span)), None, [])
        return Inquiry(compiled, scenario, typed(self.of, "--of"), None, self.max_rounds)


class Casting:
    def __init__(self, compiled: Compiled) -> None:
        self._compiled, self._settings = compiled, balance_settings(compiled)
        self.skipped = listed(self._settings.get("skip"))
        heads = (rule.head for rule in compiled.rules.in_order())
        self.creatures = {
            x.id: capitalized(words_of(x.name)) for x in heads if x.kind == "creature"
        }

    def _named(self, key: str) -> list[str]:
        """A homebrew may have removed one that its base names."""
        names: list[Scalar] = listed(self._settings.get(key))
        for name in names:
            if name not in self.creatures and name.span.source.pack == self._compiled.packs[-1].id:
                problem = diagnose("unknown-name.rule", name.span, name=name, known=self.creatures)
                raise ContentError([problem])
        return [str(name) for name in names if name in self.creatures]

    def _placed(self, sheet: dict[str, Any], x: int, y: int = 0) -> dict[str, Any]:
        """A terrain places those who have no place."""
        return sheet | ({} if self._compiled.rules.terrain else {"at": [x, y]})

    def _duellists(self) -> Iterator[tuple[str, dict[str, Any]]]:
        names = self._named("duellists") or [*self.creatures][:_MOST_AUDITIONED]
        yield from ((name, {"from": name}) for name in names)

    def _plain_sheets(self) -> Iterator[dict[str, Any]]:
        sheet = plain(self._settings.get("attacker") or {})
        items = (x.head.id for x in self._compiled.rules.in_order() if x.head.kind == "item")
        for item in [*listed(self._settings.get("weapon")), *items][:_MOST_AUDITIONED]:
            yield sheet | {"items": {"weapon": {"from": str(item), "hands": 1}}}
        yield sheet

    def _duel(self, name: str, sheet: dict[str, Any]) -> Scene | None:
        """A few steps apart if they will close that gap; and only if most fights come to an end."""
        for far in (4, 1):
            red, blue = self._placed(sheet, 0), self._placed(sheet, far)
            sheets = {"red": red | {"side": "red"}, "blue": blue | {"side": "blue"}}
            scene = Scene(
                f"duel_{name}",
                self.creatures.get(name, ""),
                {"combatants": sheets},
                _ROUNDS_OF_AN_AUDITION,
            )
            with suppress(ContentError):
                case = (contest := Contest()).add(scene.under(self._compiled))
                bout = Bout(case, 0, range(_AUDITION), tried_until=_ROUNDS_OF_AN_AUDITION)
                results = contest.play(bout).results or ()
                lengths = [one.rounds for one in results if one.winner in sheets]
                if len(lengths) > _AUDITION / 2:
                    return scene._replace(max_rounds=max(4 * max(lengths), _FEWEST_ROUNDS))
        return None

    def duels(self) -> list[Scene]:
        """Each of a combatant against its own double."""
        most, found = len(self._named("duellists")) or _MOST_DUELS, list[Scene]()
        for name, sheet in self._duellists():
            if len(found) < most and (scene := self._duel(name, sheet)):
                found.append(scene)
        plains = (self._duel("plain", sheet) for sheet in self._plain_sheets())
        return found or [*filter(None, [next(filter(None, plains), None)])]

    def party(self, duels: Sequence[Scene]) -> list[str]:
        duellists = [one.table["combatants"]["red"].get("from") for one in duels]
        return self._named("party") or [one for one in duellists if one][:_PARTY]

    def foes(self, party: Sequence[str], first: Sequence[str], most: int) -> list[str]:
        """Those that are asked for, and then others from all through the book."""
        wanted = [one for one in (*first, *self._named("foes")) if one in self.creatures]
        others = [one for one in self.creatures if one not in (*wanted, *party)]
        others = others or [*party] * (not wanted)
        room = min(max(most - len(wanted), 0), len(others))
        spread = (others[n * len(others) // room] for n in range(room))
        return [*dict.fromkeys([*wanted, *spread])][:most]

    def encounter(self, party: Sequence[str], foe: str) -> Scene:
        """The number of foes is varied, as `foe.count`."""
        sheets = {
            f"hero_{n}": self._placed({"from": name, "side": "party"}, 0, n - 1)
            for n, name in enumerate(party, 1)
        }
        sheets["foe"] = self._placed({"from": foe, "side": "foes", "count": 1}, 4)
        return Scene(
            f"party_against_{foe}",
            self.creatures[foe],
            {"combatants": sheets},
            _ROUNDS_OF_AN_ENCOUNTER,
            "allies_out > 0",
        )
