translations:
  - {en: Attacks and damage, pt-BR: Ataques e dano}
  - en: One roll tells both whether you hit and how hard.
    pt-BR: Uma só rolagem diz se você acerta e com que força.
  - {en: campaign level, pt-BR: Nível de Campanha, also: [NC]}
  - {en: How far the campaign has come., pt-BR: O quanto a campanha já avançou.}
  - {en: vitality, pt-BR: Vitalidade}
  - {en: per vigor, pt-BR: por Vigor}
  - {en: per level, pt-BR: por nível}
  - {en: How much more damage you can stand., pt-BR: Quanto dano você ainda aguenta.}
  - en: >
      Vitality is {base}, plus {per_vigor} for each point of Vigor and {per_level} for each campaign
      level. At 0 you are out.
    pt-BR: >
      A Vitalidade é {base}, mais {per_vigor} por ponto de Vigor e {per_level} por Nível de Campanha.
      Em 0, você está fora de combate.
  - {en: out of the fight, pt-BR: fora de combate}
  - {en: bare hands, pt-BR: mãos nuas}
  - {en: within reach, pt-BR: ao alcance}
  - {en: other, pt-BR: outro}
  - {en: weapon, pt-BR: arma}
  - en: >
      A target is within reach if it is no farther than your weapon's reach, or {bare_hands} m with
      bare hands.
    pt-BR: >
      O alvo está ao alcance se a distância não passa do alcance da sua arma, ou de {bare_hands} m com
      as mãos nuas.
  - {en: best weapon, pt-BR: melhor arma}
  - {en: Damage Grades, pt-BR: Graus de Dano}
  - {en: natural roll, pt-BR: resultado natural}
  - {en: grade, pt-BR: grau}
  - {en: base difficulty, pt-BR: dificuldade base}
  - {en: Attack Roll, pt-BR: Rolagem de Ataque}
  - {en: target, pt-BR: alvo}
  - {en: an attack is declared, pt-BR: um ataque é declarado}
  - {en: skill, pt-BR: habilidade}
  - {en: difficulty, pt-BR: dificuldade}
  - {en: opposing skill, pt-BR: habilidade que resiste}
  - {en: plain, pt-BR: teste simples}
  - {en: contest, pt-BR: disputa}
  - en: "{actor} misses."
    pt-BR: "{actor} erra."
  - {en: attribute share, pt-BR: fração do atributo}
  - {en: least unarmed, pt-BR: mínimo desarmado}
  - {en: Dealing Damage, pt-BR: Causando Dano}
  - {en: attribute, pt-BR: atributo}
  - {en: base damage, pt-BR: dano base}
  - en: A hit of grade {grade}, on base damage {base_damage}.
    pt-BR: Um acerto de grau {grade}, com dano base {base_damage}.
  - en: Bare hands add nothing, but their base damage is at least {least_unarmed}.
    pt-BR: As mãos nuas não somam nada, mas seu dano base é no mínimo {least_unarmed}.
  - {en: Melee Attack, pt-BR: Ataque Corporal}
  - en: "{target} is out of reach"
    pt-BR: "{target} está fora de alcance"
  - {en: blow, pt-BR: golpe}
  - {en: throw metres, pt-BR: metros de arremesso}
  - {en: Ranged Attack, pt-BR: Ataque à Distância}
  - en: Loose a projectile or a technique, or throw a weapon.
    pt-BR: Dispare um projétil ou uma técnica, ou arremesse uma arma.
  - en: "{target} is out of range"
    pt-BR: "{target} está longe demais"
  - {en: shot, pt-BR: disparo}
  - {en: Touch, pt-BR: Tocar, also: [toque]}
  - {en: lunge, pt-BR: investida}
  - {en: touch damage, pt-BR: dano do toque}
  - en: Each grade multiplies the base damage
    pt-BR: Cada grau multiplica o dano base
  - en: >
      Ana has Close Combat 6, Strength 3 and a kunai of damage 1, so her base damage is 3. Bruno has
      60 vitality, and does not defend against her four attacks.
    pt-BR: >
      Ana tem Combate Corporal 6, Força 3 e uma kunai de dano 1, o que dá dano base 3. Bruno tem
      Vitalidade 60 e não se defende dos quatro ataques dela.
  - en: "{other} is within reach"
    pt-BR: "{other} está ao alcance"
  - en: "{other} is out of reach"
    pt-BR: "{other} está fora de alcance"
  - en: the most damaging melee weapon that reaches {other}
    pt-BR: a arma corpo a corpo de maior dano que alcance {other}
  - en: make an Attack Roll on {target}[ with {weapon}][, using Ranged Combat{ranged}]
    pt-BR: >
      faça uma Rolagem de Ataque contra {target}[ com {weapon}][, usando Combate à Distância{ranged}]
  - {en: a ranged attack, pt-BR: um ataque à distância}
  - {en: a projectile attack, pt-BR: um ataque com projétil}
  - {en: whether the attack is opposed, pt-BR: se o ataque é resistido}
  - {en: a hit, pt-BR: um acerto}
  - en: >
      With no defense, the difficulty is {base_difficulty}. A Dodge adds Evasion to that, and rolls
      nothing.
    pt-BR: >
      Sem defesa, a dificuldade é {base_difficulty}. Esquivar soma a Esquiva a ela, sem rolar nada.
  - en: deal damage to {target} from {attribute}[ and {weapon}], graded by {natural}
    pt-BR: cause dano {target:a} com {attribute}[ e {weapon}], no grau dado {natural:por}
  - en: >
      The base damage is {attribute_share} of the attribute, rounded up, plus the weapon's damage.
      With bare hands, it is at least {least_unarmed}.
    pt-BR: >
      O dano base é {attribute_share} do atributo, arredondado para cima, mais o dano da arma. Com as
      mãos nuas, é no mínimo {least_unarmed}.
  - {en: multiplier, pt-BR: multiplicador}
  - en: Damage starts from Strength, or from Dexterity at range. The attack's own dice give its grade.
    pt-BR: O dano parte da Força, ou da Destreza à distância. Os próprios dados do ataque dão o grau.
  - en: Strike in Close Combat, with a weapon or with your bare hands.
    pt-BR: Golpeie em Combate Corporal, com uma arma ou com as mãos nuas.
  - en: Only a weapon thrown beyond its reach leaves your hand. Ammunition is not counted.
    pt-BR: Só a arma arremessada além do seu alcance sai da sua mão. Não se conta munição.
  - en: Lay a hand on an enemy in Close Combat, to place a seal or deliver a technique.
    pt-BR: Encoste a mão em um inimigo em Combate Corporal, para aplicar um selo ou uma técnica.
  - en: >
      A touch is defended like any melee attack, and does no harm by itself. The source page lists no
      techniques, so the narrator says what it delivers.
    pt-BR: >
      O toque admite as defesas de qualquer ataque corporal e, sozinho, não causa dano. A página
      original não lista técnicas, por isso o narrador diz o que ele aplica.
  - en: the target is within reach, or within {throw_metres} m if you throw a melee weapon
    pt-BR: o alvo está ao alcance, ou a até {throw_metres} m se você arremessar uma arma corpo a corpo
