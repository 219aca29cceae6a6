translations:
  - {en: Focus maneuvers, pt-BR: Manobras de Foco}
  - en: These do no harm by themselves. They set up your next blow, or spoil the enemy's answer to it.
    pt-BR: >
      Sozinhas, elas não causam dano. Preparam o seu próximo golpe, ou estragam a resposta do inimigo.
  - {en: Concentrate, pt-BR: Concentrar}
  - en: Take your time over your next attack.
    pt-BR: Prepare com calma o seu próximo ataque.
  - {en: Aim, pt-BR: Mirar}
  - en: Concentrate in less time, by heeding nothing but your mark.
    pt-BR: Concentre-se em menos tempo, sem olhos para nada além do alvo.
  - {en: Prepare, pt-BR: Preparar}
  - en: Make ready for what you think is coming.
    pt-BR: Fique pronto para o que você acha que vem aí.
  - {en: named reaction, pt-BR: Reação declarada}
  - {en: Disarm, pt-BR: Desarmar}
  - en: Go for the weapon, and not for the one who holds it.
    pt-BR: Vise a arma, e não quem a segura.
  - {en: Knock Down, pt-BR: Derrubar}
  - en: Take the legs from under your enemy.
    pt-BR: Tire o chão do inimigo.
  - {en: Distract, pt-BR: Distrair}
  - en: Throw dirt, drink or a cloak in the target's eyes.
    pt-BR: Atire areia, bebida ou uma capa no rosto do alvo.
  - en: "{target} is too far away"
    pt-BR: "{target} está longe demais"
  - {en: trick, pt-BR: truque}
  - en: The rows add up. The round that the last one lasts is that of whoever distracts.
    pt-BR: Os efeitos se acumulam. A rodada que o último dura é a de quem distrai.
  - en: The source gives no range. It works within {metres} m, the length of a short throw.
    pt-BR: >
      O original não dá um alcance. A manobra funciona a até {metres} m, a distância de um arremesso
      curto.
  - {en: Feint, pt-BR: Fintar, also: [Finta]}
  - en: Your action was a bluff, and the enemy fell for it.
    pt-BR: Sua ação era um blefe, e o inimigo caiu.
  - {en: no action of yours is about to be thwarted, pt-BR: nenhuma ação sua está para ser frustrada}
  - en: If you cannot take the fatigue, you cannot feint.
    pt-BR: Quem não pode aceitar a Fadiga não pode fintar.
  - en: >
      A Feint is your focus maneuver for the round. It can call off another focus maneuver, but cannot
      follow one that you have finished.
    pt-BR: >
      Fintar é a sua manobra de Foco da rodada. Pode cancelar outra manobra de Foco, mas não vir depois
      de uma já concluída.
  - {en: concentrating, pt-BR: concentrado}
  - {en: long range dice, pt-BR: dados em Longa Distância}
  - {en: response, pt-BR: resposta}
  - {en: fully, pt-BR: por completo}
  - {en: prepared, pt-BR: preparado}
  - {en: set to disarm, pt-BR: pronto para desarmar}
  - {en: fall too, pt-BR: cair junto}
  - {en: grabbing dice, pt-BR: dados por Agarrar}
  - {en: set to knock down, pt-BR: pronto para derrubar}
  - {en: whether you go down with the target, pt-BR: se você cai junto com o alvo}
  - {en: culprit, pt-BR: responsável}
  - {en: distracted, pt-BR: distraído}
  - en: "{culprit} has distracted you"
    pt-BR: "{culprit} distraiu você"
  - {en: reeling, pt-BR: desnorteado}
  - {en: you cannot react in this round, pt-BR: você não pode reagir nesta rodada}
  - {en: footing, pt-BR: firmeza}
  - {en: roll, pt-BR: rolagem}
  - {en: bluff, pt-BR: blefe}
  - {en: Directions, pt-BR: Direções}
  - {en: north, pt-BR: norte}
  - {en: east, pt-BR: leste}
  - {en: south, pt-BR: sul}
  - {en: west, pt-BR: oeste}
  - {en: Disarming, pt-BR: Desarmar}
  - en: Do you take {prize} for yourself?
    pt-BR: Você fica com {prize}?
  - {en: metres per six, pt-BR: metros por seis}
  - {en: Sending a Weapon Flying, pt-BR: Arma Lançada Longe}
  - {en: aimed, pt-BR: com direção escolhida}
  - {en: direction, pt-BR: direção}
  - en: Which way does {prize} fall?
    pt-BR: Para que lado cai {prize}?
  - en: The source names no die for a random direction, so the narrator picks it.
    pt-BR: O original não indica um dado para a direção aleatória, então o narrador a escolhe.
  - {en: Knocking an enemy down, pt-BR: Derrubar um inimigo}
  - en: >
      Ana spends one secondary action on Knock Down and another on a Light Attack, with 4D+2B, weapon
      damage 4 and bonus damage 3. Bruno's defense is 9 and his footing 11, and her result meets both.
      She gives up one degree, so he falls, but adds his Agility of 3 to his armor of 6.
    pt-BR: >
      Ana gasta uma Ação Secundária em Derrubar e outra em um Ataque Leve, com 4D+2B, Dano da Arma 4 e
      Dano Bônus 3. A defesa de Bruno é 9, a firmeza é 11, e o resultado alcança as duas. Ela sacrifica
      um grau: ele cai, mas soma sua Agilidade 3 à armadura 6.
  - en: The benefit waits for your next attack, in this turn or the next.
    pt-BR: O benefício espera pelo seu próximo ataque, neste turno ou no seguinte.
  - {en: whether you prepare fully, pt-BR: se você se prepara por completo}
  - en: >
      The attack hits, and counts degrees, against combat defense as usual. If it falls short of the
      passive result, it is an ordinary attack. The rows replace one another.
    pt-BR: >
      O ataque acerta, e conta graus, contra a Defesa de Combate, como sempre. Se não alcançar o
      Passivo, é um ataque comum. Os efeitos não se acumulam.
  - en: >
      The attack hits, and counts degrees, against combat defense as usual. If it falls short of the
      target's footing, it is an ordinary attack. The rows replace one another.
    pt-BR: >
      O ataque acerta, e conta graus, contra a Defesa de Combate, como sempre. Se não alcançar a firmeza
      do alvo, é um ataque comum. Os efeitos não se acumulam.
  - en: >
      it is an attack, a defense or a movement that answers a primary or secondary action of yours; you
      have struck no blow and gone nowhere in that action, and have finished no focus maneuver in this
      round
    pt-BR: >
      é um Ataque, uma Defesa ou um Deslocamento em resposta a uma Ação Primária ou Secundária sua;
      nessa ação você ainda não golpeou nem saiu do lugar, e nesta rodada não concluiu nenhuma manobra
      de Foco
  - en: >
      Take a fatigue, and call your action off. The enemy's reaction still happens. You get back the
      actions that yours cost, and may take another maneuver, even one of the same type.
    pt-BR: >
      Aceite uma Fadiga e cancele a sua ação. A Reação do inimigo acontece mesmo assim. Você recupera as
      ações que gastou nela e pode fazer outra manobra, até do mesmo tipo.
  - {en: Feinting, pt-BR: Finta em Curso}
  - en: >
      Your attack, or Breaking by Hand, has +{dice}B. From higher ground than the target's, short range
      counts as medium, medium counts as long, and a long-range weapon has +{long_range_dice}B more.
    pt-BR: >
      Seu ataque, ou Quebrar com as Mãos, tem +{dice}B. De um terreno mais alto que o do alvo, Curta
      Distância conta como Média, Média conta como Longa, e uma arma de Longa Distância tem outro
      +{long_range_dice}B.
  - en: "{bearer} cannot react to {culprit}"
    pt-BR: "{bearer} não pode reagir {culprit:a}"
  - en: "{bearer} cannot react at all"
    pt-BR: "{bearer} não pode usar nenhuma Reação"
  - en: the weapons that {self} {self:you=hold|holds}
    pt-BR: as armas que {self} empunha
  - {en: weapon in hand, pt-BR: arma principal}
  - {en: all reactions, pt-BR: todas as Reações}
  - {en: the reactions, pt-BR: as Reações}
  - {en: can grab, pt-BR: pode agarrar}
  - {en: the weapon is Grabbing, pt-BR: a arma tem Agarrar}
  - {en: is sweeping, pt-BR: é amplo}
  - {en: it is part of a Sweeping Attack, pt-BR: ele é parte de um Ataque Amplo}
  - {en: action, pt-BR: ação}
  - {en: sixes in, pt-BR: seis entre os Dados Válidos}
  - {en: can call off, pt-BR: pode cancelar}
  - en: "{prize} is sent flying[, in a direction that you pick{aimed}]"
    pt-BR: "{prize} voa longe[, na direção que você escolher{aimed}]"
  - {en: prize, pt-BR: arma visada}
  - en: >
      The weapon lands north, east, south or west of the target, as the narrator picks unless you do, {metres_per_six} m away for each six
      among the attack's kept dice. Count at least one six. In zones, it lands in the target's.
    pt-BR: >
      A arma cai ao norte, a leste, ao sul ou a oeste do alvo, à escolha do narrador se não for à sua, a {metres_per_six} m para cada seis entre
      os Dados Válidos do ataque. Conte pelo menos um seis. Em zonas, ela cai na do alvo.
  - {en: Seizing a Weapon, pt-BR: Tomar uma Arma}
  - en: you may seize {prize}
    pt-BR: você pode tomar {prize}
  - {en: whether you keep it, pt-BR: se você fica com a arma}
  - {en: Hurling, pt-BR: Arremessar o Alvo}
  - {en: hurl it away from you, pt-BR: arremesse o alvo para longe de você}
  - {en: throw, pt-BR: distância do arremesso}
  - en: >
      The target is thrown {metres_per_six} m for each six among your kept dice, counting at least one,
      less 1 m for every {ranks_per_metre} ranks of its Athletics and Endurance together. If it moves at
      all, it is torn out of any grapple.
    pt-BR: >
      O alvo é lançado a {metres_per_six} m para cada seis entre os seus Dados Válidos (conte pelo menos
      um), menos 1 m para cada {ranks_per_metre} graduações que ele some em Atletismo e Vigor. Se sair
      do lugar, é arrancado de qualquer agarrão.
  - {en: do as in Concentrate, pt-BR: faça como em Concentrar}
