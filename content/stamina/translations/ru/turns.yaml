translations:
  - {en: Turns, ru: Ходы}
  - en: >
      In your turn you take one action, and may also Advance or Retreat once. Reactions take no action
      unless they say so.
    ru: >
      В свой ход вы совершаете одно действие и вдобавок можете один раз наступить или отступить. Реакции
      действия не требуют, если в них не сказано иного.
  - {en: maneuver types, ru: типы манёвров}
  - {en: attack, ru: атака}
  - {en: defense, ru: защита}
  - {en: recovery, ru: восстановление}
  - {en: handling, ru: снаряжение}
  - {en: magic, ru: магия}
  - {en: free change of stance, ru: свободная смена стойки}
  - {en: initiative, ru: инициатива}
  - {en: lot, ru: жребий}
  - {en: under way, ru: ход начат}
  - {en: action, ru: действие}
  - {en: movement, ru: перемещение}
  - {en: turn order, ru: порядок ходов}
  - {en: yet to act, ru: начало хода}
  - {en: you have done nothing else this turn, ru: в этом ходу вы ещё ничего не делали}
  - {en: One Action a Turn, ru: Одно действие в ход}
  - en: You have one action and one movement in each turn. Some maneuvers must come first in it.
    ru: >
      Каждый ход у вас есть одно действие и одно перемещение. Некоторые манёвры возможны только в самом
      его начале.
  - en: Your turn is under way once you take any maneuver in it.
    ru: Ход считается начатым, как только вы выполнили в нём любой манёвр.
  - {en: Rolling Initiative, ru: Бросок инициативы}
  - {en: die, ru: кость}
  - en: The source gives no order of turns, so initiative is this pack's own.
    ru: Порядка ходов в первоисточнике нет, поэтому инициатива придумана для этого пакета.
  - {en: Breaking a Tie, ru: Равная инициатива}
  - {en: Change Stance or Tactic, ru: Смена стойки или тактики, also: [смена стойки, смена тактики]}
  - {en: new stance, ru: новая стойка}
  - {en: new tactic, ru: новая тактика}
  - {en: your turn is already under way, ru: ваш ход уже начат}
  - {en: that would change nothing, ru: это ничего не изменит}
  - en: free; without the option “{options.free_stance_change}”, your action
    ru: бесплатно; без настройки «{options.free_stance_change}» — действие
  - en: a new stance, a new tactic or both
    ru: новую стойку, новую тактику или обе
  - en: The source gives this no price. It is free, at the start of a turn.
    ru: Первоисточник не называет цены. Здесь это бесплатно, но только в начале хода.
