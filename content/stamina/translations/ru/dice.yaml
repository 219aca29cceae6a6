translations:
  - {en: Dice and stances, ru: Кости и стойки}
  - en: Every roll is a pool of dice, from the characteristic that your stance names and one skill.
    ru: >
      Любой бросок — это пул костей, который складывается из характеристики вашей стойки и одного
      навыка.
  - {en: sides of a die, ru: число граней}
  - {en: lowest success, ru: порог успеха}
  - {en: Strength, ru: Сила}
  - {en: Agility, ru: Ловкость}
  - {en: Wits, ru: Смекалка}
  - {en: Blades, ru: Клинки}
  - {en: Swords and knives., ru: Мечи и ножи.}
  - {en: Hafted Weapons, ru: Древковое оружие}
  - en: Clubs, axes and spears.
    ru: Дубины, топоры и копья.
  - {en: Marksmanship, ru: Меткость}
  - {en: Bows., ru: Луки.}
  - {en: Unarmed Combat, ru: Безоружный бой}
  - en: Punches, kicks and holds.
    ru: Кулаки, пинки и захваты.
  - {en: Fitness, ru: Физическая подготовка, also: [физподготовка]}
  - {en: Quick feet and a firm grip., ru: Быстрые ноги и крепкая хватка.}
  - {en: Meditation, ru: Медитация}
  - {en: Getting your breath back., ru: Умение перевести дух.}
  - {en: stance, ru: стойка, also: [подход]}
  - {en: Your approach to the fight., ru: Ваш подход к бою.}
  - {en: tactic, ru: тактика}
  - en: How you weigh attack against defense.
    ru: "Что для вас важнее: атака или защита."
  - {en: Stances, ru: Стойки}
  - {en: characteristic, ru: характеристика}
  - {en: forceful, ru: силовая}
  - {en: nimble, ru: ловкая}
  - {en: cunning, ru: хитрая}
  - en: >
      The source speaks of an approach and of a stance, and lists neither. Here they are one thing,
      which names the characteristic that you roll.
    ru: >
      Первоисточник говорит и о подходе, и о стойке, но не перечисляет ни тех, ни других. Здесь это одно
      и то же: стойка задаёт характеристику для бросков.
  - {en: Tactic Dice, ru: Тактики}
  - {en: attack bonus, ru: бонус атаки}
  - {en: defense bonus, ru: бонус защиты}
  - {en: balanced, ru: равновесие}
  - {en: pressing, ru: натиск}
  - {en: guarded, ru: оборона}
  - en: The source lets you change tactic without saying what one does. These are samples.
    ru: Первоисточник разрешает менять тактику, но не объясняет, что она даёт. Эти даны для образца.
  - {en: pool, ru: пул}
  - {en: Test, ru: Проверка}
  - en: "{actor:you=roll|rolls} {size}"
    ru: "{actor:you=бросьте|бросает} {size:accusative}"
  - {en: pool size, ru: размер пула}
  - {en: dice, ru: кости}
  - {en: successes, ru: успехи}
  - en: Each die that reaches {options.success_from} is one success.
    ru: Каждая кость, на которой выпал {options.success_from} или больше, даёт один успех.
  - en: The source counts successes and never names its dice. Here they are six-sided.
    ru: Первоисточник считает успехи, но костей не называет. Здесь они шестигранные.
  - {en: Each die that shows 5 or 6 is one success., ru: Каждая пятёрка и шестёрка — один успех.}
  - {en: Contest, ru: Соревнование}
  - en: roll {own_dice} against {their_dice}
    ru: бросьте {own_dice:accusative} против {their_dice:genitive}
  - {en: attacking dice, ru: кости нападающего}
  - {en: blow, ru: удар}
  - {en: answer, ru: ответ}
  - {en: margin, ru: перевес}
  - {en: shortfall, ru: отставание}
  - en: "Successes: {blow.successes} against {answer.successes}."
    ru: "Успехи: {blow.successes} против {answer.successes}."
  - {en: Chances of a Test, ru: Шансы проверки}
  - en: The chance that a pool gives at least so many successes.
    ru: Вероятность выбросить не меньше указанного числа успехов.
  - {en: Dice, ru: Кости}
