"""When something happens, and until when it lasts."""

from __future__ import annotations

from rulewright_runtime.tooling import pieces as clock

from .._base.grammar import Noun
from .._model import steps as s
from .._model.types import ANY_MANEUVER, FIXED_MOMENTS, change_in
from .names import bare, key_of
from .speaker import Speaker
from .text import words_of


def host_of(say: Speaker, moment: str) -> str:
    """The action that opens it; nothing for a moment of the clock, or of any maneuver."""
    if change_in(moment) or moment in clock.ON_THE_WAY:
        return ""
    host = moment.partition(" ")[2] if " " in moment else moment.partition(".")[0]
    return (
        host
        if host in say.rules.actions
        and (moment not in FIXED_MOMENTS or moment.startswith("after "))
        else ""
    )


def hooked_by(say: Speaker, moment: str) -> str:
    """Its host, which may also be any maneuver."""
    return host_of(say, moment) or (
        ANY_MANEUVER if FIXED_MOMENTS.get(moment) == ANY_MANEUVER else ""
    )


def moment_words(say: Speaker, moment: str, which: Noun | None = None, is_one: bool = False) -> str:
    """`which` says which uses of its action are meant, and `is_one` that there is just one."""
    if change_in(moment):
        return say.words(
            "moment.labelled", label=change_words(say, moment, say.head("combatant", "a"))
        )
    if moment in clock.ON_THE_WAY:
        said = passing_words(say, moment, say.head("combatant", "a"), say.head("foe", "a"))
        return say.words("moment.labelled", label=said)
    if not (host := host_of(say, moment)):
        return say.words(f"moment.{moment.replace(' ', '_')}")
    action = which or say.grammar.determined("a", say.action(host))
    if " " in moment:
        return say.words(f"moment.{moment.partition(' ')[0]}", action=action)
    if label := say.index.moment_labels[moment]:
        if (is_one or which is None) and (
            whole := say.grammar.with_subject(words_of(label), action)
        ):
            return say.words("moment.labelled", label=whole)
        said = say.words("moment.labelled", label=words_of(label))
        return say.words("moment.within", action=which, moment=said) if which else said
    return say.words("moment.inside", action=action, name=stage_words(say, moment))


def change_words(say: Speaker, moment: str, who: str) -> str:
    """That someone gains or loses a condition."""
    verb, _, what = moment.partition(" ")
    if what == clock.A_CONDITION:
        return say.words(f"moment.{verb}_any", who=who)
    return say.words(f"moment.{verb}", who=who, condition=say.rule("condition", what))


def passing_words(say: Speaker, moment: str, walker: str, watcher: str) -> str:
    key = f"moment.{moment.replace(' ', '_')}"
    if watcher == say.reader:
        return say.words(f"{key}_of_yours", who=walker)
    return say.words(key, who=walker, other=watcher)


def stage_words(say: Speaker, moment: str) -> str:
    return words_of(say.rules.label(moment.partition(".")[2]))


def next_use(say: Speaker, expiry: s.Expiry, what: Noun, in_this_turn: bool = False) -> Noun:
    assert expiry.whose is not None
    use = say.owned(expiry.whose, say.grammar.determined("next", what))
    return say.around("uses.this_turn", use) if in_this_turn else use


def expiry_words(say: Speaker, expiry: s.Expiry) -> str:
    key = f"until.{expiry.moment.replace(' ', '_')}"
    if expiry.whose is None:
        return say.words(key)
    if expiry.count is not None:
        return _rounds_words(say, expiry, "until.rounds")
    if expiry.moment == clock.IS_OUT:
        return say.about("until.is_out", expiry.whose)
    if change_in(expiry.moment):
        return say.about(
            "until.loses", expiry.whose, condition=say.rule("condition", expiry.moment.split()[1])
        )
    if not (host := host_of(say, expiry.moment)):
        what = say.head("maneuver" if expiry.moment.endswith("maneuver") else "turn", "")
        return say.words(key, what=next_use(say, expiry, what))
    action = next_use(say, expiry, say.action(host))
    if " " in expiry.moment:
        return say.words(f"until.{expiry.moment.partition(' ')[0]}_maneuver", what=action)
    return say.words("until.moment", moment=moment_words(say, expiry.moment, action, True))


def _rounds_words(say: Speaker, expiry: s.Expiry, key: str) -> str:
    assert expiry.count is not None and expiry.whose is not None
    known, count = say.known(bare(expiry.count)), say.phrase(expiry.count)
    end = "_counted" if known is None else "" if isinstance(known, int) else "_rolled"
    return say.words(key + end, count=count)


def last_use(give: s.Give) -> s.Expiry | None:
    """The end of the bearer's next use of an action, if the giving ends with one."""
    own = (one for one in give.until if one.whose and key_of(one.whose) == key_of(give.to))
    return next((one for one in own if one.moment.startswith("after ")), None)


def _by_whose_turns(say: Speaker, give: s.Give, expiry: s.Expiry) -> str:
    if expiry.count is None or expiry.whose is None or key_of(expiry.whose) == key_of(give.to):
        return ""
    return say.words("until.by_turns", turn=say.owned(expiry.whose, say.head("turn", "")))


def lasting_words(say: Speaker, give: s.Give) -> str:
    """Such as "until the end of the round", or "for your next attack in this turn"."""
    if (
        len(give.until) == 1
        and (only := give.until[0]).count is not None
        and only.whose is not None
    ):
        return _rounds_words(say, only, "step.for_rounds") + _by_whose_turns(say, give, only)
    last = last_use(give)
    others = [one for one in give.until if one is not last]
    if (
        last
        and (host := host_of(say, last.moment))
        and [x.moment for x in others] == [clock.END_OF_TURN]
    ):
        return say.words(
            "step.for_use", use=next_use(say, last, say.action(host), in_this_turn=True)
        )
    # A moment inside an action is a clause, which can't share its "until" with a noun.
    kinds = ([x for x in give.until if ("." in x.moment) == inside] for inside in (True, False))
    ends = (
        say.words.join((expiry_words(say, x) + _by_whose_turns(say, give, x) for x in kind), "or")
        for kind in kinds
    )
    said = say.words("join.loose_or").join(say.words("step.lasting", end=x) for x in ends if x)
    turns = [x.whose for x in give.until if x.whose and x.moment.endswith("turn")]
    # In some languages "your" is also "its".
    if len(give.until) == 1 and turns and say.is_you(turns[0]) and not say.is_you(give.to):
        return say.words("until.yours_not_its", lasting=said, who=say.phrase(give.to))
    return said
