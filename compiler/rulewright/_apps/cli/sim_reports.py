"""What `sim` says of its fights."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from rulewright_runtime.tooling import DEFAULT_ROUNDS, Game

from ..._play.odds.exact import Odds
from ..._play.odds.sampling import Cut
from ..._play.odds.showing import decimal, in_order, label, percent
from ..._play.odds.statistics import Estimate, Totals, share
from .common import aligned
from .odds import bars_of
from .speech import words


class Row(NamedTuple):
    """The fights of one setting of what is varied."""

    values: Sequence[str]
    totals: Totals
    sides: list[str]


def as_json(row: Row, paths: Sequence[str]) -> dict[str, Any]:
    (values, totals, sides), mean = row, row.totals.mean
    return {
        "values": dict(zip(paths, values, strict=True)),
        "counts": {label(one): totals.values[one] for one in in_order(totals.values)},
        "mean": mean and mean.value,
        "mean_between": mean and [mean.low, mean.high],
        "fights": totals.fights,
        "wins": {side: totals.winners[side] for side in sides},
        "draws": totals.winners[None],
        "undecided": totals.winners[Cut.UNDECIDED],
        "chances": {side: share(totals.winners[side], totals.fights)._asdict() for side in sides},
        "rounds": totals.rounds._asdict() if totals.lengths else None,
        "maneuvers": {
            name: {
                "uses": totals.uses[name],
                "per_fight": totals.uses_per_fight(name)._asdict(),
                "harm": {key: one._asdict() for key, one in totals.harm_per_use(name).items()},
            }
            for name in sorted(totals.uses)
        },
    }


def _give_or_take(estimate: Estimate) -> str:
    return f"{decimal(estimate.value)} ± {decimal(estimate.high - estimate.value)}"


def report(row: Row, game: Game, of: str) -> Iterator[str]:
    totals, results = row.totals, []
    for side, name in _outcomes([row]).items():
        chance, low, high = share(totals.winners[side], totals.fights)
        between = words("sim.between", low=percent(low, 1), high=percent(high, 1))
        results.append([name, str(totals.winners[side]), percent(chance, 1), between])
    yield aligned(results)
    if lengths := totals.lengths:
        mean = _give_or_take(totals.rounds)
        yield words("sim.rounds", mean=mean, least=min(lengths), most=max(lengths))
    if totals.winners[Cut.UNDECIDED]:
        yield words("sim.cut_off", limit=DEFAULT_ROUNDS)
    if size := totals.values.total():
        chances = {value: Fraction(times, size) for value, times in totals.values.items()}
        yield f"\n{of}\n{bars_of(Odds(chances, samples=size))}"
    resources = sorted({resource for _, resource in totals.harm})
    table = [
        [
            words("sim.maneuver"),
            words("sim.uses"),
            *(game.form.fields[one].label for one in resources),
        ]
    ]
    for name in sorted(totals.uses, key=lambda name: (-totals.uses[name], name)):
        harm = totals.harm_per_use(name)
        cells = (_give_or_take(harm[one]) if one in harm else "" for one in resources)
        table.append([game.actions[name].name, _give_or_take(totals.uses_per_fight(name)), *cells])
    yield f"\n{aligned(table)}\n\n{words('sim.legend')}"


def comparison(rows: list[Row], paths: Sequence[str], of: str) -> Iterator[str]:
    names = _outcomes(rows)
    table = [[*paths, *names.values(), words("sim.length"), *[of] * bool(of)]]
    for values, totals, _ in (one for one in rows if one.totals.fights):
        chances = (percent(totals.winners[one] / totals.fights, 1) for one in names)
        length = decimal(totals.rounds.value) if totals.lengths else ""
        table.append([*values, *chances, length, *[_answer(totals)] * bool(of)])
    yield aligned(table)
    margin = max(share(x.totals.fights // 2, x.totals.fights).high - 0.5 for x in rows)
    yield words("sim.margin", margin=percent(margin, 1))
    if Cut.UNDECIDED in names:
        yield words("sim.cut_off", limit=DEFAULT_ROUNDS)


def _answer(totals: Totals) -> str:
    """In one cell: its chance, its mean, or else its commonest values."""
    values, mean = totals.values, totals.mean
    if mean is None:
        shares = ((x, percent(n / values.total(), 1)) for x, n in values.most_common(3))
        return ", ".join(f"{label(value)} {part}" for value, part in shares)
    is_yes_or_no = all(isinstance(one, bool) for one in values)
    return percent(mean.value, 1) if is_yes_or_no else _give_or_take(mean)


def _outcomes(rows: list[Row]) -> dict[Any, str]:
    names: dict[Any, str] = {x: words("sim.wins", side=x) for row in rows for x in row.sides}
    names[None] = words("sim.draws")
    if any(row.totals.winners[Cut.UNDECIDED] for row in rows):
        names[Cut.UNDECIDED] = words("sim.undecided")
    return names


def ignored_traits(ignored: Mapping[str, list[str]]) -> Iterator[str]:
    bearers: dict[str, list[str]] = {}
    for name, traits in ignored.items():
        bearers.setdefault(", ".join(traits), []).append(name)
    if bearers:
        yield "\n" + words("sim.ignored")
        yield from (f"  {', '.join(names)}: {traits}" for traits, names in bearers.items())
