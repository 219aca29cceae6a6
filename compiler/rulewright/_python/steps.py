"""Steps as Python statements."""

from __future__ import annotations

from contextlib import ExitStack
from dataclasses import replace
from typing import assert_never

from rulewright_runtime.tooling import attribute_name

from .._model import expressions as e
from .._model import steps as s
from .._model.form import kind_of
from .effects import write_moment
from .expressions import Python
from .hooks import HookWriter
from .module import Lines, quoted, tuple_of

# Steps that only name or narrate something: leaving one out says nothing about the examples.
_NEVER_LEFT_OUT = (
    s.Let,
    s.Roll,
    s.Ask,
    s.Say,
    s.Branch,
    s.Ladder,
    s.Repeat,
    s.ForEach,
    s.Afterwards,
)


def own(named: s.Named) -> str:
    return f"self.{attribute_name(named.name)}"


def mods(python: Python, modifiers: tuple[s.Modifier, ...]) -> list[str]:
    rule, written = quoted(python.module.build.rules.by_key[python.rule].head.name), []
    for modifier in modifiers:
        parts = (
            quoted(modifier.target.hook),
            quoted(modifier.operation),
            python(modifier.amount),
            rule,
        )
        guards = [] if modifier.test is None else [python.test(modifier.test, as_conjunct=True)]
        guards += filter(None, [python.probes.keeps(python.rule, modifier.span, "modifier")])
        mod = f"rt.Mod({', '.join(parts)})"
        written.append(f"*([{mod}] if {' and '.join(guards)} else [])" if guards else mod)
    return written


def construction(python: Python, call: s.Do) -> str:
    """The callee, made but not yet run."""
    module, passed = python.module, mods(python, call.modifiers)
    arguments = [python(call.by), "self"]
    if not isinstance(call.action, str):
        offered = (
            f"{quoted(key)}: ({module.literal(kind_of(one.type.required))}, {python(one)})"
            for key, one in call.inputs
        )
        arguments += [f"[{', '.join(passed)}]", f"{{{', '.join(offered)}}}"]
        return f"rt.chosen({python(call.action)}, {', '.join(arguments)})"
    if passed or call.passes_trigger:
        arguments.append(f"[{', '.join(passed)}]")
    if call.passes_trigger:
        arguments.append("self.trigger")
    arguments += [f"{attribute_name(key)}={python(value)}" for key, value in call.inputs]
    return f"{module.action_class(call.action)}({', '.join(arguments)})"


class StepWriter:
    def __init__(self, out: Lines, python: Python, untold: frozenset[str] = frozenset()) -> None:
        """`untold` are the names that explanations leave out."""
        self._untold = untold
        self.out, self.python, self.probes = out, python, python.probes
        self._temporaries = 0

    def write(self, steps: tuple[s.Step, ...]) -> None:
        for step in steps:
            python = self.python
            is_narration = isinstance(step.verb, s.Say)
            guards = ["self.fight.listener"] if is_narration else []
            if step.test is not None:
                unprobed = replace(python, is_probed=False) if is_narration else python
                guards.append(unprobed.test(step.test, as_conjunct=is_narration))
            if not isinstance(step.verb, _NEVER_LEFT_OUT):
                guards += filter(None, [self.probes.keeps(python.rule, step.span, "step")])
            with ExitStack() as blocks:
                if guards:
                    blocks.enter_context(self.out.block(f"if {' and '.join(guards)}"))
                self._verb(step)

    def _verb(self, step: s.Step) -> None:
        out, python, verb = self.out, self.python, step.verb
        match verb:
            case s.Let():
                named, is_telling = verb.named, verb.named.name not in self._untold
                HookWriter(out, python, named, own(named), "self.actor", is_telling).write(verb.sum)
            case s.Roll():
                self._roll(verb, step)
            case s.Ask():
                self._ask(verb, step)
            case s.Assign():
                self._assign(verb)
            case s.Give():
                self._give(verb)
            case s.Remove():
                which = "" if verb.where is None else f", lambda it: {python(verb.where)}"
                out.add(
                    f"self.fight.remove({python(verb.bearer)}, {quoted(verb.condition)}{which})"
                )
            case s.Move():
                method = "move_item" if verb.what.type.base == "item" else "move"
                out.add(f"self.fight.{method}({python(verb.what)}, {python(verb.to)})")
            case s.Do(result=s.Named() as result) if verb.during:
                out.add(f"{own(result)} = {construction(python, verb)}")
                for moment, steps in verb.during:
                    closure = self._closure("during", steps)
                    mod = f'rt.Mod({quoted(moment)}, "run", {closure}, self.name)'
                    out.add(f"{own(result)}.adjust({mod})")
                out.add(f"{own(result)}.call()")
            case s.Do():
                made = construction(python, verb)
                call = (
                    f"{made}.call()" if isinstance(verb.action, str) else f"rt.call_chosen({made})"
                )
                out.add(call if verb.result is None else f"{own(verb.result)} = {call}")
            case s.Branch():
                with out.block(f"if {python.test(verb.test)}"):
                    self.write(verb.then)
                if verb.otherwise:
                    with out.block("else"):
                        self.write(verb.otherwise)
            case s.Repeat():
                times = f"rt.numbers(1, {python(verb.times)}, {python.place(step.span)})"
                self._loop("_" if verb.counter is None else own(verb.counter), times, verb.steps)
            case s.ForEach():
                self._loop(own(verb.entry), python(verb.source), verb.steps)
            case s.Ladder():
                self._ladder(verb)
            case s.Moment():
                self.moment(verb.id)
            case s.Cancel():
                out.add(f"self.fight.cancel({python(verb.action)})")
            case s.StopIf():
                with out.block(f"if {python.test(verb.test)}"):
                    out.add("return")
            case s.Adjust():
                out.add(
                    f"{python.atom(verb.action)}.adjust({', '.join(mods(python, verb.modifiers))})"
                )
            case s.Afterwards():
                out.add(f"self.trigger.later += ({self._closure('afterwards', verb.steps)},)")
            case s.Say():
                out.add(f'self.fight.report("say", text={python.text(verb.text)})')
            case s.Resume():
                out.add(f"self.fight.resume({python(verb.who)})")
            case _:
                assert_never(verb)

    def _closure(self, purpose: str, steps: tuple[s.Step, ...]) -> str:
        self._temporaries += 1
        name = f"{purpose}_{self._temporaries}_"
        with self.out.block(f"def {name}() -> None"):
            self.write(steps)
        return name

    def moment(self, moment: str) -> None:
        if write_moment(self.out, self.python, moment):
            with self.out.block("if self.halted"):
                self.out.add("return")

    def _loop(self, variable: str, source: str, steps: tuple[s.Step, ...]) -> None:
        self._temporaries += 1
        entry = "_" if variable == "_" else f"entry_{self._temporaries}_"
        with self.out.block(f"for {entry} in rt.counted(self.fight, {source})"):
            if entry != "_":
                self.out.add(f"{variable} = {entry}")
            self.write(steps)

    def _roll(self, roll: s.Roll, step: s.Step) -> None:
        python, sides = self.python, roll.sides
        # Scripted dice would never notice a larger die, so this mutant is a smaller one.
        if isinstance(sides, e.Constant):
            faces = self.probes.value(python.rule, sides.span, sides.value, str(sides.value), -1)
        else:
            faces = python.param(sides, -1) if isinstance(sides, e.Param) else python(sides)
        label = quoted(roll.named.label) if roll.has_own_label else "self.occasion"
        arguments = [python(roll.by), label, python.place(step.span), python(roll.count), faces]
        options = {"keep": roll.keep, "lowest": roll.lowest, "explode": roll.explode}
        arguments += [f"{key}={python(one)}" for key, one in options.items() if one is not None]
        if id(roll) not in python.module.build.index.summed:
            arguments.append("is_summed=False")
        if roll.reroll is not None:
            arguments += [
                f"reroll_showing={python(roll.reroll[0])}",
                f"reroll_up_to={python(roll.reroll[1])}",
            ]
        self.out.add(f"{own(roll.named)} = self.fight.roll({', '.join(arguments)})")

    def _ask(self, ask: s.Ask, step: s.Step) -> None:
        python, kind = self.python, ask.named.type
        among = None if ask.among is None else python(ask.among)
        if among is None and kind.base == "choice":
            among = f"tuple(self.fight.game.form.choices[{quoted(kind.name)}])"
        fields = {
            "name": quoted(ask.named.name),
            "text": python.text(ask.text),
            "who": "None" if ask.who is None else python(ask.who),
            "kind": python.module.literal(kind_of(kind)),
            "default": python(ask.default),
            "among": f"(*{among}, None)" if among and kind.optional else among,
            "least": ask.least and python(ask.least),
            "most": ask.most and python(ask.most),
        }
        self.out.add(f"{own(ask.named)} = self.fight.ask(")
        self.out.add("    rt.Question(")
        for key, code in fields.items():
            if code is not None:
                self.out.add(f"        {key}={code},")
        self.out.add("    ),")
        self.out.add(f"    {python.place(step.span)},")
        self.out.add(")")

    def _assign(self, assign: s.Assign) -> None:
        python, target, amount = self.python, assign.target, assign.amount
        value = python(amount)
        if assign.adds:
            sign, amount = ("-", amount.operand) if isinstance(amount, e.Unary) else ("+", amount)
            value = f"{python(target)} {sign} {python.addend(amount)}"
        if isinstance(target, e.Name) or target.access == "named":
            grows = target.type.is_number or target.type.base in ("list", "position")
            self.out.add(f"{python(target)} = " + (f"rt.bounded({value})" if grows else value))
        elif target.access == "stat":
            for line in self.probes.reached(python.module.build.rules.stats[target.name].head.key):
                self.out.add(line)
            self.out.add(f"self.fight.put({python(target.owner)}, {quoted(target.name)}, {value})")
        else:
            self.out.add(f"self.fight.set_{target.name}({python(target.owner)}, {value})")

    def _give(self, give: s.Give) -> None:
        python = self.python
        arguments = [python(give.to), quoted(give.condition)]
        if give.level is not None:
            arguments.append(f"level={python(give.level)}")
        if give.until:
            ends = (
                f"({quoted(one.moment)}, {python(one.whose) if one.whose else None})"
                for one in give.until
            )
            arguments.append(f"until={tuple_of(ends)}")
        if give.carries:
            pairs = (f"{quoted(key)}: {python(value)}" for key, value in give.carries)
            arguments.append(f"carries={{{', '.join(pairs)}}}")
        for line in self.probes.reached(("condition", give.condition)):
            self.out.add(line)
        self.out.add(f"self.fight.give({', '.join(arguments)})")

    def _ladder(self, ladder: s.Ladder) -> None:
        self._temporaries += 1
        reached = f"rung_{self._temporaries}_"
        self.out.add(f"{reached} = {self.python(ladder.number)}")
        for number, rung in enumerate(
            ladder.rungs if ladder.cumulative else reversed(ladder.rungs)
        ):
            keyword = "if" if ladder.cumulative or number == 0 else "elif"
            with self.out.block(f"{keyword} {reached} >= {rung.least}"):
                for line in self.probes.reached(self.python.rule, rung.span, "rung"):
                    self.out.add(line)
                self.write(rung.steps)
