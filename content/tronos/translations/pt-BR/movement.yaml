translations:
  - {en: Movement, pt-BR: Deslocamento}
  - {en: carried body, pt-BR: corpo carregado}
  - en: >
      How hard the ground is to cross, where a Move could plausibly get nowhere: a ledge, a wall, a gap.
      The narrator decides; on plain ground there is none.
    pt-BR: >
      Quanto custa atravessar um trecho em que um Movimento pode não sair do lugar: um beiral, um muro,
      um vão. O narrador decide; em chão comum, não há dificuldade.
  - {en: Dodge after a Move, pt-BR: Esquivar após um Movimento}
  - {en: pace, pt-BR: passo}
  - {en: base, pt-BR: base}
  - {en: strain per metre, pt-BR: FFF por metro}
  - {en: ranks, pt-BR: graduações}
  - en: Your MOV before your load and the terrain count.
    pt-BR: O seu MOV antes de contar o peso e o terreno.
  - {en: biped, pt-BR: bípede}
  - {en: four legged, pt-BR: de quatro patas}
  - {en: metres lost to bulk, pt-BR: metros perdidos por Volume}
  - {en: ground covered, pt-BR: distância percorrida}
  - {en: rough share, pt-BR: fração em terreno pesado}
  - {en: metres, pt-BR: metros}
  - en: >
      From any distance on foot, take off the metres lost to bulk. On rough terrain you cover only
      {rough_share} of what is left, rounded down. The result is never below 0.
    pt-BR: >
      De qualquer distância a pé, desconte os metros perdidos por Volume. Em terreno pesado, você
      percorre só {rough_share} do que sobrar, arredondado para baixo. O resultado nunca é menor que 0.
  - {en: MOV, pt-BR: MOV}
  - {en: overloaded, pt-BR: sobrecarregado}
  - {en: run distance, pt-BR: distância de Corrida}
  - {en: paces, pt-BR: passos}
  - {en: purposeful paces, pt-BR: passos com propósito}
  - {en: running for your Intention, pt-BR: correr pela sua Intenção}
  - en: >
      A Run covers {paces} times your pace, or {purposeful_paces} times when it serves your Intention.
      Bulk and the terrain then count as they do for MOV. With a MOV of 0 you cannot run.
    pt-BR: >
      Uma Corrida cobre {paces} vezes o seu passo, ou {purposeful_paces} vezes quando serve à sua
      Intenção. Depois, o Volume e o terreno contam como no MOV. Com MOV 0, você não corre.
  - {en: bulk as a body, pt-BR: Volume como corpo}
  - {en: carrier, pt-BR: carregador}
  - en: >
      To whoever carries you, your bulk is your Athletics + Endurance + the bulk of your gear. If you
      are the larger, multiply it by the factor in the Size Difference table. If you are the smaller,
      divide it, rounding down.
    pt-BR: >
      Para quem carrega você, o seu Volume é Atletismo + Vigor + o Volume do seu equipamento. Se você é
      o maior, multiplique-o pelo fator da tabela de Diferença de Porte. Se é o menor, divida-o,
      arredondando para baixo.
  - en: Whoever is carrying you as a body.
    pt-BR: Quem está carregando você como um corpo.
  - {en: slow to rise, pt-BR: lento para levantar}
  - {en: start, pt-BR: início}
  - {en: running, pt-BR: correndo}
  - {en: light on your feet, pt-BR: de pés leves}
  - en: You may take one more movement maneuver in this round, outside your turn.
    pt-BR: >
      Você pode fazer mais uma manobra de Deslocamento nesta rodada, fora do seu turno.
  - en: >
      Dodge needs a round without any movement maneuver, and a Move does not lift that. The maneuver
      that a Move leaves you is for Protect, Glide or Spring Up.
    pt-BR: >
      Esquivar exige uma rodada sem nenhuma manobra de Deslocamento, e o Movimento não muda isso. A
      manobra que o Movimento deixa serve para Proteger, Planar ou Levantar de um Salto.
  - {en: protected, pt-BR: protegido}
  - {en: shielding, pt-BR: dando cobertura}
  - {en: defensive, pt-BR: Defensivo}
  - {en: smaller, pt-BR: menor}
  - {en: larger, pt-BR: maior}
  - {en: own defense, pt-BR: defesa própria}
  - en: The blow meant for {target} finds {bearer}.
    pt-BR: O golpe destinado a {target} atinge {bearer}.
  - en: >
      You are a medium obstacle to the attack on the one you protect: a major one if you are of a
      greater size, and a minor one if of a lesser.

      If the attack misses its target but reaches your own defense, it hits you instead, with degrees
      against that defense. Your own defense is your combat defense, with size, and with Defensive or
      the range.
    pt-BR: >
      Você é um obstáculo médio para o Ataque contra quem protege: maior, se o seu porte supera o dele,
      e menor, se fica abaixo.

      Se o Ataque erra o alvo mas alcança a sua própria defesa, acerta você, e os graus são contados
      contra ela. Essa defesa é a sua Defesa de Combate, com o porte, e com Defensivo ou a distância.
  - {en: Dropping a Body, pt-BR: Deixar Cair um Corpo}
  - {en: there is no ground to walk on, pt-BR: não há chão onde pisar}
  - en: Take a fatigue, instead of falling and being hurt?
    pt-BR: Aceitar uma Fadiga, em vez de cair e se machucar?
  - {en: Rising, pt-BR: Erguer-se}
  - {en: you are already on your feet, pt-BR: você já está de pé}
  - {en: you must be on your feet to mount, pt-BR: é preciso estar de pé para montar}
  - en: you cannot mount {steed}
    pt-BR: você não pode montar em {steed}
  - {en: Rising Acrobatically, pt-BR: Erguer-se com Acrobacia}
  - {en: leap, pt-BR: salto acrobático}
  - {en: Move, pt-BR: Movimento, also: [Mover]}
  - {en: your MOV is 0, pt-BR: o seu MOV é 0}
  - {en: Run, pt-BR: Corrida, in: maneuvers.run}
  - {en: the going is too hard for running, pt-BR: o caminho é difícil demais para correr}
  - en: you can run only {actor.run_distance(false)} m that way
    pt-BR: você só pode correr {actor.run_distance(false)} m nessa direção
  - en: Nobody runs where a Move would need a test.
    pt-BR: Ninguém corre onde um Movimento exigiria teste.
  - {en: Dodge, pt-BR: Esquivar, also: [Esquivar/Cair, Esquiva]}
  - {en: share of mov, pt-BR: fração do MOV}
  - en: Get out of the way, with a step or by throwing yourself down.
    pt-BR: Saia do caminho, com um passo ou jogando-se no chão.
  - {en: the attack is no longer aimed at you, pt-BR: o Ataque já não é contra você}
  - en: you can step aside or throw yourself down, but not both
    pt-BR: você pode sair de lado ou jogar-se no chão, mas não as duas coisas
  - en: >
      Obstacles and size are added to the roll of a Dodge. FFF, wounds and bulk count once, as penalties
      on the test. Range and Defensive are replaced with the rest of your defense.
    pt-BR: >
      Obstáculos e porte somam-se à rolagem da esquiva. FFF, Lesões e Volume contam uma só vez, como
      penalidades no teste. A distância e o Defensivo são substituídos com o resto da defesa.
  - {en: Protect, pt-BR: Proteger}
  - en: Step in front of someone who is being attacked.
    pt-BR: Ponha-se na frente de alguém que está sendo atacado.
  - {en: the attack is your own, pt-BR: o Ataque é seu}
  - en: "{trigger.target} is too far away"
    pt-BR: "{trigger.target} está longe demais"
  - en: Spend a reaction to hold the blow back?
    pt-BR: Gastar uma Reação para conter o golpe?
  - en: The Intention that lets you go your whole MOV is Guard.
    pt-BR: A Intenção que permite usar todo o MOV é Guardar.
  - en: Stand, Mount or Dismount
    pt-BR: Levantar, Montar ou Desmontar
    also: [Levantar/Montar/Desmontar, Levantar, Montar, Desmontar]
  - {en: Scramble Up, pt-BR: Levantar às Pressas}
  - {en: you are quick enough to need no test, pt-BR: você é rápido o bastante para dispensar o teste}
  - {en: Spring Up, pt-BR: Levantar de um Salto}
  - {en: you are too slow, pt-BR: falta-lhe velocidade}
  - {en: Lift or Put Down a Body, pt-BR: Erguer ou Pousar um Corpo}
  - {en: body, pt-BR: corpo}
  - {en: there is no body to lift or to put down, pt-BR: não há corpo para erguer nem para pousar}
  - en: "{body} is out of reach"
    pt-BR: "{body} está fora de alcance"
  - en: "{body} is carrying someone, or being carried"
    pt-BR: "{body} carrega alguém, ou alguém já o carrega"
  - en: Lifting a body is like picking something up, so it is a primary draw maneuver.
    pt-BR: Erguer um corpo é como pegar algo do chão, por isso é uma manobra primária de Saque.
  - en: A Dodge that makes the attack a critical failure is free
    pt-BR: Esquivar não custa nada se o Ataque vira uma Falha Crítica
  - en: >
      Ana (Fighting 4) swings at Bruno. Rather than trust his combat defense of 9, he dodges with
      Agility 3 and throws himself down. If she misses his result by 5 or more, he takes no fatigue.
    pt-BR: >
      Ana (Luta 4) golpeia Bruno. Em vez de confiar na Defesa de Combate 9, ele se esquiva com Agilidade
      3 e se joga no chão. Se ela ficar 5 ou mais abaixo do resultado dele, ele não recebe Fadiga.
  - {en: is a quadruped, pt-BR: em quatro patas, also: [quadrúpede]}
  - {en: whether the terrain is rough, pt-BR: se o terreno é pesado, also: [terreno pesado]}
  - en: Marsh, soft snow or the like. The narrator decides.
    pt-BR: Pântano, neve fofa ou coisa parecida. O narrador decide.
  - {en: hard going, pt-BR: trecho difícil}
  - en: the ground covered by {metres}
    pt-BR: a distância percorrida com {metres}
  - en: "{self:possessive} run distance"
    pt-BR: a distância que {self} pode correr
  - {en: whether the run serves your Intention, pt-BR: se a Corrida serve à sua Intenção}
  - en: A run multiplies your pace. Bulk comes off once, afterwards, and then the terrain counts.
    pt-BR: >
      A Corrida multiplica o seu passo. O Volume é descontado depois, uma só vez, e então conta o
      terreno.
  - {en: is elsewhere, pt-BR: é outro lugar}
  - en: "{to} is somewhere else"
    pt-BR: "{to} é outro lugar"
  - {en: is level with, pt-BR: está na mesma altura}
  - en: "{to} is on your level"
    pt-BR: "{to} está na sua altura"
  - en: the bulk of {self} as a body
    pt-BR: o Volume que {self} tem como corpo
  - {en: is unattached, pt-BR: está desimpedido}
  - en: "{self} is neither bearing anyone nor borne"
    pt-BR: "{self} não leva ninguém nem é {self:f=levada|levado}"
  - en: "{bearer} is shielding {protected}"
    pt-BR: "{bearer} está dando cobertura {protected:a}"
  - {en: put down, pt-BR: pousar o corpo}
  - {en: put down any body that you carry, pt-BR: largue o corpo que estiver carregando}
  - {en: draw near, pt-BR: aproximar-se}
  - en: go to within {metres} m of {ally}
    pt-BR: vá até ficar a {metres} m {ally:de}
  - {en: Stepping In, pt-BR: Interpor-se}
  - en: step in the way of {blow}
    pt-BR: interponha-se {blow:a}
  - {en: blocks the way, pt-BR: barra o caminho}
  - en: Does {actor} put {blow.target} out of {blow.actor}'s reach?
    pt-BR: "{actor} deixa {blow.target} fora do alcance de {blow.actor}?"
  - {en: hold blow, pt-BR: conter o golpe}
  - en: >
      The narrator says whether you block the attacker's way, which you never do for an ally who is
      dodging. Usually a missile gets past you, and so does a weapon with reach to spare.

      If you block it, the attack is made against you instead, unless the attacker spends a reaction to
      hold the blow. If you do not, you are shielding your ally against this attack.
    pt-BR: >
      O narrador diz se você barra o caminho do atacante, o que nunca acontece se o aliado está se
      esquivando. Em geral, um projétil passa por você, assim como uma arma com alcance de sobra.

      Se você barra o caminho, o ataque passa a ser contra você, a menos que o atacante gaste uma Reação
      para conter o golpe. Se não barra, fica dando cobertura ao aliado contra esse ataque.
  - en: stand up, dismount or mount {steed}
    pt-BR: levante-se, desmonte ou monte {steed:em}
  - en: try against {difficulty} to stand up, dismount or mount {steed}
    pt-BR: tente, contra {difficulty}, levantar-se, desmontar ou montar {steed:em}
  - en: Once you have gone your MOV, you are running.
    pt-BR: Depois de percorrer o seu MOV, você está correndo.
  - {en: whether you dive, pt-BR: se você se joga no chão}
  - en: >
      Dodge is declared and rolled before the attack is, and its step is taken afterwards. It has its
      price whenever the attack is not a critical failure, even if it hits.
    pt-BR: >
      A esquiva é declarada e rolada antes da rolagem do ataque, e o passo é dado depois. Ela cobra o
      seu preço sempre que o ataque não é uma Falha Crítica, mesmo que ele acerte.
  - en: Risk a test, and keep your reaction.
    pt-BR: Arrisque um teste e poupe a sua Reação.
  - en: you can lift only someone helpless or willing, and not while you are helpless
    pt-BR: só é possível erguer alguém indefeso ou de acordo, e não enquanto você está indefeso
  - en: >
      A run serves your Intention if you Flee and end farther from every enemy, if you mean to Kill or
      Restrain and end nearer to one, or if you Guard and end nearer to your ward or, with none, to your
      post.
    pt-BR: >
      A Corrida serve a Fugir se você termina mais longe de todos os inimigos, a Matar ou Conter se
      termina mais perto de algum, e a Guardar se termina mais perto do seu protegido ou, sem ele, do
      seu posto.
  - en: "{self} has taken a movement maneuver or a Ride in this round"
    pt-BR: "{self} já fez uma manobra de Deslocamento ou cavalgou nesta rodada"
  - en: "{self} has taken no movement maneuver or Ride in this round"
    pt-BR: "{self} não fez manobra de Deslocamento nem cavalgou nesta rodada"
  - en: has moved
    pt-BR: já se deslocou
  - en: you have already moved in this round
    pt-BR: você já se deslocou nesta rodada
  - en: How many metres you cover with one Move.
    pt-BR: Quantos metros você percorre com um Movimento.
