translations:
  - {en: Defense and Parry, ru: Защита и парирование}
  - en: You may answer a strike in one of two ways, and must say so before it is rolled.
    ru: На удар можно ответить одним из двух способов. Объявить ответ нужно до броска.
  - {en: defense dice, ru: кости защиты}
  - en: Armor and shields add dice to a defense. They take nothing off the damage.
    ru: Броня и щиты прибавляют кости к защите. Урон они не снижают.
  - {en: off guard, ru: беззащитность}
  - en: "{self} is off guard"
    ru: "{self} {self:you=беззащитны|f=беззащитна|беззащитен}"
  - en: "{self} is not off guard"
    ru: "{self} не {self:you=беззащитны|f=беззащитна|беззащитен}"
  - {en: can answer, ru: может ответить}
  - {en: strike, ru: удар}
  - en: the strike allows an answer and has had none
    ru: на удар можно ответить, и ответа ещё не было
  - {en: this strike cannot be answered now, ru: сейчас на этот удар ответить нельзя}
  - {en: oppose, ru: ответ на удар}
  - en: "{actor:you=oppose|opposes} the strike with {dice}"
    ru: "{actor:you=бросьте|бросает} против удара {dice:accusative}"
  - {en: Brace, ru: Сопротивление}
  - en: "{actor} must brace, if able"
    ru: "{actor} {actor:you=оказываете|оказывает} сопротивление, если {actor:you=можете|может}"
  - en: whether the brace is made
    ru: верно ли, что сопротивление оказано
  - en: >
      A push or a disarming blow forces a defense on you, which costs what any other does. If you cannot
      defend, or cannot pay, you spend nothing and roll nothing.
    ru: >
      Толчок и обезоруживающий удар вынуждают защищаться, и стоит такая защита столько же, сколько любая
      другая. Кто не может защищаться или заплатить, ничего не тратит и не бросает.
  - {en: committed, ru: действие потрачено}
  - en: "{bearer} is committed"
    ru: у {bearer:genitive} потрачено следующее действие
  - en: "{bearer} is not committed"
    ru: у {bearer:genitive} не потрачено следующее действие
  - en: "{bearer} spent this turn's action on the parry."
    ru: "{bearer}: действие этого хода ушло на парирование."
  - en: When your next turn starts, you lose its action, and this condition ends.
    ru: В начале следующего хода вы теряете его действие, и это состояние снимается.
  - {en: Defense, ru: Защита}
  - en: Duck, give ground, or take the blow on shield or armor. The attacker wins a tie.
    ru: >
      Увернитесь, подайтесь назад или примите удар на щит либо броню. Равенство — в пользу атакующего.
  - {en: Parry, ru: Парирование}
  - en: Meet the strike with one of your own, at the price of your next action.
    ru: Встретьте удар своим ударом, отдав за это следующее действие.
  - {en: your next action is already spent, ru: ваше следующее действие уже потрачено}
  - en: If you roll more successes, you Hit the attacker with the weapon, by the difference.
    ru: >
      Если успехов больше у вас, разыграйте Попадание по атакующему своим оружием; перевес равен
      разнице.
  - en: >
      A parry is an attack: it costs stamina and must be able to reach the attacker. You keep your
      movement in the turn whose action it took.
    ru: >
      Парирование — это атака: оно стоит выносливости, и до атакующего нужно доставать. В ходу, действие
      которого на него ушло, перемещение у вас остаётся.
  - {en: The attacker wins a tie against a defense, ru: Против защиты равенство в пользу атакующего}
  - en: >
      Ana strikes with a sword of damage 3, and Bruno defends. Each rolls three dice, and pays 1
      stamina.
    ru: Ана бьёт мечом с уроном 3, Бруно защищается. Каждый бросает три кости и тратит 1 выносливости.
  - en: A winning parry hits the attacker, and costs the next action
    ru: Удачное парирование ранит атакующего, но стоит следующего действия
  - en: Bruno, with Strength 2 and Blades 2, meets Ana's sword with a dagger of damage 2.
    ru: У Бруно Сила 2 и Клинки 2. Он встречает меч Аны кинжалом с уроном 2.
