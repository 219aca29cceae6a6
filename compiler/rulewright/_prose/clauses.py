"""The steps that take one clause: a question, a change, a giving and a moment."""

from __future__ import annotations

from .._model import expressions as e
from .._model import steps as s
from .._model.folding import fold
from .._model.types import DURING_MANEUVER
from .._model.walking import names_read
from .._model.ways import is_oneself
from .calls import input_words
from .formulas import without_its_minus
from .moments import lasting_words, stage_words
from .names import bare, is_role, key_of
from .speaker import Speaker
from .statements import is_hands


def _range(say: Speaker, ask: s.Ask) -> str:
    least = say.phrase(ask.least) if ask.least else "0"
    return say.words("answers.range", least=least, most=say.phrase(ask.most)) if ask.most else ""


def ask_words(say: Speaker, ask: s.Ask) -> str:
    """Its default is only for tactics."""
    words, name = say.words, say.noun(ask.named.label, ask.named.type)
    who = say.head("narrator") if ask.who is None else say.phrase(ask.who)
    key = "_you" if ask.who is not None and say.is_you(ask.who) else ""
    if ask.named.type.base == "flag":
        state = say(
            e.Name(ask.named.type, ask.default.span, "own", ask.named.name, ask.named.label)
        )
        said = words(f"step.decide{key}", who=who, state=state)
        said = (
            words("step.question", clause=said, question=say.text(ask.text).removesuffix("?"))
            if ask.text
            and not say.grammar.clause_in(name)
            and say.text(ask.text).lower().strip("?") != name.lower()
            else said
        )
        return (
            words("step.answers", clause=said, answers=words("answers.among", list=say(ask.among)))
            if ask.among
            else said
        )
    said = words(f"step.choose{key}", who=who, name=say.the(name))
    among = "answers.any_of" if ask.named.type.base == "list" else "answers.among"
    answers = words(among, list=say(ask.among)) if ask.among else _range(say, ask)
    answers = (
        words("answers.or_none", answers=answers)
        if ask.named.type.optional and answers
        else answers
    )
    return words("step.answers", clause=said, answers=answers) if answers else said


def assign_words(say: Speaker, assign: s.Assign) -> str:
    target, amount = assign.target, assign.amount
    if assign.adds:
        loss = without_its_minus(amount)
        said, what = say(loss or amount), say(target)
        key = ("step.lose" if loss else "step.gain") + "_long" * (", " in said)
        return say.words(key, what=what, amount=said)
    if (
        isinstance(amount, e.Binary)
        and amount.operator == "+"
        and key_of(amount.left) == key_of(target)
    ):
        return say.words("step.gain", what=say(target), amount=say.phrase(amount.right))
    if is_hands(target) and (hands := say.known(amount)) is not None:
        return say.about(f"hands.{'none' if hands == 0 else 'now'}", target.owner, hands=hands)
    if target.type.base != "flag":
        return say.words("step.set", what=say(target), value=say(amount))
    if (known := say.known(amount)) is not None:
        state = say.statement(target, bool(known))[0]
        return say.grammar.as_news(state) or say.words("step.now", state=state)
    return say.words("step.now_if", state=say(target), test=say(amount))


def move_words(say: Speaker, move: s.Move) -> str:
    """It says how, where that is not what a reader would suppose."""
    usual = ("", "walk" if is_oneself(move.what) else "push")
    key = "move" if move.how in usual else move.how
    to = move.to
    is_a_shift = key == "move" and getattr(to, "name", "") in ("toward", "away")
    if is_a_shift and isinstance(to, e.Function) and key_of(to.arguments[0]) == key_of(move.what):
        other, far = say.phrase(to.arguments[1]), say.far(to.arguments[2])
        key = to.name + "_counted" * (fold(to.arguments[2]) is None)
        return say.about(f"step.{key}", move.what, other=other, far=far)
    key = "hand" if move.to.type.base == "combatant" else key
    return say.about(f"step.{key}", move.what, to=say.phrase(move.to))


def _levels_added(give: s.Give) -> e.Binary | None:
    """Its level, if that is the bearer's present one and some more."""
    level = give.level
    if (
        not isinstance(level, e.Binary)
        or level.operator != "+"
        or not isinstance(level.left, e.Member)
    ):
        return None
    now = level.left
    is_its_own = (now.access, now.name) == ("level", give.condition)
    return level if is_its_own and key_of(now.owner) == key_of(give.to) else None


def giving_words(say: Speaker, give: s.Give) -> str:
    words = say.words
    effect, carried = (
        say.rules.effect("condition", give.condition),
        {k: x for k, x in give.carries if x.type.base != "none"},
    )
    if (more := _levels_added(give)) is not None:
        clause = words("step.gain", what=say(more.left), amount=say.phrase(more.right))
    elif give.level is None and (clause := say.borne(give.condition, give.to, carried)):
        carried = {
            k: x for k, x in carried.items() if k not in names_read(effect.phrase, "carried")
        }
    else:
        details: dict[str, str] = {"condition": say.rule("condition", give.condition)}
        key = (
            "give"
            if give.level is None
            else "give_levels"
            if effect.stacks and fold(give.level) is not None
            else "give_at"
        )
        details |= {"level": say.phrase(give.level)} if give.level else {}
        clause = say.about(f"step.{key}", give.to, **details)
    if lasting := lasting_words(say.after_naming(give.to), give):
        clause = words("step.lasts", clause=clause, lasting=lasting)
    notes = input_words(say, carried, {})
    if notes and notes == [say(one) for one in carried.values()]:
        return words("step.noting", clause=clause, details=words.join(notes))
    return words("step.with", clause=clause, details=words.join(notes)) if notes else clause


def chosen_words(say: Speaker, step: s.Chosen) -> str:
    first, which = step.cases[0], say.phrase(step.which)
    if isinstance(first, s.Remove):
        return say.about("step.remove_chosen", first.bearer, condition=which)
    clause = say.about("step.give_chosen", first.to, condition=which)
    givings = [one for one in step.cases if isinstance(one, s.Give)]
    if lasting := lasting_words(say.after_naming(first.to), first):
        clause = say.words("step.lasts", clause=clause, lasting=lasting)
    # Only what its author wrote.
    notes = {
        k: x
        for one in givings
        for k, x in one.carries
        if x.span.length and not isinstance(x, e.Needed) and not is_role(x, "actor", "bearer")
    }
    levels = (one.level for one in givings if one.level and bare(one.level).span.length)
    said = input_words(
        say,
        {**dict(zip(["level"], levels, strict=False)), **notes},
        {"level": say.words("head.level")},
    )
    return say.words("step.with", clause=clause, details=say.words.join(said)) if said else clause


def stage_clause(say: Speaker, moment: s.Moment) -> str:
    """One with no name of its own is named here, for the rules that cite it."""
    reactions = [say.action(one.head.id) for one in say.index.reactions.get(moment.id, ())]
    answers = say.words.join(reactions, "or")
    is_cited = reactions or say.rules.triggers.get(moment.id) or moment.id in say.index.passed
    if moment.label or moment.id == DURING_MANEUVER or not is_cited:
        return answers and say.words("step.moment", reactions=answers)
    stage = say.words("step.stage", name=stage_words(say, moment.id))
    return say.words("step.stage_for", stage=stage, reactions=answers) if answers else stage


def conditions_words(say: Speaker, steps: list[s.Step]) -> str:
    """Several conditions that one bearer gains, or loses."""
    verbs = [one.verb for one in steps if isinstance(one.verb, s.Give | s.Remove)]
    names = [say.words("step.listed", name=say.rule("condition", x.condition)) for x in verbs]
    if isinstance(first := verbs[0], s.Give):
        return say.about("step.give_all", first.to, all=say.words.join(names))
    either = say.words("step.removed_with") == "or"
    return say.about(
        "step.remove_all", first.bearer, all=say.words.join(names, "or" if either else "and")
    )


def settings_words(say: Speaker, steps: list[s.Step]) -> str:
    """Several stats that get one value."""
    verbs = [one.verb for one in steps if isinstance(one.verb, s.Assign)]
    names = say.words.join(say(one.target) for one in verbs)
    return say.words("step.set_each", names=names, value=say(verbs[0].amount))
