"""examples/duel.yaml written by hand, with the rules and tactics of Tronos that come up in it.

Given the same dice, it plays the same fight as the pack does, with one exception. A raider who has
lost her axe, and whose dagger is stuck beyond her strength, stands her ground here and flees there.
That is rarer than one fight in a million.

The two stay on one line, so a place is a number. These never come up for their sheets:

- Dodge and Evasive Maneuvers: neither is quick enough.
- Block: the soldier never strikes with his shield, and his sword is not Defensive enough.
- Damage to a weapon that parries: a Power Attack that misses is always short of its durability.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from random import Random

# The faces of so many six-sided dice.
Roll = Callable[[int], list[int]]

ENDURANCE, FIGHTING, AGILITY = 4, 5, 3
DURABILITY = 12
LUCKY = 4


def degrees_of(total: int, difficulty: int) -> int:
    return 1 + (total - difficulty) // 5 if total >= difficulty else 0


def how_many(damage: int, each_absorbs: int) -> int:
    return -(-damage // each_absorbs) if damage > 0 else 0


@dataclass(slots=True, eq=False)
class Weapon:
    damage: int
    hands: int = 0
    # Its owner's specialty with it.
    skill: int = 0
    reach: int = 1
    bulk: int = 0
    defensive: int = 0
    shattering: int = 0
    piercing: int = 0
    is_a_shield: bool = False
    # If not, it cuts.
    impales: bool = False
    snags: bool = False
    is_slippery: bool = False
    is_stuck: bool = False
    has_attacked: bool = False

    @property
    def worth(self) -> int:
        if self.is_stuck:
            return self.damage - 3
        return self.damage + 8 if self.hands and not self.is_a_shield else self.damage


@dataclass(slots=True, eq=False)
class Fighter:
    side: str
    at: int
    intention: str
    athletics: int
    awareness: int
    strength: int
    running: int
    armor: int
    armor_bulk: int
    weapons: list[Weapon]
    health: int = 3 * ENDURANCE
    injuries: int = 0
    wounds: int = 0
    bleeding: int = 0
    impaled_by: Weapon | None = None
    is_out: bool = False
    initiative: int = 0
    primary: bool = False
    secondary: bool = False
    reaction: bool = True
    has_struck: bool = False
    has_drawn: bool = False
    # Where its move began, in the turn that is being played.
    came_from: int | None = None
    is_running: bool = False
    is_off_balance: bool = False
    is_prepared: bool = False
    sees_an_opening: bool = False
    is_pressing: bool = False

    def bulk(self) -> int:
        bulk = self.armor_bulk + (self.impaled_by is not None)
        for weapon in self.weapons:
            bulk += weapon.bulk
        return bulk

    def pace(self) -> int:
        return 3 + (self.athletics + self.running) // 2 - self.injuries // 4 - self.wounds

    def movement_rate(self) -> int:
        return max(self.pace() - self.bulk() // 2, 0)

    def combat_defense(self) -> int:
        """It can be negative, until what is held has been added."""
        senses = self.athletics + self.awareness + (0 if self.is_off_balance else AGILITY)
        return senses - self.injuries // 2 - 3 * self.wounds - self.bulk() // 2

    def charge(self, other: Fighter) -> int:
        if self.came_from is None:
            return 0
        return max(2 * ((abs(self.came_from - other.at) - abs(self.at - other.at)) // 3), 0)

    def spend_secondary(self) -> None:
        if self.secondary:
            self.secondary = False
        else:
            self.primary = False

    def take_damage(self, amount: int) -> int:
        """Gives up as little as keeps it standing. Gives the wounds that it took."""
        spare = max(self.health - 1, 0)
        wounds_left, injuries_left = ENDURANCE - self.wounds, ENDURANCE - self.injuries
        past_injuries = amount - 3 * injuries_left
        wounds = how_many(past_injuries - spare, ENDURANCE)
        if wounds >= wounds_left:
            wounds = min(how_many(past_injuries - self.health, ENDURANCE), wounds_left)
        amount -= ENDURANCE * wounds
        injuries = min(how_many(amount - spare, 3), injuries_left)
        self.wounds += wounds
        self.injuries += injuries
        self.health = max(self.health - max(amount - 3 * injuries, 0), 0)
        self.is_out = self.health == 0 or self.wounds == ENDURANCE
        return wounds

    def likely_roll(self, dice: int, bonus: int) -> int:
        dice -= self.wounds
        return min(7 * dice // 2 + bonus, 6 * dice) - self.injuries

    def likely_degrees(self, weapon: Weapon, target: Fighter, luck: int) -> int:
        guard = sum(one.defensive for one in target.weapons if one.hands)
        defense = max(target.combat_defense(), 0) + guard
        return degrees_of(self.likely_roll(FIGHTING, weapon.skill + luck), defense)

    def can_use(self, weapon: Weapon) -> bool:
        if not weapon.is_stuck:
            return True
        return self.likely_roll(self.athletics, self.strength + LUCKY) - self.bulk() >= DURABILITY

    def best_weapon(self) -> Weapon | None:
        return max(filter(self.can_use, self.weapons), key=lambda one: one.worth, default=None)

    def could_counter(self, other: Fighter) -> bool:
        is_guarded = any(one.hands and one.defensive for one in self.weapons)
        return FIGHTING - self.wounds - 2 - (other.is_running or is_guarded) >= 2


def raider() -> Fighter:
    axe = Weapon(7, hands=2, skill=2, bulk=1, shattering=2, snags=True)
    dagger = Weapon(3, reach=0, piercing=4, impales=True, is_slippery=True)
    abilities = {"athletics": 4, "awareness": 2, "strength": 2, "running": 1}
    return Fighter("red", 0, "kill", **abilities, armor=3, armor_bulk=0, weapons=[axe, dagger])


def soldier() -> Fighter:
    """His dagger stays in its sheath, since he never loses his sword."""
    sword = Weapon(5, hands=1, skill=2, defensive=1)
    shield = Weapon(2, hands=1, bulk=1, defensive=3, is_a_shield=True)
    abilities = {"athletics": 3, "awareness": 3, "strength": 1, "running": 0}
    return Fighter("blue", 9, "defend", **abilities, armor=6, armor_bulk=1, weapons=[sword, shield])


class Duel:
    def __init__(self, roll: Roll) -> None:
        self.roll, self.red, self.blue = roll, raider(), soldier()

    def play(self) -> tuple[str, int]:
        """The winner, and the round in which it won."""
        first, second = self.order()
        rounds = 0
        while not (first.is_out or second.is_out):
            rounds += 1
            self.turn(first, second)
            if not (first.is_out or second.is_out):
                self.turn(second, first)
        for one in (self.red, self.blue):
            self.recover(one)
        return (second if first.is_out else first).side, rounds

    def order(self) -> tuple[Fighter, Fighter]:
        red, blue = self.red, self.blue
        for one in (red, blue):
            one.initiative = sum(self.roll(AGILITY)) - one.bulk()
        lead = red.initiative - blue.initiative
        if lead == 0:
            lead = sum(self.roll(AGILITY)) - red.bulk() - (sum(self.roll(AGILITY)) - blue.bulk())
        # After a second tie, the lighter load has the better passive initiative.
        return (red, blue) if lead >= 0 else (blue, red)

    def recover(self, one: Fighter) -> None:
        if one.wounds < ENDURANCE and one.health > 0:
            one.health = 3 * ENDURANCE
        elif one.wounds < ENDURANCE:
            self.roll(2)  # The hours for which it is unconscious.

    def turn(self, actor: Fighter, foe: Fighter) -> None:
        actor.primary = actor.secondary = actor.reaction = True
        actor.has_struck = actor.has_drawn = False
        actor.is_running = actor.is_off_balance = actor.is_prepared = False
        actor.is_pressing, actor.sees_an_opening = actor.sees_an_opening, False
        for weapon in actor.weapons:
            weapon.has_attacked = False
        if actor.bulk() // 2 > max(actor.pace(), 0):
            actor.weapons = [one for one in actor.weapons if not one.bulk]
        while (actor.primary or actor.secondary) and self.follow_a_habit(actor, foe):
            if actor.is_out or foe.is_out:
                return
            self.let_go_of_what_is_stuck(foe)
        if actor.bleeding:
            actor.take_damage(actor.bleeding)
        actor.came_from = None

    def follow_a_habit(self, actor: Fighter, foe: Fighter) -> bool:
        weapon = actor.best_weapon()
        if weapon is None:
            return False
        is_armed = weapon.hands > 0 and not weapon.is_stuck
        gap = abs(actor.at - foe.at) - weapon.reach
        if not is_armed and not actor.has_drawn:
            self.arm(actor, foe, weapon)
        elif gap > 0 and actor.came_from is None and actor.movement_rate() > 0:
            self.advance(actor, foe, gap)
        elif is_armed and gap <= 0 and not actor.has_struck:
            self.strike(actor, foe, weapon)
        elif any(one.defensive and one.has_attacked for one in actor.weapons):
            # Deflect
            actor.spend_secondary()
            for one in actor.weapons:
                one.has_attacked = False
        elif is_armed and not actor.has_struck and actor.could_counter(foe):
            actor.spend_secondary()
            actor.is_prepared = True
        else:
            return False
        return True

    def arm(self, actor: Fighter, foe: Fighter, weapon: Weapon) -> None:
        actor.spend_secondary()
        actor.has_drawn = True
        if weapon.is_stuck:
            self.pull_free(actor, foe, weapon)
        elif sum(one.hands for one in actor.weapons) < 2:
            weapon.hands = 1
        else:
            actor.weapons.remove(next(one for one in actor.weapons if one.hands))

    def pull_free(self, actor: Fighter, foe: Fighter, weapon: Weapon) -> None:
        dice = actor.athletics + weapon.is_slippery
        kept = self.test(actor, dice, actor.strength)
        if sum(kept) - actor.injuries - actor.bulk() >= DURABILITY:
            weapon.is_stuck = False
            if foe.impaled_by is weapon:
                foe.impaled_by = None

    def advance(self, actor: Fighter, foe: Fighter, gap: int) -> None:
        rate = actor.movement_rate()
        if gap > rate and actor.primary and actor.intention != "defend":
            actor.primary, actor.is_running = False, True
            rate = 4 * actor.pace() - actor.bulk() // 2
        else:
            actor.spend_secondary()
        actor.came_from = actor.at
        actor.at += min(gap, rate) if foe.at > actor.at else -min(gap, rate)
        self.counter_attack(foe, actor)

    def strike(self, actor: Fighter, foe: Fighter, weapon: Weapon) -> None:
        has_primary, actor.has_struck = actor.primary, True
        if has_primary:
            actor.primary = False
        else:
            actor.secondary = False
        wounds, injuries = actor.wounds, actor.injuries
        # The maneuver is chosen before the foe can answer it.
        finds_a_gap = min(weapon.piercing, foe.armor) > weapon.damage
        is_precise = finds_a_gap and actor.likely_degrees(weapon, foe, 0) > 1
        shatters = weapon.shattering and foe.armor and actor.initiative < foe.initiative
        self.let_go_of_what_is_stuck(foe)
        self.counter_attack(foe, actor)
        if actor.is_out or actor.wounds > wounds or (actor.injuries > injuries and not has_primary):
            return
        if not has_primary:
            self.attack(actor, foe, weapon, less_damage=1)
        elif is_precise:
            self.attack(actor, foe, weapon, is_precise=True)
        elif shatters:
            if self.attack(actor, foe, weapon):
                foe.armor = max(foe.armor - weapon.shattering, 0)
        else:
            self.attack(actor, foe, weapon, bonus_dice=degrees_of(actor.initiative, foe.initiative))

    def let_go_of_what_is_stuck(self, actor: Fighter) -> None:
        """A reaction, to any maneuver of the foe."""
        if not actor.reaction or actor.has_drawn:
            return
        for weapon in actor.weapons:
            if weapon.is_stuck and weapon is not actor.best_weapon():
                actor.reaction, actor.has_drawn = False, True
                actor.weapons.remove(weapon)
                return

    def counter_attack(self, actor: Fighter, foe: Fighter) -> None:
        if not actor.reaction or actor.has_struck or not actor.could_counter(foe):
            return
        for weapon in actor.weapons:
            if weapon.hands and not weapon.is_stuck and abs(actor.at - foe.at) <= weapon.reach:
                actor.reaction, actor.has_struck, actor.is_off_balance = False, True, True
                bonuses = {"bonus_dice": actor.is_prepared, "bonus_damage": foe.charge(actor)}
                self.attack(actor, foe, weapon, is_a_counter=True, **bonuses)
                return

    def test(self, actor: Fighter, dice: int, bonus_dice: int, penalty_dice: int = 0) -> list[int]:
        """The dice that are kept."""
        faces = sorted(self.roll(dice + min(bonus_dice, dice)), reverse=True)
        return faces[: dice - penalty_dice - actor.wounds]

    def attack(
        self,
        actor: Fighter,
        target: Fighter,
        weapon: Weapon,
        bonus_dice: int = 0,
        bonus_damage: int = 0,
        less_damage: int = 0,
        is_precise: bool = False,
        is_a_counter: bool = False,
    ) -> bool:
        """Whether it hits."""
        defense = target.combat_defense()
        for one in target.weapons:
            if not one.has_attacked:
                defense += one.defensive
        defense = max(defense, 0)
        dice = FIGHTING + (actor.is_pressing and not is_a_counter)
        penalty_dice = 2 * is_a_counter + actor.is_running + target.is_running
        kept = self.test(actor, dice, weapon.skill + bonus_dice, penalty_dice)
        total = sum(kept) - actor.injuries
        weapon.has_attacked = True
        if weapon.snags and 2 * kept.count(1) >= len(kept):
            weapon.is_stuck = True
        if not (degrees := degrees_of(total, defense)):
            target.sees_an_opening |= defense - total >= 5
            return False
        bonus_damage += actor.athletics + actor.charge(target)
        armor = target.armor
        if is_precise and degrees > 1:
            degrees, armor = degrees - 1, max(armor - weapon.piercing, 0)
            bonus_damage -= bonus_damage // 4
        amount = (weapon.damage - less_damage) * degrees + bonus_damage - armor
        if amount > 0 and (wounds := target.take_damage(amount)):
            if weapon.impales:
                weapon.is_stuck, target.impaled_by = True, weapon
            else:
                target.bleeding += wounds
        return True


def seeded_dice(seed: int) -> Roll:
    draw = Random(seed).random
    return lambda count: [int(draw() * 6) + 1 for _ in range(count)]


def tronos_duels(count: int, seed: int = 1) -> Counter[tuple[str, int]]:
    """How often each side won in each round."""
    roll = seeded_dice(seed)
    return Counter(Duel(roll).play() for _ in range(count))
