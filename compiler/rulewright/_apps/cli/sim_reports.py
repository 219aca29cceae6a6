"""What `sim` says of its fights."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from rulewright_runtime.tooling import DEFAULT_ROUNDS, Game

from ..._play.odds.chance import PUT_OUT
from ..._play.odds.exact import Odds
from ..._play.odds.sampling import Cut
from ..._play.odds.showing import decimal, in_order, label, percent, signed
from ..._play.odds.statistics import USUAL_Z, Estimate, Totals, Use, share
from .common import aligned
from .odds import bars_of
from .speech import words


class Row(NamedTuple):
    """The fights of one setting of what is varied."""

    values: Sequence[str]
    totals: Totals
    sides: list[str]
    z: float = USUAL_Z
    # From the first row: in the first side's wins, or else in what was asked.
    difference: Estimate | None = None
    is_of_wins: bool = True


def as_json(row: Row, paths: Sequence[str]) -> dict[str, Any]:
    (values, totals, sides, z, *_), mean = row, row.totals.mean_within(row.z)
    return {
        "values": dict(zip(paths, values, strict=True)),
        "counts": {label(one): totals.values[one] for one in in_order(totals.values)},
        "mean": mean and mean.value,
        "mean_between": mean and [mean.low, mean.high],
        "difference": row.difference and row.difference._asdict(),
        "fights": totals.fights,
        "wins": {side: totals.winners[side] for side in sides},
        "draws": totals.winners[None],
        "undecided": totals.winners[Cut.UNDECIDED],
        "chances": {x: share(totals.winners[x], totals.fights, z)._asdict() for x in sides},
        "rounds": totals.rounds._asdict() if totals.lengths else None,
        "maneuvers": _maneuvers(totals, None),
        "sides": {side: _maneuvers(totals, side) for side in sides},
    }


def _maneuvers(totals: Totals, side: str | None) -> dict[str, Any]:
    def figures(use: Use) -> dict[str, Any]:
        harm = {key: one._asdict() for key, one in totals.harm_per_use(use).items()}
        puts_out, per_fight = harm.pop(PUT_OUT, None), totals.uses_per_fight(use)._asdict()
        return {
            "uses": totals.uses[use],
            "per_fight": per_fight,
            "harm": harm,
            "puts_out": puts_out,
        }

    return {name: figures((side, name)) for name in sorted(totals.used_by(side))}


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
    changed = sorted({name for _, name in totals.harm}, key=lambda name: (name == PUT_OUT, name))
    labels = [words("sim.puts_out") if x == PUT_OUT else game.form.fields[x].label for x in changed]
    table = []
    for side in row.sides:
        table += [[""] * (2 + len(labels)), [side, words("sim.uses"), *labels]]
        for use in ((side, name) for name in totals.used_by(side)):
            harm, uses = totals.harm_per_use(use), _give_or_take(totals.uses_per_fight(use))
            cells = (_give_or_take(harm[one]) if one in harm else "" for one in changed)
            table.append([f"  {game.actions[use[1]].name}", uses, *cells])
    yield f"{aligned(table)}\n\n{words('sim.legend')}"


def comparison(rows: list[Row], paths: Sequence[str], of: str) -> Iterator[str]:
    names, compared = _outcomes(rows), [words("sim.difference")] * (len(rows) > 1)
    headings = [*names.values(), words("sim.length"), *[of] * bool(of), *compared]
    table = [[*paths, words("sim.fights"), *headings]]
    for row in (one for one in rows if one.totals.fights):
        totals = row.totals
        chances = (percent(totals.winners[one] / totals.fights, 1) for one in names)
        length = decimal(totals.rounds.value) if totals.lengths else ""
        figures = [length, *[_answer(row)] * bool(of), *[_difference(row)] * bool(compared)]
        table.append([*row.values, str(totals.fights), *chances, *figures])
    yield aligned(table)
    if compared:
        what = words("sim.wins", side=rows[0].sides[0]) if rows[0].is_of_wins else of
        yield words("sim.compared", what=what)
    if Cut.UNDECIDED in names:
        yield words("sim.cut_off", limit=DEFAULT_ROUNDS)


def _difference(row: Row) -> str:
    if row.difference is None:
        return ""
    is_a_chance = row.is_of_wins or all(isinstance(one, bool) for one in row.totals.values)
    value, low, high = (signed(100 * x, 1) if is_a_chance else signed(x) for x in row.difference)
    return f"{value}{'%' * is_a_chance} {words('sim.between', low=low, high=high)}"


def _answer(row: Row) -> str:
    """In one cell: its chance, its mean, or else its commonest values."""
    values, mean = row.totals.values, row.totals.mean_within(row.z)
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
