translations:
  - {en: Tactics for the narrator, ru: Поведение персонажей ведущего}
  - en: >
      How combatants behave when nobody plays them. They take the first habit that applies, and then
      look again.
    ru: >
      Как ведут себя бойцы, за которых никто не играет. Они выполняют первый подходящий пункт и
      просматривают список заново.
  - {en: fresh, ru: свежие силы}
  - en: "{self} is fresh"
    ru: у {self:genitive} свежие силы
  - en: "{self} is not fresh"
    ru: свежие силы у {self:genitive} иссякли
  - en: You are fresh while your stamina is more than your effort, or is full.
    ru: У вас свежие силы, пока выносливость больше вашего усилия или не потрачена вовсе.
  - {en: armed, ru: при оружии}
  - en: "{self} is armed"
    ru: "{self} при оружии"
  - en: "{self} is unarmed"
    ru: "{self} без оружия"
  - {en: nearly finished, ru: на волоске}
  - en: "{self} is one hit from being out"
    ru: "{self} в одном попадании от поражения"
  - {en: best stance, ru: лучшая стойка}
  - {en: the stance of your best characteristic, ru: стойка вашей лучшей характеристики}
  - {en: the better wrestler, ru: лучший борец}
  - en: "{self} is a better wrestler than {other}"
    ru: "{self} {self:you=боретесь|борется} лучше, чем {other}"
  - {en: outfences, ru: фехтует лучше}
  - en: you have more attack dice than the attacker
    ru: у вас больше костей атаки, чем у атакующего
  - {en: wants out, ru: хочет вырваться}
  - en: yes if your partner is the better wrestler
    ru: да, если соперник борется лучше вас
  - {en: fighting distance, ru: удобная дистанция}
  - {en: Fighter, ru: Воин}
  - en: Closes in and attacks, and rests sooner than spend the last point of stamina.
    ru: Сближается и атакует, но скорее отдохнёт, чем потратит последнюю выносливость.
  - {en: Coward, ru: Трус}
  - en: Gangs up when it can, and runs when one more hit would be the end.
    ru: Нападает скопом, когда может, и бежит, когда следующее попадание станет последним.
