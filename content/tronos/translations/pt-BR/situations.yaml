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
  - en: Your attacks have −{dice}B.
    pt-BR: Seus ataques têm −{dice}B.
  - {en: helpless, pt-BR: indefeso, also: [Inimigo Indefeso]}
  - en: You are an easy mark, though you can still act and react.
    pt-BR: Você é um alvo fácil, embora ainda possa agir e reagir.
  - en: Attacks on you have +{dice}D.
    pt-BR: Ataques contra você têm +{dice}D.
  - {en: helper, pt-BR: ajudante}
  - {en: arms, pt-BR: armamento}
  - {en: beset, pt-BR: acossado}
  - en: Helpers are crowding you for their ally's next attack.
    pt-BR: Há ajudantes cercando você para o próximo ataque de um aliado deles.
  - en: >
      Against an ally of the helper, your defense is lower by the helper's Fighting or Marksmanship.
    pt-BR: Contra um aliado do ajudante, sua defesa perde a Luta ou a Pontaria do ajudante.
  - en: That ally adds one degree of the helper's weapon damage to its bonus damage.
    pt-BR: Esse aliado soma ao Dano Bônus um grau do Dano da Arma do ajudante.
  - en: The help ends with that attack.
    pt-BR: A ajuda termina com esse ataque.
  - {en: "each helper, and its weapon", pt-BR: "cada ajudante, e a arma dele"}
  - {en: High Ground, pt-BR: Terreno Superior, also: [Terreno Inferior]}
  - en: >
      In close combat, you attack at +{dice}B from higher ground than the target's, and at −{dice}B from
      lower ground.
    pt-BR: >
      No corpo a corpo, você ataca com +{dice}B de um terreno mais alto que o do alvo, e com −{dice}B de
      um mais baixo.
  - en: Only the ground counts. Sitting a mount or flying gives no die.
    pt-BR: Só o terreno conta. Estar montado ou voando não dá dado nenhum.
  - {en: Charge, pt-BR: Carga}
  - en: A close attack at the end of a move carries your momentum.
    pt-BR: Um ataque corpo a corpo ao fim de um deslocamento leva o seu embalo.
  - en: In close combat, add your charge bonus to the bonus damage.
    pt-BR: No corpo a corpo, some seu bônus de Carga ao Dano Bônus.
  - {en: bonus, pt-BR: bônus}
  - {en: charge bonus, pt-BR: bônus de Carga}
  - en: >
      It is +{bonus} for every full {metres} m by which your move in this turn has brought you closer to
      the target.
    pt-BR: >
      Vale +{bonus} a cada {metres} m completos que o seu deslocamento neste turno aproximou você do
      alvo.
  - en: A charge counts the metres by which you closed on the target in this turn.
    pt-BR: A Carga conta os metros que você se aproximou do alvo neste turno.
  - {en: Assist, pt-BR: Ajudar}
  - en: Instead of rolling an attack, crowd the target for an ally's.
    pt-BR: Em vez de rolar um ataque, cerque o alvo para o golpe de um aliado.
  - {en: you have no ally to help, pt-BR: você não tem aliado para ajudar}
  - en: Your weapon's Defensive is lost, as if it had attacked.
    pt-BR: Sua arma perde o Defensivo, como se tivesse atacado.
  - en: >
      The target is beset. The next attack on it by an ally, before your next turn, faces a defense
      lower by your rank in the weapon's ability, and adds your plain weapon damage to its bonus damage.
    pt-BR: >
      O alvo fica acossado. O próximo ataque de um aliado contra ele, antes do seu próximo turno,
      enfrenta uma defesa reduzida pela sua graduação no atributo da arma, e soma ao Dano Bônus o dano
      simples da sua arma.
  - en: you have an ally, and could attack the target yourself
    pt-BR: você tem um aliado, e poderia atacar o alvo
  - en: A helper lowers the defense and adds to the damage together.
    pt-BR: O ajudante reduz a defesa e aumenta o dano ao mesmo tempo.
  - en: >
      Helping is a secondary attack maneuver, open to anyone who could attack the target. It serves one
      attack before your next turn, and uses up no missile.
    pt-BR: >
      Ajudar é uma manobra de Ataque secundária, aberta a quem poderia atacar o alvo. Vale para um
      ataque antes do seu próximo turno, e não gasta projétil.
  - en: The degree of damage that a helper adds is its weapon damage, without its bonus damage.
    pt-BR: O grau de dano que o ajudante soma é o Dano da Arma dele, sem o Dano Bônus.
