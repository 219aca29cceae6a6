translations:
  - {en: Situations, pt-BR: Situações}
  - en: Where you stand, how you came there and who is with you all change an attack. They add up.
    pt-BR: >
      Onde você está, como chegou ali e quem o acompanha: tudo isso muda um ataque. Os efeitos se
      acumulam.
  - {en: elevation, pt-BR: elevação}
  - en: How high the ground under you is. Only higher and lower matter.
    pt-BR: A altura do chão sob os seus pés. Só importa quem está mais alto ou mais baixo.
  - {en: prone, pt-BR: derrubado, also: [caído, deitado]}
  - en: You are on the ground.
    pt-BR: Você está no chão.
  - {en: helpless, pt-BR: indefeso, also: [Inimigo Indefeso]}
  - {en: helper, pt-BR: ajudante}
  - {en: arms, pt-BR: armamento}
  - {en: beset, pt-BR: acossado}
  - en: Helpers are crowding you for their ally's next attack.
    pt-BR: Há ajudantes cercando você para o próximo ataque de um aliado deles.
  - {en: High Ground, pt-BR: Terreno Superior, also: [Terreno Inferior]}
  - {en: Charge, pt-BR: Carga}
  - en: A close attack at the end of a move carries your momentum.
    pt-BR: Um ataque corpo a corpo ao fim de um deslocamento leva o seu embalo.
  - {en: bonus, pt-BR: bônus}
  - {en: charge bonus, pt-BR: bônus de Carga}
  - en: >
      It is +{bonus} for every full {metres} m by which your move in this turn has brought you closer to
      the target.
    pt-BR: >
      Vale +{bonus} a cada {metres} m completos que o seu deslocamento neste turno aproximou você do
      alvo.
  - {en: Assist, pt-BR: Ajudar}
  - en: Instead of rolling an attack, crowd the target for an ally's.
    pt-BR: Em vez de rolar um ataque, cerque o alvo para o golpe de um aliado.
  - {en: you have no ally to help, pt-BR: você não tem aliado para ajudar}
  - en: You are an easy mark, though you can still strike out.
    pt-BR: Você é um alvo fácil, embora ainda possa golpear.
  - {en: you are helpless, pt-BR: você está indefeso}
  - en: >
      Against the next attack by an ally of the helper, your defense is lower by the helper's rank in
      its weapon's ability. That attack adds the helper's plain weapon damage to its bonus damage.
    pt-BR: >
      Contra o próximo ataque de um aliado do ajudante, subtraia da sua defesa a graduação do ajudante
      no atributo da arma dele. Esse ataque soma ao Dano Bônus o dano simples da arma do ajudante.
  - {en: Held in Place, pt-BR: Preso no Lugar}
  - en: "{bearer} is helpless or locked in a grapple"
    pt-BR: "{bearer} não sai do lugar, por um agarrão ou pela condição indefeso"
  - {en: you are helpless or locked in a grapple, pt-BR: você está indefeso ou travado em um agarrão}
  - en: >
      While you are helpless, or in a grapple of level {conditions.grappled.lock} or more, you can take
      no movement maneuver but Drag, and no Evasive Maneuvers. Nor can you or your mount go anywhere in
      any other way.
    pt-BR: >
      Enquanto estiver indefeso, ou em um agarrão de nível {conditions.grappled.lock} ou mais, você não
      pode fazer Manobras Evasivas nem manobras de Deslocamento, exceto Arrastar. Você e a sua montaria
      também não saem do lugar de nenhum outro modo.
  - en: >
      What holds you in place, or leaves you helpless, stops every way of moving or evading, whichever
      maneuver it comes through.
    pt-BR: >
      O que prende você no lugar, ou o deixa indefeso, impede toda forma de se deslocar ou se evadir,
      seja qual for a manobra.
  - en: Only the ground counts, and what you have climbed. Sitting a mount or flying gives no die.
    pt-BR: Só contam o terreno e o que você escalou. Estar montado ou voando não dá nenhum dado.
  - {en: is held in place, pt-BR: está preso no lugar}
  - {en: is above, pt-BR: está acima}
  - en: "{self} is on higher ground than {other}"
    pt-BR: "{self} está em terreno mais alto que {other}"
  - en: "{self:possessive} charge bonus"
    pt-BR: o bônus de Carga que {self} tem
  - en: >
      A helper lowers the defense and adds to the damage together. Helping is a secondary attack
      maneuver, open to anyone, and uses up no missile.
    pt-BR: >
      O ajudante reduz a defesa e aumenta o dano ao mesmo tempo. Ajudar é uma manobra secundária de
      Ataque, aberta a qualquer um, e não gasta munição.
