translations:
  - {en: Stamina, ru: Выносливость}
  - en: >
      Close, tiring fights with one action a turn. Striking, defending and being hit all drain the same
      stamina, and whoever runs out lies at the enemy's mercy.
    ru: >
      Тесные, изматывающие схватки, где за ход совершают одно действие. Удары, защита и пропущенные
      попадания расходуют одну и ту же выносливость, а тот, у кого она кончилась, оказывается во власти
      противника.
  - en: >
      The actions, and the figures that they state, come from a list of combat actions written in
      Russian, which names neither its game nor its dice. The dice, characteristics, stances, tactics,
      turn order and all sample equipment and characters were made for this pack. The English text and
      its Russian translation are model-written.
    ru: >
      Действия и названные в них числа взяты из русскоязычного списка боевых действий, в котором не
      указаны ни игра, ни кости. Кости, характеристики, стойки, тактики, порядок ходов и все образцы
      снаряжения и персонажей придуманы для этого пакета. Английский текст и его русский перевод
      написаны языковой моделью.
