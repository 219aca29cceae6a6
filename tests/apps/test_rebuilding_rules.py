"""Bundled rules, built again in the browser with no formula or id typed, pass their examples."""

import pytest

from author import Author, Typist, with_the_copies
from conftest import run
from workbench import browser, serving, visiting  # noqa: F401

pytestmark = pytest.mark.slow


def light_attack(you):
    copy = you.new("Flick", pattern="Attack, with a twist")
    you.change("primary action", "secondary")
    you.detail("Attack the target", "add.modifier", "-1 weapon damage")
    you.reads("Attack the target, with −1 to the weapon damage.")
    return copy


def block(you):
    copy = you.new("Snatch Back", "maneuver")
    you.add("fact", "attack declared, you are the target")
    you.add("fact", "defense")
    you.change("free", "reaction")
    you.add("step", "as in deflect")
    you.add("step", "if", "you can take a fatigue")
    you.add("step", "you take a fatigue", under="If you can")
    you.detail("If you can", "add.else")
    you.add("step", "you take an injury or a wound", under="If you can", number=1)
    return copy


def helpless(you):
    copy = you.new("Easy Mark", "condition")
    you.add("effect", "leave agility out of combat defense")
    you.add("effect", "attack on you +1D")
    you.add("effect", "cannot use drag")
    return copy


def adaptable(you):
    copy = you.new("Hand and a Half", "quality")
    you.add("effect", "attack with this item -2 weapon damage")
    you.detail("weapon damage", "part.only_if", "item held in 1 hand")
    return copy


def high_ground(you):
    copy = you.new("Uphill", "passive")
    for sign, who in (
        ("+", "you are on higher ground than the target"),
        ("−", "the target is on higher ground than you"),
    ):
        you.add("effect", f"attack that you make {sign}1B")
        you.detail(f"{sign}1B", "part.only_if", who)
        you.change(who.rpartition(" than")[0] + " than", "and", "not a shot or throw")
    return copy


def prone_in_portuguese(you):
    copy = you.new("No Chão", "condition")
    you.add("effect", "ataque que você faz -1B")
    you.reads("−1B")
    return copy


def cruel_in_portuguese(you):
    copy = you.new("Serrilhada", "quality")
    you.add("setting", "nível")
    you.add("effect", "ataque com este item +X dano nunca")
    return copy


def restrained(you):
    copy = you.new("Tied Up", "condition")
    you.add("effect", "pace at most 0")
    you.add("effect", "attack roll you make disadvantage")
    you.add("effect", "attack roll on you advantage")
    you.add("effect", "saving throw disadvantage")
    you.detail("saving throw", "part.only_if", "dexterity")
    return copy


def noisy(you):
    copy = you.new("Clanking", "quality")
    you.add("effect", "ability check disadvantage")
    you.detail("ability check", "part.only_if", "stealth")
    return copy


def uncanny_dodge(you):
    copy = you.new("Roll With It", "maneuver")
    you.add("fact", "weapon hits, you are the target")
    you.add("fact", "feature")
    you.change("free", "reaction")
    you.add("requirement", "you can see the attacker")
    you.add("step", "half damage")
    you.add("setting", "only with", "uncanny dodge")
    return copy


def grapple(you):
    copy = you.new("Seize", "maneuver")
    you.add("fact", "attack")
    you.change("free", "action")
    you.add("step", "contest")
    you.add("step", "target is grappled, with you as the grappler")
    you.detail("is grappled", "part.only_if", "contest is a win")
    you.change("anyone else", "enemy")
    return copy


def dash(you):
    copy = you.new("Sprint", "maneuver")
    you.add("fact", "action")
    you.change("free", "action")
    you.add("step", "gain movement")
    you.change("1", "your pace")
    you.reads("Add your pace to your movement.")
    return copy


def inspired(you):
    copy = you.new("Exalted", "condition")
    you.add("effect", "miracle cost is 0")
    you.add("effect", "after each miracle you make")
    you.add("step", "no longer exalted", under="After each")
    you.add("setting", "given by")
    return copy


def defend(you):
    copy = you.new("Duck", "maneuver")
    you.add("fact", "strike declared, you are the target")
    you.add("fact", "defense")
    you.change("free", "stamina equal to your effort")
    you.add("requirement", "allows an answer")
    you.add("step", "oppose")
    you.change("1", "your defense dice")
    return copy


def shove(you):
    copy = you.new("Barge", "maneuver")
    you.add("fact", "attack")
    you.change("free", "action + stamina equal to your effort")
    you.add("step", "push the target")
    you.add("step", "drive the target")
    you.detail("Drive the target", "part.only_if", "blow is a hit")
    return copy


REBUILT = {
    "tronos": (
        "tronos",
        Author,
        "en",
        {
            ("maneuvers", "light_attack"): light_attack,
            ("maneuvers", "block"): block,
            ("conditions", "helpless"): helpless,
            ("qualities", "adaptable"): adaptable,
            ("passives", "high_ground"): high_ground,
        },
    ),
    "tronos in Portuguese": (
        "tronos",
        Author,
        "pt-BR",
        {("conditions", "prone"): prone_in_portuguese, ("qualities", "cruel"): cruel_in_portuguese},
    ),
    "srd5": (
        "srd5",
        Author,
        "en",
        {
            ("conditions", "restrained"): restrained,
            ("qualities", "noisy"): noisy,
            ("maneuvers", "uncanny_dodge"): uncanny_dodge,
            ("maneuvers", "grapple"): grapple,
            ("maneuvers", "dash"): dash,
        },
    ),
    "stamina by keyboard": (
        "stamina",
        Typist,
        "en",
        {
            ("conditions", "inspired"): inspired,
            ("maneuvers", "defend"): defend,
            ("maneuvers", "shove"): shove,
        },
    ),
}


@pytest.mark.parametrize(("pack", "using", "language", "recipes"), REBUILT.values(), ids=REBUILT)
def test_the_originals_examples_pass_on_the_copies(
    browser,  # noqa: F811
    tmp_path,
    pack,
    using,
    language,
    recipes,
):
    with serving(pack) as served, visiting(browser, served, "rules", locale=language) as page:
        you = using(page, language)
        copies = {key: build(you) for key, build in recipes.items()}
        rebuilt = with_the_copies(served.desk, copies, tmp_path / "rebuilt")
    ran = run("test", rebuilt)
    assert ran.status == 0, ran.out + ran.err
