"""When something happens, and until when it lasts."""

from __future__ import annotations

from .._base.grammar import Noun
from .._model import steps as s
from .._model.types import ANY_MANEUVER, FIXED_MOMENTS
from .names import key_of
from .speaker import Speaker
from .text import words_of

THIS_TURN = "end of turn"


def host_of(say: Speaker, moment: str) -> str:
    """The action that opens it; nothing for a moment of the clock, or of any maneuver."""
    host = moment.partition(" ")[2] if " " in moment else moment.partition(".")[0]
    return (
        host
        if host in say.rules.actions
        and (moment not in FIXED_MOMENTS or moment.startswith("after "))
        else ""
    )


def hooked_by(say: Speaker, moment: str) -> str:
    """Its host, which may also be any maneuver."""
    return host_of(say, moment) or (ANY_MANEUVER if moment.endswith(ANY_MANEUVER) else "")


def moment_words(say: Speaker, moment: str, which: Noun | None = None) -> str:
    """`which` says which uses of its action are meant."""
    if not (host := host_of(say, moment)):
        return say.words(f"moment.{moment.replace(' ', '_')}")
    action = which or say.grammar.determined("a", say.action(host))
    if " " in moment:
        return say.words(f"moment.{moment.partition(' ')[0]}", action=action)
    if label := say.index.moment_labels[moment]:
        said = say.words("moment.labelled", label=words_of(label))
        return say.words("moment.within", action=which, moment=said) if which else said
    return say.words("moment.inside", action=action, name=stage_words(say, moment))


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
    if not (host := host_of(say, expiry.moment)):
        what = say.head("maneuver" if expiry.moment.endswith("maneuver") else "turn", "")
        return say.words(key, what=next_use(say, expiry, what))
    action = next_use(say, expiry, say.action(host))
    if " " in expiry.moment:
        return say.words(f"until.{expiry.moment.partition(' ')[0]}_maneuver", what=action)
    return say.words("until.moment", moment=moment_words(say, expiry.moment, action))


def last_use(give: s.Give) -> s.Expiry | None:
    """The end of the bearer's next use of an action, if the giving ends with one."""
    own = (one for one in give.until if one.whose and key_of(one.whose) == key_of(give.to))
    return next((one for one in own if one.moment.startswith("after ")), None)


def lasting_words(say: Speaker, give: s.Give) -> str:
    """Such as "until the end of the round", or "for your next attack in this turn"."""
    last = last_use(give)
    others = [one for one in give.until if one is not last]
    if last and (host := host_of(say, last.moment)) and [x.moment for x in others] == [THIS_TURN]:
        return say.words(
            "step.for_use", use=next_use(say, last, say.action(host), in_this_turn=True)
        )
    ends = say.words.join((expiry_words(say, one) for one in give.until), "or")
    return ends and say.words("step.lasting", end=ends)
