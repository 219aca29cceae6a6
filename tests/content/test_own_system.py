"""Cinderhall, the whole game that docs/cookbook.md starts from."""

from fractions import Fraction

import icepool
import pytest

from conftest import ROOT, run, write

PACK = ROOT / "examples/cinderhall"


def test_it_is_clean_and_covered():
    assert run("check", PACK, "--json").json["diagnostics"] == []
    ran = run("test", PACK, "--coverage")
    assert ran.status == 0, ran.err
    assert "Not reached: 0 rules, 0 branches" in ran.out


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_its_fight_has_a_winner(seed):
    ran = run("fight", PACK / "fight.yaml", "--seed", seed, "--json")
    assert ran.json["winner"] in ("delvers", "forge")


def test_an_aimed_exploding_blow_agrees_with_icepool():
    scenario = """
        pack: cinderhall
        combatants:
          brute: {from: slag_brute}
          ana: {from: warden, at: [1, 0], vigor: 100}
        steps: [{turn: brute}, {do: aim}, {do: strike}]
    """
    write("cinderhall", {path.name: path.read_bytes() for path in PACK.iterdir()})
    write(".", {"blow.yaml": scenario})
    die = icepool.d6.explode(depth=2)
    harm = icepool.highest(icepool.d20, icepool.d20).map(
        lambda face: 4 @ die + 3 if face == 20 else 2 @ die + 3 if face + 3 >= 14 else 0
    )
    found = run("odds", "blow.yaml", "--of", "100 - ana.hit_points", "--json").json["distribution"]
    assert {int(n): Fraction(chance) for n, chance in found.items()} == {
        n: harm.probability(n) for n in harm.outcomes()
    }


def test_the_balance_report_tries_an_area_and_tells_prices_apart():
    found = run("balance", PACK, "--seconds", 1, "--json").json
    assert set(found["maneuvers"]) == {"strike", "jab", "cinder_burst"}
    assert found["never_best"]["maneuvers"] == []


def test_the_account_tells_of_an_area_and_of_a_whole_stack():
    told = run("test", PACK, "--narrate").out
    assert "carla uses Cinder Burst (center: (1, 0))." in told
    assert "brute is now chilled 2." in told


def test_a_price_of_one_has_its_number_where_others_cost_more():
    assert "Cost: 1 AP" in run("show", PACK, "jab").out
