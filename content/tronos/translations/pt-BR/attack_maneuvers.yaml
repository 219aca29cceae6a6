translations:
  - {en: Attack maneuvers, pt-BR: Manobras de Ataque}
  - en: >
      Each of these is an Attack with one thing traded for another. You may take only one of them in
      your round, whichever action pays for it.
    pt-BR: >
      Cada uma é um Ataque em que se troca uma coisa por outra. Você só pode fazer uma delas na sua
      rodada, seja qual for a ação gasta.
  - {en: ways to sweep, pt-BR: sentidos do Ataque Amplo}
  - {en: from right to left, pt-BR: da direita para a esquerda}
  - {en: from left to right, pt-BR: da esquerda para a direita}
  - {en: from above to below, pt-BR: de cima para baixo}
  - {en: Light Attack, pt-BR: Ataque Leve}
  - {en: damage penalty, pt-BR: penalidade de dano}
  - en: A quick blow with little weight behind it.
    pt-BR: Um golpe ligeiro, com pouco peso.
  - {en: Clumsy Attack, pt-BR: Ataque Desajeitado}
  - en: A rough blow, thrown any way it will go.
    pt-BR: Um golpe tosco, dado de qualquer jeito.
  - en: >
      Make an Attack, with the weapon's Training penalty multiplied by
      {qualities.training.clumsy_factor}. If it has no Training, take −{untrained_dice}B.
    pt-BR: >
      Faça um Ataque com a penalidade de Treinamento da arma multiplicada por
      {qualities.training.clumsy_factor}. Se ela não tem Treinamento, sofra −{untrained_dice}B.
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
  - en: >
      Make an Attack, with +{dice_per_degree}B for each degree of your initiative against the target's.
    pt-BR: Ataque com +{dice_per_degree}B para cada grau que a sua Iniciativa tiver sobre a do alvo.
  - {en: Power Attack, pt-BR: Ataque Poderoso}
  - en: Trade accuracy for force, and batter the armor as you do.
    pt-BR: Troque precisão por força, e castigue a armadura de quebra.
  - en: >
      Make an Attack. Before you roll, you may give up bonus dice, as many as the weapon's Powerful.
      Each adds your Strength to the bonus damage; with the weapon in one hand, it takes
      {procedures.wind_up.one_handed_dice} dice to add it once.
    pt-BR: >
      Faça um Ataque. Antes de rolar, você pode sacrificar dados bônus, até o nível de Poderoso da arma.
      Cada um soma sua Força ao Dano Bônus; com a arma em uma só mão, são precisos
      {procedures.wind_up.one_handed_dice} dados para somá-la uma vez.
  - {en: struck guard, pt-BR: defesa atingida}
  - en: Which of {target}'s defensive weapons takes the blow?
    pt-BR: Qual arma defensiva de {target} recebe o golpe?
  - en: >
      On a hit, after the damage, take the weapon's Shattering off the target's armor value. On a miss,
      the narrator may have the blow land on a Defensive weapon in the target's hands: strike it as an
      object, with the same result and added damage.
    pt-BR: >
      Se acertar, tire o Estilhaçar da arma do Valor de Armadura do alvo, depois do dano. Se errar, o
      narrador pode fazer o golpe cair em uma arma com Defensivo nas mãos do alvo: golpeie-a como um
      objeto, com o mesmo resultado e o mesmo dano extra.
  - en: >
      Shattering lowers the armor for the rest of the fight, on any hit, even one that does no damage.
      It wears down only what is worn, never what size or a raised guard adds.
    pt-BR: >
      Estilhaçar reduz a armadura pelo resto do combate, em qualquer acerto, mesmo sem dano. Só desgasta
      o que se veste, nunca o que vem do porte ou de Levantar a Guarda.
  - en: A miss that strikes a weapon keeps its result, whatever the grades of the two weapons.
    pt-BR: Um erro que atinge uma arma mantém o resultado, seja qual for a QA das duas armas.
  - {en: Precise Attack, pt-BR: Ataque Preciso}
  - en: Aim for a gap, and narrow the ways in which the damage can be taken.
    pt-BR: Mire em uma fresta, e deixe ao alvo menos formas de absorver o dano.
  - en: >
      Make an Attack. On a hit you may give up any number of degrees, and their effects add up. Give up
      one, and the weapon's Piercing comes off the target's armor. Give up two, and the target cannot
      take the damage as health. Give up three, and it can take it only as wounds.
    pt-BR: >
      Faça um Ataque. Se acertar, você pode sacrificar quantos graus quiser, e os efeitos se acumulam.
      Com um, o Penetrante da arma sai da armadura do alvo. Com dois, ele não pode absorver o dano com
      Saúde. Com três, só pode absorvê-lo com Lesões.
  - en: Piercing works only through this maneuver, and its rows add up.
    pt-BR: Penetrante só funciona por meio desta manobra, e os efeitos dela se acumulam.
  - {en: Sweeping Attack, pt-BR: Ataque Amplo}
  - en: Swing through half a circle, at friend and foe alike.
    pt-BR: Varra meio círculo com a arma, sem distinguir amigo de inimigo.
  - en: "{weapon} is not a cutting or impact weapon for close combat"
    pt-BR: "{weapon} não é arma de corte ou impacto para o corpo a corpo"
  - en: Make a Clumsy Attack on the first target.
    pt-BR: Faça um Ataque Desajeitado contra o primeiro alvo.
  - en: If it hits, or is stopped, the sweep ends.
    pt-BR: Se ele acertar ou for impedido, o golpe termina aí.
  - {en: next target, pt-BR: próximo alvo}
  - {en: follow through, pt-BR: continuação do golpe}
  - en: >
      Otherwise compare the same result with the defense of each of the others in the way, in order,
      until one is hit.
    pt-BR: >
      Caso contrário, compare o mesmo resultado com a defesa de cada um dos outros no caminho, em ordem,
      até acertar alguém.
  - en: a first target, a weapon in your hands, and a way to sweep
    pt-BR: um primeiro alvo, uma arma que você empunha e o sentido do golpe
  - en: the weapon is a cutting or impact weapon for close combat
    pt-BR: a arma é de corte ou impacto, para o corpo a corpo
  - en: With nobody else in the way, it is simply a Clumsy Attack.
    pt-BR: Sem mais ninguém no caminho, é apenas um Ataque Desajeitado.
  - en: >
      Each person that the sweep comes to is attacked, and may react. It passes over those who are out.
    pt-BR: >
      Cada pessoa a que o golpe chega é atacada, e pode reagir. Ele passa por cima de quem está fora de
      combate.
  - en: Left to itself, a combatant sweeps to the side with more enemies, or else to the left.
    pt-BR: >
      Por conta própria, um combatente golpeia para o lado com mais inimigos, ou então para a esquerda.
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
  - en: >
      Split your test dice, your specialty's bonus dice and your FFF into halves; you choose which
      attack gets each odd one. If the weapons use different abilities or specialties, split the lower.
    pt-BR: >
      Divida ao meio seus dados de teste, os dados bônus da especialidade e seu FFF; você escolhe qual
      ataque fica com cada sobra. Se as armas usam atributos ou especialidades diferentes, divida o
      menor.
  - en: >
      Make a secondary attack with each weapon in turn, each with its half and its own modifiers. Your
      wounds count in full against both.
    pt-BR: >
      Faça um ataque secundário com cada arma, um após o outro, cada um com a sua metade e os próprios
      modificadores. Suas Lesões contam por inteiro nos dois.
  - en: two weapons in your hands; a target and a secondary attack maneuver for each
    pt-BR: duas armas que você empunha; para cada uma, um alvo e uma manobra de Ataque secundária
  - en: >
      The ability's test dice, the lower of the two specialties, and FFF are each shared out, with at
      most 1 between the shares. Each attack then takes its own weapon's and its own maneuver's
      modifiers. Wounds count in full against both.
    pt-BR: >
      Os dados de teste do atributo, a menor das duas especialidades e o FFF são repartidos, com no
      máximo 1 de diferença entre as partes. Cada ataque recebe então os modificadores da própria arma e
      da própria manobra. As Lesões contam por inteiro nos dois.
  - en: When the weapons use different abilities, the lower one is shared.
    pt-BR: Quando as armas usam atributos diferentes, reparte-se o menor.
  - en: A second attack that cannot be made when its time comes is lost.
    pt-BR: Perde-se o segundo ataque que não puder ser feito quando chegar a hora.
  - {en: Counter-Attack, pt-BR: Contra-Ataque}
  - en: Strike first, and leave yourself open.
    pt-BR: Golpeie primeiro, e fique exposto.
  - {en: there is no action to answer, pt-BR: não há ação a que responder}
  - en: the enemy is about to act, or has just ended a movement maneuver
    pt-BR: o inimigo está para agir, ou acabou de concluir uma manobra de Deslocamento
  - en: Leave your Agility out of your combat defense, from now until your next turn starts.
    pt-BR: Tire a Agilidade da sua Defesa de Combate, de agora até o início do seu próximo turno.
  - en: >
      Make an Attack on that enemy at −{penalty_dice}D. If it has closed on you in this turn, add its
      charge bonus to your bonus damage.
    pt-BR: >
      Ataque esse inimigo com −{penalty_dice}D. Se ele avançou sobre você neste turno, some o bônus de
      Carga dele ao seu Dano Bônus.
  - {en: stop action, pt-BR: impedir a ação}
  - en: Is {trigger.actor}'s {trigger.maneuver} stopped?
    pt-BR: Impedir {trigger.maneuver} de {trigger.actor}?
  - en: >
      If the enemy has yet to act and takes a wound, you may stop its action. An injury is enough to
      stop any action but a primary one.
    pt-BR: >
      Se o inimigo ainda não agiu e sofre uma Lesão, você pode impedir a ação dele. Um Ferimento basta
      para impedir qualquer ação que não seja a Primária.
  - en: an enemy is about to act, or has just ended a movement maneuver, which Ride is not
    pt-BR: um inimigo está para agir, ou acabou de concluir uma manobra de Deslocamento, o que Cavalgar não é
  - {en: you can attack that enemy, pt-BR: você pode atacar esse inimigo}
  - en: >
      Your Agility is lost at once, so it counts against the attack that you answer. Your blow is
      resolved before that attack is rolled.
    pt-BR: >
      Você perde a Agilidade na hora, e isso já vale para o ataque a que responde. Seu golpe é resolvido
      antes da rolagem desse ataque.
  - en: >
      A moving enemy can be struck as it sets off, or on arriving, with its own charge as your bonus.
      One that only passes by cannot. A rider can be struck as the Ride begins, but not on arriving,
      even if it tramples you.
    pt-BR: >
      Um inimigo em movimento pode ser golpeado ao partir ou ao chegar, e aí a Carga dele vira o seu
      bônus. Um que apenas passa por você, não. Um cavaleiro pode ser golpeado ao começar a Cavalgar,
      mas não ao chegar, mesmo que atropele você.
  - en: An action that is stopped is still spent. Left to itself, a combatant stops what it can.
    pt-BR: >
      Uma ação impedida é gasta mesmo assim. Por conta própria, um combatente impede tudo o que puder.
  - {en: one handed dice, pt-BR: dados com uma mão}
  - {en: Winding Up, pt-BR: Tomar Impulso}
  - en: This is how a Power Attack, or a blow at an object, gains its force.
    pt-BR: É assim que um Ataque Poderoso, ou um golpe em um objeto, ganha impulso.
  - {en: Powerful level, pt-BR: nível de Poderoso}
  - {en: dice given up, pt-BR: dados sacrificados}
  - en: How many bonus dice are given up for force?
    pt-BR: Quantos dados bônus sacrificar pelo impulso?
  - en: Choose how many of your bonus dice to give up, up to the weapon's Powerful level.
    pt-BR: Escolha quantos dos seus dados bônus sacrificar, até o nível de Poderoso da arma.
  - {en: force, pt-BR: impulso}
  - en: >
      The force is your Strength for each die given up, or for every {one_handed_dice} dice if the
      weapon is in one hand.
    pt-BR: >
      O impulso é a sua Força para cada dado sacrificado, ou para cada {one_handed_dice} dados se a arma
      estiver em uma só mão.
  - en: >
      You can give up only bonus dice that you have, and you do so before the roll. They come off before
      bonus dice are capped.
    pt-BR: >
      Você só pode sacrificar dados bônus que tem, e faz isso antes da rolagem. Eles saem antes de se
      aplicar o limite de dados bônus.
  - {en: Half of a Double Attack, pt-BR: Metade de um Ataque Duplo}
  - {en: secondary attack, pt-BR: ataque secundário}
  - {en: other weapon, pt-BR: outra arma}
  - {en: odd test die, pt-BR: dado de teste ímpar}
  - {en: odd bonus die, pt-BR: dado bônus ímpar}
  - {en: share of FFF, pt-BR: parte do FFF}
  - en: >
      Make the secondary attack with half of the lower of the two weapons' abilities, half of the lower
      of their specialties, and its share of your FFF.
    pt-BR: >
      Faça o ataque secundário com metade do menor dos atributos das duas armas, metade da menor das
      especialidades e a parte do seu FFF que lhe cabe.
  - {en: Divided Pool, pt-BR: Dados Repartidos}
  - en: >
      Each half of a Double Attack has as many more bonus dice as its weapon's Fast level, even past the
      cap.
    pt-BR: >
      Cada metade de um Ataque Duplo ganha tantos dados bônus quanto o nível de Veloz da sua arma, mesmo
      além do limite.
  - en: A half that is left with no die to keep is lost.
    pt-BR: A metade que fica sem nenhum Dado Válido é perdida.
  - en: A half with no die to keep is neither a miss nor a critical failure. It is simply not made.
    pt-BR: Uma metade sem Dados Válidos não é erro nem Falha Crítica. Ela simplesmente não acontece.
  - {en: secondary attacks, pt-BR: ataques secundários}
  - en: >
      Any attack maneuver that costs just a secondary action can be half of a Double Attack, except
      Assist, Break Free and Break Object.
    pt-BR: >
      Qualquer manobra de Ataque que custe só uma Ação Secundária pode ser metade de um Ataque Duplo,
      exceto Ajudar, Libertar e Quebrar Objeto.
  - {en: half, pt-BR: metade}
  - {en: pool, pt-BR: quantidade a dividir}
  - {en: with the odd one, pt-BR: com a sobra}
  - {en: others in the way, pt-BR: outros no caminho}
  - {en: target, pt-BR: alvo}
  - {en: way, pt-BR: sentido}
  - en: >
      A sweep comes to everyone within the weapon's reach, and still in the fight, in the half circle
      that starts at the target. It takes them in the order that the weapon passes them. A downward
      sweep finds those in line with the target and no higher, from the top down.
    pt-BR: >
      Um Ataque Amplo chega a todos os que estão ao alcance da arma, e ainda em combate, no meio círculo
      que começa no alvo. Ele os pega na ordem em que a arma passa. De cima para baixo, chega aos que
      estão alinhados com o alvo e não mais altos que ele, a começar do mais alto.
  - {en: side with more enemies, pt-BR: lado com mais inimigos}
  - {en: enemies in the way, pt-BR: inimigos no caminho}
  - {en: sweeping past, pt-BR: passando a arma por}
  - {en: offset to the left, pt-BR: desvio para a esquerda}
  - en: >
      As you face the target, this is above 0 for someone on your left, and below 0 on your right.
    pt-BR: >
      Com você de frente para o alvo, é maior que 0 para quem está à sua esquerda, e menor que 0 à
      direita.
  - {en: offset to the front, pt-BR: desvio para a frente}
  - en: As you face the target, this is above 0 for someone in front of you, and below 0 behind.
    pt-BR: >
      Com você de frente para o alvo, é maior que 0 para quem está à sua frente, e menor que 0 atrás.
  - {en: alignment, pt-BR: alinhamento}
  - en: As you face the target, this falls from 1 for someone straight ahead to −1 straight behind.
    pt-BR: Com você de frente para o alvo, vai de 1, para quem está bem à frente, a −1, bem atrás.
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
