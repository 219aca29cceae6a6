translations:
  - {en: Wrestling, ru: Борьба}
  - en: Once two fighters have hold of each other, it no longer matters who began it.
    ru: Когда двое сцепились, уже неважно, кто начал.
  - {en: is held by another, ru: занят другой борьбой}
  - {en: one of you is wrestling someone else, ru: один из вас борется с кем-то другим}
  - {en: neither of you is wrestling anyone else, ru: ни один из вас не борется с кем-то другим}
  - {en: wrestling, ru: захват}
  - {en: partner, ru: соперник}
  - {en: Armor counts for nothing in a hold., ru: В захвате броня ничего не значит.}
  - en: "{bearer} is wrestling"
    ru: "{bearer} в захвате"
  - en: "{bearer} is not wrestling"
    ru: "{bearer} не в захвате"
  - {en: you are wrestling, ru: вы заняты борьбой}
  - en: Your only maneuvers are Wrestle, Drop a Weapon, and Change Stance or Tactic.
    ru: Вам доступны только манёвры «Борьба», «Бросить оружие» и «Смена стойки или тактики».
  - {en: you cannot change stance while wrestling, ru: в борьбе нельзя менять стойку}
  - en: You may change your tactic, but not your stance.
    ru: Тактику менять можно, стойку нельзя.
  - en: The unbroken contest of the source is one roll in each wrestler's turn.
    ru: Непрерывное соревнование первоисточника — это один бросок в ход каждого из борцов.
  - en: A wrestler has no defense against a third fighter. A push from outside parts the two.
    ru: От третьего бойца борец защититься не может. Толчок со стороны разнимает борющихся.
  - {en: Wrestling Contest, ru: Соревнование в борьбе}
  - en: roll a Wrestling Contest with {target}
    ru: проведите Соревнование в борьбе с {target:instrumental}
  - {en: hold, ru: хватка}
  - en: The contest costs no stamina and adds no lethality, and a tie changes nothing.
    ru: Соревнование не стоит выносливости и не прибавляет летальности, а ничья ничего не меняет.
  - {en: apart, ru: дистанция разрыва}
  - {en: Winning a Contest, ru: Победа в соревновании}
  - en: "{actor} {actor:you=win|wins} the contest with {target}, by {margin}"
    ru: >
      {actor} {actor:you=побеждаете|побеждает} {target:accusative} в соревновании на величину
      {margin:genitive}
  - en: whether you push the target away
    ru: верно ли, что вы отталкиваете цель
  - en: Push {target} away, instead of dealing {margin} damage?
    ru: Оттолкнуть противника ({target}) вместо того, чтобы нанести урон ({margin})?
  - {en: release, ru: конец захвата}
  - en: any wrestling hold on {actor} is broken
    ru: борьба для {actor:genitive} прекращается
  - {en: Wrestle, ru: Борьба}
  - en: Seize an enemy, or go on with the one that you hold.
    ru: Схватите противника или продолжайте бороться с тем, кого держите.
  - en: "{target} is past wrestling"
    ru: "{target} уже не может бороться"
  - {en: Carla, ru: Карла}
  - en: The margin is the damage, whoever began it, and armor is ignored
    ru: Урон равен перевесу, кто бы ни начал борьбу, а броня не в счёт
  - en: Ana, with four dice, seizes Bruno, who has three. His plate armor does not help him.
    ru: Ана (четыре кости) хватает Бруно (три кости). Латы ему не помогают.
