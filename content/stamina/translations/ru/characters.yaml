translations:
  - {en: Characters, ru: Персонажи}
  - en: Sample characters, made for this pack.
    ru: Образцы персонажей, придуманные для этого пакета.
  - {en: Knight, ru: Рыцарь}
  - en: Hard to hit, but every move in plate is tiring.
    ru: Попасть по нему трудно, но в латах утомляет каждое движение.
  - {en: sword, ru: меч}
  - {en: shield, ru: щит}
  - {en: plate, ru: латы}
  - {en: Spearman, ru: Копейщик}
  - {en: Keeps the enemy at the end of the spear., ru: Держит противника на длине копья.}
  - {en: spear, ru: копьё}
  - {en: mail, ru: кольчуга}
  - {en: Duelist, ru: Дуэлянт}
  - en: Two blades, and a parry for anyone slower.
    ru: Два клинка и парирование для всякого, кто медленнее.
  - {en: right blade, ru: правый клинок}
  - {en: left blade, ru: левый клинок}
  - {en: Bandit, ru: Бандит}
  - en: Dangerous in company, and gone when it goes badly.
    ru: Опасен в шайке и исчезает, едва дело примет дурной оборот.
  - {en: club, ru: дубина}
  - {en: gambeson, ru: стёганка}
  - {en: Hunter, ru: Охотник}
  - {en: bow, ru: лук}
  - {en: dagger, ru: кинжал}
  - {en: Monk, ru: Монах}
  - en: A wrestler who can also work miracles.
    ru: Борец, который умеет творить чудеса.
  - {en: beads, ru: чётки}
  - {en: Cultist, ru: Культист}
  - {en: knife, ru: нож}
