translations:
  - {en: Attack maneuvers, pt-BR: Manobras de Ataque}
  - en: >
      Each of these is an Attack with one thing traded for another. You may take only one of them in
      your round, whichever action pays for it.
    pt-BR: >
      Cada uma é um Ataque em que se troca uma coisa por outra. Você só pode fazer uma delas na sua
      rodada, seja qual for a ação gasta.
  - {en: Light Attack, pt-BR: Ataque Leve}
  - {en: damage penalty, pt-BR: penalidade de dano}
  - en: A quick blow with little weight behind it.
    pt-BR: Um golpe ligeiro, com pouco peso.
  - {en: Clumsy Attack, pt-BR: Ataque Desajeitado}
  - en: A rough blow, thrown any way it will go.
    pt-BR: Um golpe tosco, dado de qualquer jeito.
  - en: With Training (X) it is −2X B in all. With none it is −{untrained_dice}B.
    pt-BR: Com Treinamento (X), são −2X B no total. Sem Treinamento, −{untrained_dice}B.
  - {en: Short Attack, pt-BR: Ataque Curto}
  - {en: reach lost, pt-BR: alcance perdido}
  - {en: short range dice, pt-BR: dados em Curta Distância}
  - en: Shorten your grip, or shoot without drawing fully.
    pt-BR: Encurte a pegada, ou atire sem puxar toda a corda.
  - en: >
      Make an Attack. In close combat the weapon has {reach_lost} m less reach, down to 0. Long range
      becomes medium, medium becomes short, and short takes −{short_range_dice}B.
    pt-BR: >
      Faça um Ataque. No corpo a corpo, a arma tem {reach_lost} m a menos de alcance, até o mínimo de 0.
      Longa Distância vira Média, Média vira Curta, e Curta sofre −{short_range_dice}B.
  - {en: Quick Attack, pt-BR: Ataque Rápido}
  - {en: dice per degree, pt-BR: dados por grau}
  - en: Strike before a slower enemy is ready.
    pt-BR: Golpeie antes que um inimigo mais lento esteja pronto.
  - {en: Power Attack, pt-BR: Ataque Poderoso}
  - en: Trade accuracy for force, and batter the armor as you do.
    pt-BR: Troque precisão por força, e castigue a armadura de quebra.
  - {en: struck guard, pt-BR: defesa atingida}
  - en: >
      Shattering lowers the armor for the rest of the fight, on any hit, even one that does no damage.
      It wears down only what is worn, never what size or a raised guard adds.
    pt-BR: >
      Estilhaçar reduz a armadura pelo resto do combate, em qualquer acerto, mesmo sem dano. Só desgasta
      o que se veste, nunca o que vem do porte ou de Levantar a Guarda.
  - {en: Precise Attack, pt-BR: Ataque Preciso}
  - en: Aim for a gap, and narrow the ways in which the damage can be taken.
    pt-BR: Mire em uma fresta, e deixe ao alvo menos formas de absorver o dano.
  - en: Piercing works only through this maneuver, and its rows add up.
    pt-BR: Penetrante só funciona por meio desta manobra, e os efeitos dela se acumulam.
  - {en: Sweeping Attack, pt-BR: Ataque Amplo}
  - en: Swing through half a circle, at friend and foe alike.
    pt-BR: Varra meio círculo com a arma, sem distinguir amigo de inimigo.
  - en: "{weapon} is not a cutting or impact weapon for close combat"
    pt-BR: "{weapon} não é arma de corte ou impacto para o corpo a corpo"
  - {en: next target, pt-BR: próximo alvo}
  - {en: follow through, pt-BR: continuação do golpe}
  - en: With nobody else in the way, it is simply a Clumsy Attack.
    pt-BR: Sem mais ninguém no caminho, é apenas um Ataque Desajeitado.
  - {en: Double Attack, pt-BR: Ataque Duplo}
  - en: Strike with a weapon in each hand, sharing your dice between them.
    pt-BR: Golpeie com uma arma em cada mão, repartindo seus dados entre elas.
  - {en: second weapon, pt-BR: segunda arma}
  - {en: second target, pt-BR: segundo alvo}
  - {en: first maneuver, pt-BR: primeira manobra}
  - {en: second maneuver, pt-BR: segunda manobra}
  - {en: keep an odd test die for the second, pt-BR: guardar o dado de teste ímpar para o segundo}
  - {en: keep an odd bonus die for the second, pt-BR: guardar o dado bônus ímpar para o segundo}
  - {en: put odd FFF on the first, pt-BR: pôr o FFF ímpar no primeiro}
  - {en: first half, pt-BR: primeira metade}
  - en: two weapons in your hands; a target and a secondary attack maneuver for each
    pt-BR: duas armas que você empunha; para cada uma, um alvo e uma manobra de Ataque secundária
  - {en: Counter-Attack, pt-BR: Contra-Ataque}
  - en: Strike first, and leave yourself open.
    pt-BR: Golpeie primeiro, e fique exposto.
  - {en: there is no action to answer, pt-BR: não há ação a que responder}
  - en: Is {trigger.actor}'s {trigger.maneuver} stopped?
    pt-BR: Impedir {trigger.maneuver} de {trigger.actor}?
  - {en: one handed dice, pt-BR: dados com uma mão}
  - {en: Winding Up, pt-BR: Tomar Impulso}
  - {en: dice given up, pt-BR: dados sacrificados}
  - {en: force, pt-BR: impulso}
  - {en: Half of a Double Attack, pt-BR: Metade de um Ataque Duplo}
  - {en: odd test die, pt-BR: dado de teste ímpar}
  - {en: odd bonus die, pt-BR: dado bônus ímpar}
  - {en: Divided Pool, pt-BR: Dados Repartidos}
  - {en: secondary attacks, pt-BR: ataques secundários}
  - {en: pool, pt-BR: quantidade a dividir}
  - {en: others in the way, pt-BR: outros no caminho}
  - {en: target, pt-BR: alvo}
  - {en: way, pt-BR: sentido}
  - {en: A Power Attack with an axe, pt-BR: Um Ataque Poderoso de machado}
  - en: >
      Ana holds a battle axe in both hands: damage 7, Powerful 2, Shattering 2. She gives up both bonus
      dice of her 4D+2B. Each adds her Strength of 2 to the 3 bonus damage from her Athletics. Bruno has
      defense 9, armor 6 and 12 health.
    pt-BR: >
      Ana empunha um machado de batalha com as duas mãos: dano 7, Poderoso 2, Estilhaçar 2. Ela
      sacrifica os dois dados bônus dos seus 4D+2B. Cada um soma sua Força 2 aos 3 de Dano Bônus do
      Atletismo. Bruno tem defesa 9, armadura 6 e 12 de Saúde.
  - {en: A Precise Attack finds a gap, pt-BR: Um Ataque Preciso acha a fresta}
  - en: >
      Ana attacks with 4D+2B and a spear in both hands: damage 6, Piercing 4, and 4 bonus damage from
      her Athletics. Bruno's defense is 7 and his armor 9. She gives up one degree, which takes the
      Piercing off his armor and costs her a quarter of her bonus damage.
    pt-BR: >
      Ana ataca com 4D+2B e uma lança nas duas mãos: dano 6, Penetrante 4, e 4 de Dano Bônus pelo
      Atletismo. A defesa de Bruno é 7, e a armadura, 9. Ela sacrifica um grau, o que tira o Penetrante
      da armadura dele e custa um quarto do Dano Bônus.
  - {en: A Counter-Attack stops a blow, pt-BR: Um Contra-Ataque impede o golpe}
  - en: >
      Ana begins a Light Attack, and Bruno strikes first. He has Fighting 4, so at −2D he keeps two
      dice. Her defense is 7, and 1 more for her sword's Defensive. His sword's damage is 5 and his
      Athletics 3, and she has no armor. Her 6 health cannot take it all, and an injury is enough to
      stop a secondary action.
    pt-BR: >
      Ana começa um Ataque Leve, e Bruno golpeia antes. Ele tem Luta 4, e com −2D fica com dois dados. A
      defesa dela é 7, mais 1 pelo Defensivo da espada. A espada dele tem dano 5, seu Atletismo é 3, e
      ela está sem armadura. Os 6 de Saúde de Ana não dão conta de tudo, e um Ferimento basta para
      impedir uma Ação Secundária.
  - en: make a Clumsy Attack on {target}
    pt-BR: faça um Ataque Desajeitado contra {target}
  - en: >
      If it misses, compare the same result with the defense of each of the others in the way, in order,
      until one is hit.
    pt-BR: >
      Se errar, compare o mesmo resultado com a defesa de cada um dos outros no caminho, na ordem, até
      acertar alguém.
  - en: Each person that the sweep comes to is attacked, and may react.
    pt-BR: Cada pessoa a quem o golpe chega é atacada, e pode reagir.
  - {en: object to break, pt-BR: objeto a quebrar}
  - {en: name the object to break, pt-BR: indique o objeto a quebrar}
  - en: >
      Split your test dice, your specialty's bonus dice and your FFF into halves; you choose which
      attack gets each odd one. If the weapons use different abilities or specialties, split the lower.

      Make a secondary attack with each weapon in turn, each with its half and its own modifiers. Your
      wounds count in full against both.
    pt-BR: >
      Divida ao meio os dados de teste, os dados bônus da especialidade e o FFF; você escolhe qual
      ataque fica com cada sobra. Se as armas usam atributos ou especialidades diferentes, divida o
      menor.

      Faça um ataque secundário com cada arma, um após o outro, cada qual com a sua metade e os próprios
      modificadores. As Lesões contam por inteiro nos dois.
  - en: >
      A half with no die to keep, or that cannot be made when its time comes, is lost. It is neither a
      miss nor a critical failure.
    pt-BR: >
      Perde-se a metade que fica sem Dados Válidos, ou que não pode ser feita quando chega a vez dela.
      Isso não é um erro nem uma Falha Crítica.
  - en: >
      Your Agility is lost at once, so it counts against the attack that you answer. Your blow is
      resolved before that attack is rolled. An action that is stopped is still spent.
    pt-BR: >
      Você perde a Agilidade na hora, o que já vale contra o ataque a que responde. Seu golpe é
      resolvido antes da rolagem desse ataque. Uma ação impedida é gasta do mesmo jeito.
  - en: >
      Someone who moves or rides can be struck as they set off, on the way, or on arriving. One who is
      stopped on the way stays there.
    pt-BR: >
      Quem se desloca ou cavalga pode ser golpeado na partida, no caminho ou na chegada. Quem é detido
      no caminho fica onde parou.
  - en: you may give up bonus dice for force
    pt-BR: você pode sacrificar dados bônus para tomar impulso
  - en: >
      Give up bonus dice that you have, as many as the weapon's Powerful at most. Each adds your
      Strength to the bonus damage. With the weapon in one hand, it takes {one_handed_dice} dice to add
      it once.
    pt-BR: >
      Sacrifique dados bônus que você tenha, até o nível de Poderoso da arma. Cada um soma a sua Força
      ao Dano Bônus. Com a arma em uma só mão, são precisos {one_handed_dice} dados para somá-la uma
      vez.
  - en: The dice are given up before the roll, and before bonus dice are capped.
    pt-BR: Os dados são sacrificados antes da rolagem, e antes de se aplicar o limite de dados bônus.
  - {en: Striking the Guard, pt-BR: Atingir a Guarda}
  - {en: the blow may land on the target's guard, pt-BR: o golpe pode atingir a guarda do alvo}
  - en: Which of {blow.target}'s defensive weapons takes the blow?
    pt-BR: Qual arma defensiva de {blow.target} recebe o golpe?
  - en: >
      The narrator may pick a Defensive item in the target's hands. The attack is then a blow at that
      object, with the same result, whatever the grades of the two weapons.
    pt-BR: >
      O narrador pode escolher um item Defensivo nas mãos do alvo. O ataque vira então um golpe nesse
      objeto, com o mesmo resultado, seja qual for a QA das duas armas.
  - {en: shatter, pt-BR: estilhaçar a armadura}
  - en: take the weapon's Shattering off the target's armor value
    pt-BR: o Valor de Armadura do alvo cai tanto quanto o Estilhaçar da arma
  - {en: strain, pt-BR: parte do FFF}
  - {en: needs training, pt-BR: exige Treinamento}
  - {en: the weapon has Training, pt-BR: a arma exige Treinamento}
  - {en: the weapon has no Training, pt-BR: a arma não exige Treinamento}
  - {en: weapons, pt-BR: armas}
  - {en: piercing of, pt-BR: Penetrante somado}
  - {en: the weapon's Piercing, pt-BR: o seu Penetrante}
  - {en: dice to spare, pt-BR: dados de sobra}
  - {en: half of, pt-BR: metade}
  - en: whether you stop it
    pt-BR: se você a impede
