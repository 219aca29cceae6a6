translations:
  - {en: Weapons and armor, ru: Оружие и броня}
  - en: A weapon counts while it is in your hands, and armor while you wear it.
    ru: Оружие действует, пока оно в руках, а броня — пока надета.
  - {en: damage, ru: урон}
  - {en: reach, ru: дальность}
  - {en: shortest reach, ru: минимальная дальность}
  - {en: Any closer and it is too long to use., ru: Ближе этим оружием не размахнуться.}
  - {en: skill, ru: навык}
  - {en: worn, ru: надето}
  - {en: protection, ru: прибавка к защите}
  - {en: load, ru: нагрузка}
  - {en: Paired, ru: Парное}
  - en: Two paired weapons are drawn together and attack together.
    ru: Два парных оружия достают разом и атакуют обоими.
  - {en: Two-handed, ru: Двуручное}
  - {en: It takes both hands., ru: Занимает обе руки.}
  - {en: Missile, ru: Стрелковое}
  - en: It shoots as far as its reach, and is no use for a blow.
    ru: Стреляет на всю свою дальность, но для удара не годится.
  - {en: Shield, ru: Щит}
  - en: It counts as armor while you hold it, and is hard to knock away.
    ru: В руках считается бронёй, и выбить его трудно.
  - {en: Well Fitted, ru: Подгонка}
  - en: Armor made to your measure.
    ru: Броня, сделанная по вашей мерке.
  - {en: armor in use, ru: действующая броня}
  - en: Your armor in use is whatever you wear, and any shield in your hands.
    ru: Действующая броня — это всё, что на вас надето, и щит у вас в руках.
  - {en: armor load, ru: нагрузка брони}
  - {en: the total load of your armor in use, ru: общая нагрузка вашей действующей брони}
  - {en: armor protection, ru: защита брони}
  - en: the total protection of your armor in use
    ru: общая прибавка к защите от вашей действующей брони
  - {en: hands needed, ru: нужно рук}
  - {en: free hands, ru: свободные руки}
  - {en: hands, ru: руки}
  - en: You have {hands} hands. A Two-handed item fills two of them, and any other fills one.
    ru: Число ваших рук — {hands}. Двуручный предмет занимает две, любой другой — одну.
  - {en: has hands for, ru: хватает рук}
  - en: you have the hands free for {weapon}
    ru: у вас хватает свободных рук для {weapon:genitive}
  - en: you have no hand free for {weapon}
    ru: "у вас не хватает свободных рук: {weapon}"
  - {en: weapons of a pair, ru: оружие одной пары}
  - en: Any two Paired weapons of yours make a pair, while both are in hand or both put away.
    ru: Два любых ваших парных оружия составляют пару, пока оба в руках или оба убраны.
  - {en: with its mate, ru: вместе с парой}
  - en: "{self} and any weapon paired with it"
    ru: выбранного оружия и парного к нему
  - {en: take in hand, ru: взять в руки}
  - en: take {weapon} in hand
    ru: возьмите {weapon:accusative} в руки
  - {en: put away, ru: убрать}
  - en: put {weapon} away
    ru: уберите {weapon:accusative}
  - {en: fall, ru: падение}
  - en: "{weapon} falls at {who:possessive} feet"
    ru: "{weapon} падает у {who:genitive} под ногами"
  - {en: who, ru: кто}
  - {en: Ready a Weapon, ru: Подготовка оружия}
  - en: Draw a weapon, or strap it back in place.
    ru: Достаньте оружие или закрепите его на ремнях.
  - {en: piece, ru: предмет}
  - {en: Drop a Weapon, ru: Бросить оружие}
  - {en: Pick Up a Weapon, ru: Поднять оружие}
  - en: whether you leave an opening
    ru: верно ли, что вы открываетесь для удара
  - en: Does stooping leave {actor} open to attack?
    ru: Открывается ли {actor} для атаки, нагибаясь?
  - en: >
      Picking a weapon up takes your action, as drawing one does. The source says only that it may give
      an opening, so the narrator decides.
    ru: >
      Поднять оружие стоит действия, как и достать его. Первоисточник говорит лишь, что при этом можно
      открыться, поэтому решает ведущий.
  - {en: grip dice, ru: кости хватки}
  - {en: firm grip dice, ru: кости крепкой хватки}
  - {en: Disarm, ru: Обезоруживание}
  - en: Strike at what an enemy holds.
    ru: Ударьте по тому, что противник держит в руках.
  - {en: item, ru: предмет}
  - en: >
      Keeping hold is a defense: it costs stamina, and the attacker wins a tie. Its bonus is in dice,
      and takes the place of those from armor and tactic.
    ru: >
      Удержать оружие — это защита: она стоит выносливости, и при равенстве побеждает атакующий.
      Прибавка даётся костями и заменяет кости от брони и тактики.
