translations:
  - {en: Attacks, ru: Атаки}
  - en: Every blow, shot and shove is a Strike.
    ru: Любой выпад, выстрел и толчок разыгрывается как Удар.
  - {en: damage per success, ru: урон за успех}
  - {en: lethality of a hit, ru: летальность попадания}
  - {en: lethality of a dirty hit, ru: летальность подлой атаки}
  - {en: shooting restores stamina, ru: стрельба как отдых}
  - {en: attack dice, ru: кости атаки}
  - {en: weapon, ru: оружие}
  - en: >
      Attack with your pool for the weapon's skill, or for Unarmed Combat if you use no weapon. Add the
      attack bonus of your tactic.
    ru: >
      Атакуйте пулом для навыка оружия, а без оружия — пулом для Безоружного боя. Прибавьте бонус атаки
      своей тактики.
  - {en: kick reach, ru: дальность удара ногой}
  - {en: striking distance, ru: дистанция удара}
  - en: "{self} can strike {other} with {weapon}"
    ru: "{self} {self:you=достаёте|достаёт} {weapon:instrumental} до {other:genitive}"
  - en: "{self} cannot strike {other} with {weapon}"
    ru: "{self} не {self:you=достаёте|достаёт} {weapon:instrumental} до {other:genitive}"
  - {en: other, ru: другой боец}
  - en: >
      A weapon strikes at any distance from its shortest reach to its reach, unless it has Missile. With
      no weapon, you strike as far as distance {kick_reach}.
    ru: >
      Оружие, кроме стрелкового, бьёт на любой дистанции от своей минимальной дальности до полной. Без
      оружия вы достаёте до дистанции {kick_reach}.
  - {en: best weapon, ru: лучшее оружие}
  - en: the most damaging one that reaches
    ru: самый опасный из тех, что достают
  - {en: unarmed damage, ru: урон без оружия}
  - {en: punch, ru: удар рукой}
  - {en: kick, ru: удар ногой}
  - en: A punch, at distance zero, has damage {punch}. A kick, from farther off, has damage {kick}.
    ru: Урон удара рукой (вплотную) — {punch}, удара ногой (с большей дистанции) — {kick}.
  - en: The source gives no damage for bare hands, so these figures are this pack's own.
    ru: Урона без оружия первоисточник не называет, поэтому эти числа придуманы для пакета.
  - {en: has help against, ru: есть помощь}
  - en: "{other} is beset by an ally of yours"
    ru: "{other} {other:f=связана|связан} боем с вашим союзником"
  - en: no ally of yours is attacking {other}
    ru: никто из ваших союзников не атакует {other:accusative}
  - {en: Strike, ru: Удар}
  - en: strike {target}[ with {weapon}][, allowing no Defense or Parry{unanswerable}]
    ru: >
      нанесите удар по {target:dative}[ {weapon:instrumental}][, без права на Защиту и
      Парирование{unanswerable}]
  - {en: target, ru: цель}
  - en: whether it allows no answer
    ru: верно ли, что ответить на него нельзя
  - en: whether it is answered
    ru: верно ли, что на него ответили
  - {en: opposing dice, ru: встречные кости}
  - {en: it is declared, ru: он объявлен}
  - {en: it goes unanswered, ru: он остаётся без ответа}
  - en: Roll a Contest of your attack dice against the dice that oppose the strike, if any do.
    ru: >
      Проведите Соревнование: ваши кости атаки против костей, которыми цель отвечает на удар, если она
      отвечает.
  - en: whether a tie misses
    ru: верно ли, что при равенстве успехов удар не попадает
  - en: a hit
    ru: верно ли, что это попадание
  - en: More successes are a hit. So is a tie, unless a rule says that it misses.
    ru: Если у вас больше успехов, это попадание. При равенстве тоже, если правила не говорят иного.
  - en: "{actor} misses."
    ru: "{actor} промахивается."
  - en: A target that does not answer rolls no dice, and is hit even by a roll with no successes.
    ru: >
      Цель, которая не отвечает на удар, костей не бросает, и по ней попадают даже без единого успеха.
  - {en: Hit, ru: Попадание}
  - en: hit {target} with {weapon}, by {margin}
    ru: разыграйте попадание по {target:dative} {weapon:instrumental}, с учётом {margin:genitive}
  - en: "{actor} hits."
    ru: "{actor} попадает."
  - en: >
      Take the weapon's damage, or your unarmed damage. For each success of the margin, add
      {options.damage_per_success}.
    ru: >
      Возьмите урон оружия или урон без оружия. За каждый успех перевеса прибавьте
      {options.damage_per_success}.
  - {en: lethality dealt, ru: летальность удара}
  - {en: The target takes that Damage., ru: Цель получает этот Урон по выносливости.}
  - en: A hit takes the weapon's damage, plus the margin in successes, off the target's stamina.
    ru: Попадание отнимает у цели выносливость в размере урона оружия плюс перевес в успехах.
  - en: Lethality is a count of its own. A hit adds 1, and at the limit on your sheet you are out.
    ru: >
      Летальность считается отдельно. Попадание прибавляет 1; дойдя до предела, указанного на листе, вы
      выбываете.
  - {en: Ganging Up, ru: Несколько на одного}
  - en: When you choose a target for an attack, it is beset by you until your next turn starts.
    ru: Цель, которую вы выбрали для атаки, связана боем с вами до начала вашего следующего хода.
  - {en: beset, ru: связан боем}
  - {en: attacker, ru: атакующий}
  - en: Open to a Dirty Attack from the attacker's allies.
    ru: Союзники атакующего могут провести по вам Подлую атаку.
  - en: "{bearer} is beset by {attacker}"
    ru: "{bearer} {bearer:you=связаны|f=связана|связан} боем с {attacker:instrumental}"
  - {en: shooting, ru: стрельба}
  - en: "{bearer} is shooting"
    ru: "{bearer} {bearer:you=заняты|f=занята|занят} стрельбой"
  - en: "{bearer} is not shooting"
    ru: "{bearer} не {bearer:you=заняты|f=занята|занят} стрельбой"
  - {en: you are busy shooting, ru: вы заняты стрельбой}
  - {en: Attack, ru: Атака}
  - {en: The plain blow of a fight., ru: Самый обычный удар.}
  - {en: second weapon, ru: второе оружие}
  - en: action + stamina equal to your effort, for each weapon
    ru: "действие + выносливость: ваше усилие за каждое оружие"
  - en: an enemy; a weapon or a pair of weapons in your hands, or bare hands
    ru: противника; оружие или пару оружия в руках, либо голые руки
  - en: >
      Both strikes of a pair are paid for first, go to one target and are answered one by one. You may
      strike with only one of the two.
    ru: >
      Оба удара пары оплачиваются заранее и идут в одну цель, а отвечают на каждый отдельно. Можно
      ударить и одним оружием из двух.
  - {en: Dirty Attack, ru: Подлая атака}
  - en: Stab at someone who is busy with your friends. Nobody will call it honorable.
    ru: Ударьте того, кто занят вашими товарищами. Чести это вам не прибавит.
  - en: >
      Strike the target with the weapon. A hit deals {extra_damage} more damage, and adds
      {options.dirty_lethality} in place of the usual lethality.
    ru: >
      Нанесите удар по цели оружием. При попадании урон больше на {extra_damage}, а вместо обычной
      прибавляется {options.dirty_lethality}.
  - en: >
      Several are attacking one target when an ally who is still in the fight spent the action of their
      latest turn attacking it.
    ru: >
      Считается, что цель атакуют несколько противников, если ваш союзник, который ещё в бою, потратил
      на атаку по ней действие своего последнего хода.
  - en: A dirty hit adds 2 lethality in place of the usual 1.
    ru: Подлая атака прибавляет 2 летальности вместо обычной 1.
  - {en: throw distance, ru: дальность броска}
  - {en: Shoot or Throw, ru: Стрельба или бросок, also: [стрельба, бросок]}
  - en: An attack from afar, which takes all of your attention.
    ru: Атака издалека, которая требует всего вашего внимания.
  - en: "{target} is out of range"
    ru: "{target} вне досягаемости"
  - en: >
      Shooting is like Rest only in that it takes the whole turn and leaves you unable to defend. It
      restores no stamina, and attacks on you deal no extra damage.
    ru: >
      Стрельба похожа на Отдых лишь тем, что занимает весь ход и не даёт защищаться. Выносливости она не
      возвращает, а атаки по вам не наносят лишнего урона.
  - en: The range of a throw is this pack's own. Ammunition is not counted.
    ru: Дальность броска придумана для этого пакета. Боеприпасы не считают.
  - {en: Ana, ru: Ана}
  - {en: Bruno, ru: Бруно}
  - en: A hit deals the weapon's damage plus the margin
    ru: Попадание наносит урон оружия плюс перевес
  - en: >
      Ana has Strength 2, Blades 1 and a sword of damage 3. Bruno does not answer her strike, so both of
      her successes count as margin.
    ru: >
      У Аны Сила 2, Клинки 1 и меч с уроном 3. Бруно не отвечает на удар, поэтому оба её успеха идут в
      перевес.
