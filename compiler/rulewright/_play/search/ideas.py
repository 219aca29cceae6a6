"""The changes to a play that a search tries."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import permutations
from random import Random

from rulewright_runtime.tooling import Game, Maneuver

from ..._model.rules import Rules
from ..plays import Habit, Play, Preference, Test
from .scouting import Sightings

_MOST_MEMBERS, MOST_HABITS = 12, 6
_OF_A_TRIGGER = (
    Test(("trigger", "actor"), "==", "actor"),
    Test(("trigger", "actor"), "!=", "actor"),
    Test(("trigger", "is_over"), "==", True),
    Test(("trigger", "is_over"), "==", False),
)


def lighter(play: Play) -> list[Play]:
    """Without each one of its parts."""
    return [
        play._replace(**{key: parts[:number] + parts[number + 1 :]})
        for key, parts in play._asdict().items()
        for number in range(len(parts))
    ]


class Ideas:
    def __init__(self, game: Game, rules: Rules, seen: Sightings, random: Random) -> None:
        self._game, self._seen, self._random = game, seen, random
        self._public = {name for name, one in rules.stats.items() if not one.head.is_hidden}
        self._public |= {
            name
            for (kind, name), x in rules.by_key.items()
            if kind == "condition" and not x.head.is_hidden
        }
        self._habits = {name: [*self._ways_of(game.maneuvers[name])] for name in seen.legal}
        # Those that did best alone come first, and are the likeliest to be tried with others.
        self.promising = [one for some in self._habits.values() for one in some]

    def _ways_of(self, kind: type[Maneuver]) -> Iterator[Habit]:
        form, varied = self._game.form, list[Habit]()
        for spec in (one for one in kind.inputs if not one.kind.is_list):
            name, base, is_free = spec.name, spec.kind.base, spec.default is None
            if base in ("choice", "flag"):
                members = form.choices[spec.kind.choice] if base == "choice" else (True, False)
                varied += [Habit(kind.id, ((name, x),)) for x in [*members][:_MOST_MEMBERS]]
            elif base == "position" and is_free and not spec.kind.optional:
                varied.append(Habit(kind.id, best=Preference(name, is_a_place=True)))
            elif base == "whole" and is_free and not spec.kind.optional:
                varied.append(Habit(kind.id, best=Preference(name)))
            elif (
                base == "combatant" and is_free and not spec.kind.optional and self._seen.is_a_crowd
            ):
                stats = (x for x in self._game.lasting[:2] if x in self._public)
                varied += [
                    Habit(kind.id, best=Preference(name, x, sign))
                    for x in stats
                    for sign in (-1, 1)
                ]
        yield from (Habit(kind.id), *varied)

    def single_changes(self, play: Play) -> list[Play]:
        found = [_with(play, one) for one in self.promising]
        found += [
            play._replace(never=(*play.never, x)) for x in self._seen.used if x not in play.never
        ]
        for name, answer in self._seen.answers:
            found.append(
                play._replace(answers=tuple((dict(play.answers) | {name: answer}).items()))
            )
        return found

    def likely_pairs(self, play: Play, most: int) -> list[Play]:
        """A maneuver with one that it prepares for; and in a small game, every pair."""
        opened = [
            (self._habits[b][0], self._habits[a][0]) for a, b in self._seen.openings if a != b
        ]
        every = list(permutations(self.promising, 2)) if len(self.promising) ** 2 <= most else []
        groups = (opened, [*self._follow_ups()], every)
        pairs = [x for some in groups for x in self._random.sample(some, min(len(some), most))]
        return [_with(play, *pair) for pair in pairs]

    def _follow_ups(self) -> Iterator[tuple[Habit, Habit]]:
        """Any maneuver may be better for a condition that another has left."""
        for first, path in self._seen.marks:
            has_level = self._game.form.conditions[path[1]].has_level
            test = Test(path, ">", 0) if has_level else Test(path, "==", True)
            for name, (habit, *_) in self._habits.items():
                kind = self._game.maneuvers[name]
                can_see = path[1] in self._public and path[0] in _roles_in(kind)
                if can_see and name != first and not kind.moments:
                    yield habit._replace(test=test), self._habits[first][0]

    def changed(self, play: Play) -> Play:
        """In one way, by chance."""
        random, habit = self._random, self._any_habit()
        way = random.choices(
            ("add", "tested", "pair", "twins", "spare", "reorder", "retest", "swap", "drop"),
            (2, 4, 4, 2, 1, *(weight * bool(play.first) for weight in (1, 3, 2, 1))),
        )[0]
        first, place = list(play.first), random.randrange(len(play.first) or 1)
        match way:
            case "add" | "tested":
                first.insert(
                    random.randint(0, len(first)), self._tested(habit) if way == "tested" else habit
                )
            case "pair":
                # The first prepares for the second, and is often best taken just once.
                first[:0] = [
                    self._tested(habit) if random.random() < 0.5 else habit,
                    self._any_habit(),
                ]
            case "twins":
                first[:0] = [habit, random.choice(self._habits[habit.maneuver])]
            case "spare":
                return play._replace(last=tuple(dict.fromkeys([*play.last, habit])))
            case "reorder":
                first.insert(random.randrange(len(first)), first.pop(place))
            case "retest":
                first[place] = self._tested(first[place])
            case "swap":
                first[place] = habit
            case _:
                return random.choice(lighter(play))
        return play._replace(first=tuple(dict.fromkeys(first))[:MOST_HABITS])

    def _any_habit(self) -> Habit:
        weights = [1 / (rank + 8) for rank in range(len(self.promising))]
        return self._random.choices(self.promising, weights)[0]

    def _tested(self, habit: Habit) -> Habit:
        random, kind = self._random, self._game.maneuvers[habit.maneuver]
        if kind.moments and random.random() < 0.4:
            return habit._replace(test=random.choice(_OF_A_TRIGGER))
        roles = _roles_in(kind)
        seen = {key: values for key, values in self._seen.values.items() if len(values) > 1}
        paths = [key for key in seen if key[0] in roles and key[1] in self._public]
        comparison = random.choice(("<=", ">"))
        if not paths or random.random() < 0.15:
            return habit._replace(test=Test(("round",), comparison, random.choice((1, 1, 2, 3))))
        path = random.choice(paths)
        condition = self._game.form.conditions.get(path[1])
        if condition and not condition.has_level:
            return habit._replace(test=Test(path, "==", comparison == ">"))
        return habit._replace(test=Test(path, comparison, random.choice(sorted(seen[path])[:-1])))


def _roles_in(kind: type[Maneuver]) -> set[str]:
    aimed = (x for x in kind.inputs if x.name == "target" and x.kind.base == "combatant")
    return {"actor", *(x.name for x in aimed if not (x.kind.optional or x.kind.is_list))}


def _with(play: Play, *habits: Habit) -> Play:
    return play._replace(first=tuple(dict.fromkeys([*habits, *play.first]))[:MOST_HABITS])
