translations:
  - {en: Weapon qualities, pt-BR: Qualidades das armas}
  - en: A quality counts for the weapon that attacks, unless it says otherwise. X is its level.
    pt-BR: Uma qualidade vale para a arma que ataca, salvo indicação em contrário. X é o nível dela.
  - {en: Adaptable, pt-BR: Adaptável}
  - {en: damage lost, pt-BR: dano perdido}
  - en: Made for two hands, but usable in one.
    pt-BR: Feita para as duas mãos, mas serve em uma.
  - {en: Two-Handed, pt-BR: Duas Mãos}
  - en: "{item} needs both hands"
    pt-BR: "{item} exige as duas mãos"
  - en: from the saddle, {item} can make only a Clumsy Attack
    pt-BR: na sela, {item} só pode fazer um Ataque Desajeitado
  - {en: Mounted, pt-BR: Montada, in: qualities.mounted}
  - {en: share of athletics, pt-BR: fração do Atletismo}
  - en: Made for the saddle, and awkward on foot.
    pt-BR: Feita para a sela, e incômoda a pé.
  - en: on foot, {item} can make only a Clumsy Attack
    pt-BR: a pé, {item} só pode fazer um Ataque Desajeitado
  - {en: Critical, pt-BR: Crítico}
  - {en: degrees needed, pt-BR: graus necessários}
  - {en: Cruel, pt-BR: Cruel}
  - en: It hurts more, whether its wielder wishes it or not.
    pt-BR: Machuca mais, queira ou não quem a empunha.
  - {en: Snagging, pt-BR: Engalhar}
  - en: It sticks when at least half of the kept dice, rounded up, show X or less, hit or miss.
    pt-BR: >
      A arma se prende quando pelo menos metade dos Dados Válidos, arredondando para cima, dá X ou
      menos, acerte ou erre.
  - {en: Entangling, pt-BR: Enredar}
  - {en: Encumbering, pt-BR: Avolumar}
  - {en: bulk per degree, pt-BR: Volume por grau}
  - en: >
      Every degree of the hit counts, even one given up. The bulk stays until the weapon is pulled free
      or broken; that of an arrow or bolt stays for the fight.
    pt-BR: >
      Todos os graus do acerto contam, até os sacrificados. O Volume permanece até a arma ser solta ou
      quebrada; o de uma flecha ou virote fica pelo resto do combate.
  - {en: Polearm, pt-BR: Haste}
  - {en: staff damage, pt-BR: dano de bastão}
  - {en: Defensive, pt-BR: Defensivo, also: [Defensiva]}
  - en: It counts against Fighting, for each held item that has not attacked in your round.
    pt-BR: Vale contra Luta, para cada item empunhado que não atacou na sua rodada.
  - {en: Training, pt-BR: Treinamento}
  - {en: clumsy factor, pt-BR: multiplicador no Ataque Desajeitado}
  - en: While you hold it, the attack that follows your Disarm has +{dice}D.
    pt-BR: Enquanto você a empunha, o ataque que se segue ao seu Desarmar tem +{dice}D.
  - en: It need not be the weapon that attacks, and two such weapons give no more than one.
    pt-BR: Não precisa ser a arma que ataca, e duas armas assim não dão mais que uma.
  - {en: Traction, pt-BR: Tração}
  - {en: Powerful, pt-BR: Poderoso, also: [Poderosa]}
  - en: A Power Attack can give up as many as X bonus dice.
    pt-BR: Um Ataque Poderoso pode sacrificar até X dados bônus.
  - {en: Shattering, pt-BR: Estilhaçar}
  - {en: Piercing, pt-BR: Penetrante}
  - en: A Precise Attack can ignore X of the target's armor.
    pt-BR: Um Ataque Preciso pode ignorar X da armadura do alvo.
  - {en: Fast, pt-BR: Veloz}
  - {en: Grabbing, pt-BR: Agarrar}
  - en: It can Strangle, and lets you go down with the target of a Knock Down.
    pt-BR: Pode Estrangular, e permite cair junto com o alvo ao Derrubar.
  - {en: Slippery, pt-BR: Escorregadia, also: [Escorregadio]}
  - en: It pulls free more easily, without harm, and as a reaction.
    pt-BR: Solta-se com mais facilidade, sem machucar, e como Reação.
  - {en: Claws, pt-BR: Garras}
  - en: A Grapple with it must keep a degree of damage, and it tears whoever breaks free.
    pt-BR: Ao Agarrar com ela, é preciso manter um grau de dano, e ela rasga quem se liberta.
  - {en: attack reach, pt-BR: alcance do ataque}
  - {en: encumbered, pt-BR: avolumado}
  - en: A weapon hangs from you.
    pt-BR: Há uma arma pendurada em você.
  - {en: entangled, pt-BR: enredado}
  - en: "{bearer} is entangled, and cannot move away from {captor}"
    pt-BR: "{bearer} se enredou, e não pode se afastar de {captor}"
  - {en: Disentangle, pt-BR: Desenredar}
  - {en: you are not entangled, pt-BR: você não está enredado}
  - {en: snare, pt-BR: arma que enreda}
  - en: Its head strikes only at its full reach.
    pt-BR: A ponta só atinge no alcance exato.
  - en: >
      Against a target closer than the reach of the attack, it is used as a staff: it has damage
      {staff_damage}, its harm is impact, and none of its qualities count. A Short Attack brings that
      reach in.
    pt-BR: >
      Contra um alvo aquém do alcance do ataque, ela é usada como bastão: tem dano {staff_damage}, de
      impacto, e nenhuma das suas qualidades conta. Um Ataque Curto encurta esse alcance.
  - en: In zones, its wielder always finds the right distance.
    pt-BR: Em zonas, quem a empunha sempre acha a distância certa.
  - en: A Power Attack that hits takes X off the target's armor value.
    pt-BR: Um Ataque Poderoso que acerta tira X do Valor de Armadura do alvo.
  - {en: is staff against, pt-BR: serve de bastão contra}
  - en: "{self} is used as a staff"
    pt-BR: "{self} está em uso como bastão"
  - {en: is mostly low, pt-BR: é quase toda baixa}
  - en: at least half of the kept dice show {face} or less
    pt-BR: pelo menos metade dos Dados Válidos deu {face} ou menos
  - {en: face, pt-BR: face}
  - en: >
      Your MOV is at most {metres} m, which a Run multiplies as usual. Neither you nor your mount can
      move away from whoever entangled you.
    pt-BR: >
      Seu MOV é de no máximo {metres} m, que a Corrida multiplica normalmente. Nem você nem a sua
      montaria podem se afastar de quem o enredou.
  - en: Force or wriggle your way out.
    pt-BR: Solte-se à força ou se contorcendo.
  - en: >
      Struggle against the difficulty of the last weapon that entangled you. On a success, it no longer
      does. Breaking it frees you too.
    pt-BR: >
      Use Debater-se contra a dificuldade da última arma que enredou você. Com um sucesso, você se livra
      dela. Quebrá-la também o liberta.
  - en: >
      The source names no action for it. Like Break Free it is a secondary attack maneuver, so you can
      move away in the same turn.
    pt-BR: >
      O original não diz que ação isso gasta. Como Libertar, é uma manobra secundária de Ataque, de modo
      que você pode se afastar no mesmo turno.
