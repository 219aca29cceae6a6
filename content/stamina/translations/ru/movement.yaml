translations:
  - {en: Distance, ru: Дистанция}
  - en: >
      At distance 0 you are body to body, at 1 within a sword's length or a kick, and at 2 only a long
      weapon reaches.
    ru: >
      На дистанции 0 бойцы стоят вплотную, на 1 достают друг друга мечом или ногой, а на 2 — только
      длинным оружием.
  - {en: has escaped, ru: побег}
  - {en: nearest enemy, ru: ближайший противник}
  - {en: the nearest enemy, ru: ближайший противник}
  - {en: touches, ru: вплотную}
  - en: "{self} is body to body with {other}"
    ru: "{self} вплотную к {other:dative}"
  - en: "{self} is not body to body with {other}"
    ru: "{self} не вплотную к {other:dative}"
  - {en: can push, ru: может толкнуть}
  - en: "{other} is within reach of a punch or a kick"
    ru: до {other:genitive} можно достать рукой или ногой
  - en: "{other} is too far away to push"
    ru: до {other:genitive} не достать ни рукой, ни ногой
  - {en: Push, ru: Толчок}
  - en: push {target} with a punch or a kick
    ru: толкните {target:accusative} ударом руки или ноги
  - {en: stand, ru: сопротивление}
  - en: A push that hits deals damage and lethality like any other unarmed strike.
    ru: Удачный толчок наносит урон и прибавляет летальность, как любой удар без оружия.
  - {en: drive back, ru: отбросить}
  - en: drive {target} {ground} farther from you
    ru: отбросьте {target:accusative} на {ground} от себя
  - {en: ground, ru: длина отброса}
  - {en: approach, ru: сближение}
  - en: move toward {target} by {ground}
    ru: приблизьтесь к {target:dative} на {ground:accusative}
  - {en: back off, ru: отход}
  - en: move {ground} straight away from {target}
    ru: отойдите на {ground} прочь от {target:genitive}
  - {en: Dropping Your Guard, ru: Открыться для удара}
  - en: expose yourself to an Opportunity Attack from each enemy
    ru: подставьтесь под Атаку по возможности каждого противника
  - {en: a guard is dropped, ru: кто-то открывается для удара}
  - {en: stride, ru: длина перемещения}
  - {en: standoff, ru: дистанция остановки}
  - {en: Advance, ru: Наступление}
  - {en: Close in on an enemy., ru: Сблизьтесь с противником.}
  - {en: advancing enemy, ru: наступающий противник}
  - {en: starting place, ru: исходное место}
  - {en: length of your step, ru: длина шага}
  - {en: it ends, ru: оно завершается}
  - en: The source describes only distances 0 to 2. An Advance beyond them covers up to {stride}.
    ru: >
      Первоисточник описывает только дистанции от 0 до 2. Дальше них Наступление сокращает дистанцию не
      более чем на {stride}.
  - {en: Push Back, ru: Встречный толчок}
  - {en: Meet an Advance with a punch or a kick., ru: Встретьте Наступление ударом руки или ноги.}
  - {en: attempt, ru: попытка}
  - en: The distance that counts is the one that the enemy has just reached. It takes no action.
    ru: В счёт идёт дистанция, на которую противник только что вышел. Действие не тратится.
  - {en: Shove, ru: Отталкивание}
  - en: Make room, for a longer weapon or for a safe Retreat.
    ru: Освободите место для длинного оружия или для безопасного Отступления.
  - {en: Retreat, ru: Отступление}
  - {en: Turn your back and break off., ru: Повернитесь спиной и разорвите дистанцию.}
  - en: an attempt to flee
    ru: верно ли, что вы пытаетесь сбежать
  - en: whether you get away
    ru: верно ли, что вы уходите от погони
  - en: Does {actor} get away?
    ru: "{actor} уходит от погони?"
  - en: The source keeps its rules for a chase elsewhere, so the narrator says whether you get away.
    ru: Правила погони в первоисточнике вынесены в другое место, поэтому исход побега решает ведущий.
  - {en: Opportunity Attack, ru: Атака по возможности}
  - en: Punish an enemy who retreats or stoops for a weapon.
    ru: Накажите противника, который отступает или нагибается за оружием.
  - en: It is free of your action, but no attack is free of stamina.
    ru: Действия она не требует, но выносливости стоит любая атака.
  - en: A kick that hits turns an Advance back, and both pay
    ru: Удар ногой срывает Наступление, и платят оба
  - en: >
      Ana advances from distance 2 to distance 1, and Bruno meets her with a kick of damage 1. She must
      pay to brace.
    ru: >
      Ана наступает с дистанции 2 на дистанцию 1, и Бруно встречает её ударом ноги с уроном 1. Ей
      приходится тратить силы на Сопротивление.
