"""What an encounter tells its caller about the decision that it is waiting for."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from .._core.actions import Maneuver, given_inputs
from .._core.dice import Dice, dice_words
from .._core.events import plain
from .._core.fight import Fight
from .._core.form import Kind
from .._core.legality import candidates, first_legal, legal
from .._core.narration import describe_inputs, printable, show
from .._core.questions import Question
from .lookup import read_inputs
from .recorder import Waiting


@dataclass(frozen=True)
class Move:
    """One legal way to take a maneuver. Give `maneuver` and `inputs` to `Encounter.act`."""

    maneuver: str
    inputs: dict[str, Any]
    text: str


@dataclass(frozen=True)
class Prompt:
    """A decision. `kind` is `turn`, `reaction`, `question`, `dice` or `input`.

    `who` is a combatant's name, or None for the narrator. `answers` are the legal maneuvers or
    values, and `labels` are the same in a reader's words. A question or an input has its `name` and
    its `default`. Dice have their `count` and `sides`; their `name` is `total` if that will do.
    """

    kind: str
    who: str | None
    text: str
    name: str = ""
    answers: Sequence[Any] = ()
    labels: Sequence[str] = ()
    default: Any = None
    count: int = 0
    sides: int = 0


def move_of(maneuver: Maneuver) -> Move:
    given = given_inputs(maneuver)
    text = maneuver.name + describe_inputs(maneuver.actor, maneuver.id, given)
    return Move(maneuver.id, plain(given), printable(text))


def prompt_of(fight: Fight, waiting: Waiting) -> Prompt:
    if waiting.question is not None:
        return _question_prompt(fight, waiting.question)
    if waiting.dice is not None:
        return _dice_prompt(fight, waiting, waiting.dice)
    who, trigger = waiting.who, waiting.trigger
    if who is None:
        return Prompt(waiting.kind, None, "")
    key = "turn" if trigger is None else "reaction" if trigger.name else "moment"
    about = {} if trigger is None else {"actor": trigger.actor.name, "name": trigger.name}
    kinds = [kind for kind in waiting.kinds if any(legal(kind, who, trigger, every_way=True))]
    return Prompt(
        waiting.kind,
        who.name,
        printable(fight.phrases(f"prompt.{key}", who=who.name, **about)),
        answers=[kind.id for kind in kinds],
        labels=[printable(kind.name) for kind in kinds],
    )


def _labels(fight: Fight, values: Sequence[Any], kind: Kind) -> list[str]:
    return [printable(show(fight, value, kind.choice)) for value in values]


def _question_prompt(fight: Fight, question: Question) -> Prompt:
    answers = question.answers
    is_range = isinstance(answers, range)
    return Prompt(
        "question",
        None if question.who is None else question.who.name,
        printable(fight.tell(question.text)),
        question.name,
        answers if is_range else plain(answers),
        () if is_range else _labels(fight, answers, question.kind),
        plain(question.fallback),
    )


def _dice_prompt(fight: Fight, waiting: Waiting, dice: Dice) -> Prompt:
    key = "faces" if waiting.kind == "faces" else "total" if dice.total_is_enough else "dice"
    thrown = dice_words(
        fight.phrases, f"{dice.number}d{dice.die}", dice.number, dice.keep, dice.lowest
    )
    text = fight.phrases(
        f"prompt.{key}", who=dice.who, label=dice.label, dice=thrown, total=waiting.total
    )
    return Prompt("dice", dice.who, printable(text), key, count=dice.number, sides=dice.sides)


def input_prompts(waiting: Waiting, kind: type[Maneuver], raw: object) -> list[Prompt]:
    """For a maneuver that is legal with the inputs given so far."""
    actor, trigger = waiting.who, waiting.trigger
    assert actor is not None
    given, prompts = read_inputs(kind, actor, raw), []
    likeliest = first_legal(kind, actor, trigger, given)
    assert not isinstance(likeliest, str)
    for spec in kind.inputs:
        if spec.name in given:
            continue
        usual = given_inputs(likeliest)[spec.name]
        answers = [
            value
            for value in dict.fromkeys((usual, *candidates(likeliest, spec)))
            if any(legal(kind, actor, trigger, {**given, spec.name: value}, every_way=True))
        ]
        labels = _labels(actor.fight, answers, spec.kind)
        text = printable(spec.label)
        prompts.append(
            Prompt("input", actor.name, text, spec.name, plain(answers), labels, plain(usual))
        )
    return prompts
