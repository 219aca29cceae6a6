"""From checked rules to the finished program, a pass at a time."""

from __future__ import annotations

from .._model.index import Index
from .._model.rules import Rules
from . import program as p
from .game import form_for, game_of, own_functions, pieces_of
from .hooks import inline_hooks
from .numbers import order_modifiers
from .probes import Probes
from .reading import Readings
from .remembering import count_work, remember_values
from .rules import classes_of
from .scope import Labels, Lowering, Spoken
from .tactics import compile_tactics


def lower_rules(
    rules: Rules,
    index: Index,
    probes: Probes | None = None,
    labels: Labels | None = None,
    spoken: Spoken = lambda *_: "",
) -> p.Program:
    """With `probes`, it can be watched and mutated. With `labels`, it explains its numbers."""
    lowering = Lowering(rules, index, probes is not None, labels, spoken)
    program = p.Program(
        {key: list(classes_of(lowering, rule)) for key, rule in rules.by_key.items()},
        pieces_of(rules),
        form_for(lowering),
        own_functions(lowering),
        game_of(lowering),
    )
    inline_hooks(program)
    order_modifiers(program)
    readings = Readings(program, rules)
    memos = compile_tactics(program, lowering, readings)
    remember_values(program, lowering, readings, memos)
    count_work(readings, lowering)
    for made in program.all_classes:
        made.functions = [one for one in made.functions if not _is_the_usual(one)]
    if probes is not None:
        probes.put_into(program)
    return program


def _is_the_usual(function: p.Function) -> bool:
    """The runtime's classes have methods that do nothing."""
    is_a_method = function.parameters[0].variable == p.SELF
    return is_a_method and function.body in ([], [p.Run(p.NONE, "return")])
