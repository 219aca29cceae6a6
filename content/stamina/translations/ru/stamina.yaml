translations:
  - {en: Stamina and lethality, ru: Выносливость и летальность}
  - en: Stamina is lost and won back all through a fight. Lethality only rises.
    ru: Выносливость в бою то уходит, то возвращается. Летальность только растёт.
  - {en: base effort, ru: базовое усилие}
  - {en: collapse outside wrestling, ru: упадок сил вне борьбы}
  - {en: reach of a finishing blow, ru: дистанция добивания}
  - {en: full stamina, ru: запас выносливости}
  - {en: lethality limit, ru: предел летальности}
  - {en: stamina, ru: выносливость, also: [энергия]}
  - {en: Your breath and your strength., ru: Ваше дыхание и ваши силы.}
  - {en: full, ru: полная}
  - en: The source's energy and its stamina are the same pool.
    ru: Энергия и выносливость первоисточника — один и тот же запас.
  - {en: lethality, ru: летальность}
  - {en: The lasting harm that you have taken., ru: Тяжесть полученных ран.}
  - {en: effort, ru: усилие}
  - {en: least, ru: минимум}
  - {en: base, ru: основа}
  - en: What one attack or one defense takes out of you.
    ru: Сколько сил отнимает одна атака или одна защита.
  - en: Armor adds its load to the cost of each attack and defense. You must be able to pay all of it.
    ru: Броня прибавляет свою нагрузку к цене каждой атаки и защиты. Заплатить нужно всю цену целиком.
  - {en: out of the fight, ru: вне боя}
  - en: You are out when your lethality reaches your lethality limit, or when you have escaped.
    ru: Вы выбываете из боя, когда летальность достигает вашего предела или когда вам удаётся сбежать.
  - {en: is stopped, ru: остановлен}
  - en: "{self} is helpless or out of the fight"
    ru: "{self} {self:you=недееспособны|f=недееспособна|недееспособен} или вне боя"
  - en: "{self} is still standing"
    ru: "{self} ещё на ногах"
  - en: timekeeper
    ru: тот, кто ходит
  - en: whoever has the turn now
    ru: того, кто ходит сейчас
  - {en: Damage, ru: Урон по выносливости}
  - en: "{target} {target:you=take|takes} damage equal to {amount}"
    ru: "{target} {target:you=получаете|получает} урон в размере {amount:genitive}"
  - {en: Collapse, ru: Упадок сил}
  - en: "{actor} must collapse if out of stamina"
    ru: при нулевой выносливости у {actor:genitive} наступает упадок сил
  - en: Without the option “{options.collapse_outside_wrestling}”, only a wrestler collapses.
    ru: Без настройки «{options.collapse_outside_wrestling}» без сил падают только в борьбе.
  - en: >
      The source describes collapse for wrestlers. Here it comes to anyone who loses or spends their
      last stamina. What you spent it on is settled first.
    ru: >
      В первоисточнике без сил падают только в борьбе. Здесь это ждёт любого, кто потерял или потратил
      последнюю выносливость. То, на что она потрачена, разыгрывается до падения.
  - en: >
      The round of helplessness is counted from the turn in which you collapse, so it costs you one
      turn. You get up with no stamina, and collapse again if you are hit before you regain any.
    ru: >
      Раунд недееспособности отсчитывается от хода, в котором вы упали, так что вы теряете один свой
      ход. Встаёте вы без выносливости и упадёте снова, если по вам попадут раньше, чем вы её
      восстановите.
  - {en: Recovery, ru: Восстановление}
  - en: regain stamina equal to {base} + your Meditation
    ru: восстановите выносливость в размере {base} + Медитация
  - {en: Exhaustion, ru: Изнеможение}
  - en: >
      If you spend your last stamina on an attack, or on answering a strike, settle that first. Then you
      Collapse.
    ru: >
      Если вы потратили последнюю выносливость на атаку или на ответ на удар, сначала разыграйте их.
      Затем наступает Упадок сил.
  - {en: helpless, ru: недееспособность}
  - en: "{bearer} is helpless"
    ru: "{bearer} {bearer:you=недееспособны|f=недееспособна|недееспособен}"
  - en: "{bearer} is not helpless"
    ru: "{bearer} {bearer:you=дееспособны|f=дееспособна|дееспособен}"
  - {en: you are helpless, ru: вы недееспособны}
  - {en: resting, ru: передышка}
  - {en: extra damage, ru: дополнительный урон}
  - en: "{bearer} is resting"
    ru: "{bearer} {bearer:you=отдыхаете|отдыхает}"
  - en: "{bearer} is not resting"
    ru: "{bearer} не {bearer:you=отдыхаете|отдыхает}"
  - en: Whenever you take damage, except from magic, you take {extra_damage} more.
    ru: Любой урон по вам, кроме магического, увеличивается на {extra_damage}.
  - {en: you are resting, ru: вы отдыхаете}
  - {en: Rest, ru: Отдых}
  - {en: Give the whole turn to getting your breath back., ru: Весь ход вы переводите дух.}
  - {en: resting takes the whole turn, ru: отдых занимает весь ход}
  - en: >
      The stamina comes back at once. Defense and rest exclude each other only from then on: having
      defended earlier does not stop you resting.
    ru: >
      Выносливость возвращается сразу. Защита и отдых исключают друг друга только с этого момента: если
      вы защищались раньше, отдыхать это не мешает.
  - {en: Finishing Blow, ru: Добивание}
  - en: End it, with a blade or with your hands.
    ru: Покончите с противником клинком или голыми руками.
  - en: "{target} is out of reach"
    ru: "{target} слишком далеко"
  - en: Any enemy at distance 1 or less may deal it. It takes an action and no stamina.
    ru: Добить может любой противник на дистанции 1 или ближе. Это стоит действия, но не выносливости.
  - en: Rest restores one plus Meditation, and fills the turn
    ru: Отдых занимает весь ход и возвращает единицу плюс Медитацию
  - en: Ana has Meditation 3, and is down to 3 of her 10 stamina.
    ru: У Аны Медитация 3, а выносливости осталось 3 из 10.
