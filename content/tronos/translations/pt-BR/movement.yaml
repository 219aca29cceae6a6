translations:
  - {en: Movement, pt-BR: Deslocamento}
  - en: MOV is how many metres you cover with one Move.
    pt-BR: MOV é quantos metros você percorre com um Movimento.

  - {en: quadruped, pt-BR: quadrúpede}
  - en: Four legs carry more before the load slows them.
    pt-BR: Quatro patas aguentam mais peso antes de perder velocidade.

  - {en: carried body, pt-BR: corpo carregado}

  - {en: rough terrain, pt-BR: terreno pesado}
  - en: Marsh, soft snow or the like, which shortens all movement on foot. The narrator decides.
    pt-BR: Brejo, neve fofa ou algo assim, que encurta todo deslocamento a pé. O narrador decide.

  - {en: going, pt-BR: dificuldade do caminho}
  - en: >
      How hard the ground is to cross, where a Move could plausibly get nowhere: a ledge, a wall, a gap.
      The narrator decides; on plain ground there is none.
    pt-BR: >
      Quanto custa atravessar um trecho em que um Movimento pode não sair do lugar: um beiral, um muro,
      um vão. O narrador decide; em chão comum, não há dificuldade.

  - {en: Dodge after a Move, pt-BR: Esquivar após um Movimento}
  - en: Allow Dodge in a round with a simple Move.
    pt-BR: Permite Esquivar em uma rodada com um Movimento simples.

  - {en: pace, pt-BR: passo}
  - {en: base, pt-BR: base}
  - {en: strain per metre, pt-BR: FFF por metro}
  - {en: ranks, pt-BR: graduações}
  - en: Your MOV before your load and the terrain count.
    pt-BR: O seu MOV antes de contar o peso e o terreno.
  - en: >
      Pace = {base} + (Athletics + Run) ÷ {ranks_per_metre}, rounded down. Take off one metre for every
      {strain_per_metre} FFF, and {per_wound} m for each wound.
    pt-BR: >
      Passo = {base} + (Atletismo + Correr) ÷ {ranks_per_metre}, arredondado para baixo. Desconte um
      metro a cada {strain_per_metre} de FFF e {per_wound} m por Lesão.

  - {en: biped, pt-BR: bípede}
  - {en: four legged, pt-BR: de quatro patas}
  - {en: metres lost to bulk, pt-BR: metros perdidos por Volume}
  - en: You lose one metre for every {biped} bulk, or for every {four_legged} if you are a quadruped.
    pt-BR: Você perde um metro a cada {biped} de Volume, ou a cada {four_legged} se for quadrúpede.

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
  - en: >
      Your MOV is your pace, less what bulk and the terrain take (see Ground covered). At 0 you cannot
      go anywhere on foot.
    pt-BR: >
      O seu MOV é o seu passo, menos o que o Volume e o terreno tiram (veja Distância percorrida). Com
      0, você não vai a lugar nenhum a pé.

  - {en: overloaded, pt-BR: sobrecarregado}
  - en: You are overloaded when you lose metres to bulk, and they take your MOV below 0.
    pt-BR: Você está sobrecarregado quando perde metros por Volume e eles levam o seu MOV abaixo de 0.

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
  - en: >
      A run multiplies your pace. Bulk comes off once, afterwards, and then the terrain counts. With a
      MOV of 0 you cannot run at all.
    pt-BR: >
      A Corrida multiplica o seu passo. O Volume é descontado uma só vez, depois disso, e então conta o
      terreno. Com MOV 0, não há como correr.

  - en: >
      A run serves your Intention if you Flee and end farther from every enemy, if you mean to Kill or
      Restrain and end nearer to one, or if you Guard and end nearer to your ward.
    pt-BR: >
      A Corrida serve a Fugir se você termina mais longe de todos os inimigos, a Matar ou Conter se
      termina mais perto de algum, e a Guardar se termina mais perto do seu protegido.
  - en: >
      A run serves Flee if it ends farther from every enemy, Kill or Restrain if it ends nearer to one,
      and Guard if it ends nearer to your ward.
    pt-BR: >
      A Corrida serve a Fugir se termina mais longe de todos os inimigos, a Matar ou Conter se termina
      mais perto de algum, e a Guardar se termina mais perto do protegido.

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

  - {en: Whoever is carrying you as a body., pt-BR: Quem está carregando você como um corpo.}

  - {en: slow to rise, pt-BR: lento para levantar}
  - en: You are slow to rise if your MOV is {metres} or less.
    pt-BR: Você é lento para levantar se o seu MOV é {metres} ou menos.

  - {en: on the move, pt-BR: em movimento}
  - {en: start, pt-BR: início}
  - {en: You have moved in this turn., pt-BR: Você se deslocou neste turno.}

  - {en: at speed, pt-BR: em velocidade}
  - en: X is how far you have run or flown in this round.
    pt-BR: X é quanto você correu ou voou nesta rodada.

  - {en: running, pt-BR: correndo}
  - {en: "Your attacks are at −{dice}D.", pt-BR: "Os seus Ataques têm −{dice}D."}
  - {en: "Attacks against you are at −{dice}D.", pt-BR: "Os Ataques contra você têm −{dice}D."}
  - en: The penalty lasts until your next turn. When both of you have run, it counts twice.
    pt-BR: A penalidade dura até o seu próximo turno. Quando os dois correram, ela conta duas vezes.

  - {en: light on your feet, pt-BR: de pés leves}
  - en: You may take one more movement maneuver in this round, outside your turn. It cannot be Dodge.
    pt-BR: >
      Você pode fazer mais uma manobra de Deslocamento nesta rodada, fora do seu turno. Não pode ser
      Esquivar.
  - en: >
      Dodge needs a round without any movement maneuver, and a Move does not lift that. The maneuver
      that a Move leaves you is for Protect, Glide or Spring Up.
    pt-BR: >
      Esquivar exige uma rodada sem nenhuma manobra de Deslocamento, e o Movimento não muda isso. A
      manobra que o Movimento deixa serve para Proteger, Planar ou Levantar de um Salto.

  - {en: dodging, pt-BR: esquivando-se}
  - en: You are getting out of the way of the attack in progress.
    pt-BR: Você está saindo do caminho do Ataque em curso.

  - {en: protected, pt-BR: protegido}
  - {en: shielding, pt-BR: dando cobertura}
  - {en: defensive, pt-BR: Defensivo}
  - {en: smaller, pt-BR: menor}
  - {en: larger, pt-BR: maior}
  - {en: own defense, pt-BR: defesa própria}
  - en: The blow meant for {target} finds {bearer}.
    pt-BR: O golpe destinado a {target} atinge {bearer}.
  - {en: whom you protect, pt-BR: quem você protege}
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
  - en: Someone of your own size is a medium obstacle.
    pt-BR: Alguém do mesmo porte que você é um obstáculo médio.

  - {en: Dropping a Body, pt-BR: Deixar Cair um Corpo}
  - en: If you are brought down or defeated, you drop any body that you carry.
    pt-BR: Se for derrubado ou derrotado, você deixa cair o corpo que estiver carregando.

  - {en: Travel, pt-BR: Deslocar-se}
  - {en: someone has moved, pt-BR: alguém se deslocou}
  - en: >
      However you move, a body that you carry goes with you, and anyone who was carrying you no longer
      is. You leave behind a stuck weapon if you go farther than its reach. A rule that holds you in
      place stops every kind of travel.
    pt-BR: >
      Seja como for que você se desloque, o corpo que carrega vai junto, e quem carregava você deixa de
      fazê-lo. Uma arma presa fica para trás se você for além do alcance dela. Uma regra que prenda você
      no lugar impede todo tipo de deslocamento.
  - en: If you go farther than a stuck weapon's reach, you leave it behind.
    pt-BR: Se você for além do alcance de uma arma presa, ela fica para trás.

  - {en: Going on Foot, pt-BR: Ir a Pé}
  - {en: you are on the ground, pt-BR: você está no chão}
  - {en: you are in the saddle, pt-BR: você está na sela}
  - {en: there is no ground to walk on, pt-BR: não há chão onde pisar}
  - en: >
      To walk or run you must be standing, out of the saddle, and neither in the air nor in deep water.
      You stay at the same height.
    pt-BR: >
      Para andar ou correr, você precisa estar de pé, fora da sela, e não pode estar no ar nem em água
      funda. Você permanece na mesma altura.
  - en: You must stand before you walk or run. You can Drag while you are prone.
    pt-BR: É preciso levantar-se antes de andar ou correr. Você pode Arrastar mesmo estando no chão.

  - {en: metres per degree, pt-BR: metros por grau}
  - {en: Crossing Hard Ground, pt-BR: Atravessar um Trecho Difícil}
  - {en: specialty tested, pt-BR: especialidade testada}
  - {en: "Which specialty does the ground test?", pt-BR: "Que especialidade o caminho exige?"}
  - {en: crossing, pt-BR: travessia}
  - en: >
      The narrator sets the difficulty and picks the test: Agility with Balance or Acrobatics, or
      Athletics with Climb, Jump or Run. It is usually Balance. You go up to {metres_per_degree} m for
      each degree.
    pt-BR: >
      O narrador define a dificuldade e escolhe o teste: Agilidade com Equilíbrio ou Acrobacia, ou
      Atletismo com Escalar, Salto ou Correr. Em geral é Equilíbrio. Você avança até {metres_per_degree}
      m por Grau de Sucesso.
  - en: Balance and Acrobatics are tested with Agility; Climb, Jump and Run with Athletics.
    pt-BR: Equilíbrio e Acrobacia são testados com Agilidade; Escalar, Salto e Correr, com Atletismo.
  - en: However many degrees you roll, you go no farther than your MOV.
    pt-BR: Por mais graus que obtenha, você não vai além do seu MOV.

  - {en: Going Down, pt-BR: Ir ao Chão}
  - {en: someone is brought down, pt-BR: alguém é derrubado}

  - {en: Finishing a Dodge, pt-BR: Concluir a Esquiva}
  - {en: throwing yourself down, pt-BR: jogando-se no chão}
  - {en: a narrow escape, pt-BR: por um triz}
  - {en: you take the fatigue, pt-BR: você aceita a Fadiga}
  - en: Take a fatigue, instead of falling and being hurt?
    pt-BR: Aceitar uma Fadiga, em vez de cair e se machucar?
  - en: >
      Take your step, or throw yourself prone, if you chose to.

      A narrow escape then costs you a fatigue. If you cannot or will not take it, you fall prone and
      take an injury or a wound.
    pt-BR: >
      Desloque-se ou jogue-se no chão, se foi o que escolheu.

      Depois, escapar por um triz custa uma Fadiga. Se não puder ou não quiser aceitá-la, você fica
      derrubado e sofre um Ferimento ou uma Lesão.
  - en: >
      A Dodge is narrow, and has its price, whenever the attack is not a critical failure, even if it
      hits. Left to itself, a dodger takes the fatigue when it can.
    pt-BR: >
      A esquiva é por um triz, e tem o seu preço, sempre que o Ataque não é uma Falha Crítica, mesmo que
      acerte. Por conta própria, quem se esquiva aceita a Fadiga quando pode.

  - {en: Rising, pt-BR: Erguer-se}
  - {en: you are already on your feet, pt-BR: você já está de pé}
  - {en: you must be on your feet to mount, pt-BR: é preciso estar de pé para montar}
  - {en: "you cannot mount {steed}", pt-BR: "você não pode montar em {steed}"}
  - en: >
      Stand up or dismount where you are, or get into the saddle. To mount, you must be on your feet and
      within {reach} m of a steed that is able to bear you.
    pt-BR: >
      Levante-se ou desmonte onde está, ou suba na sela. Para montar, você precisa estar de pé e a até
      {reach} m de um animal capaz de levá-lo.

  - {en: Rising Acrobatically, pt-BR: Erguer-se com Acrobacia}
  - {en: leap, pt-BR: salto acrobático}
  - en: >
      Test Agility (Acrobatics). On a success you stand, mount or dismount (see Rising). On a critical
      failure you take an injury or a wound.
    pt-BR: >
      Teste Agilidade (Acrobacia). Com um sucesso, você se levanta, monta ou desmonta (veja Erguer-se).
      Em uma Falha Crítica, sofre um Ferimento ou uma Lesão.
  - en: On any failure you stay as you were, and the action is spent.
    pt-BR: Com qualquer falha, você fica como estava, e a ação é gasta.

  - {en: Move, pt-BR: Movimento, also: [Mover]}
  - {en: your MOV is 0, pt-BR: o seu MOV é 0}
  - en: you can go on foot, and your MOV is above 0
    pt-BR: você pode ir a pé, e o seu MOV é maior que 0
  - en: >
      Go up to your MOV. This is a simple Move, and leaves you light on your feet until your next turn.

      Where the going calls for a test, the Move is not a simple one, and you go only as far as your
      degrees take you (see Crossing Hard Ground).
    pt-BR: >
      Percorra até o seu MOV. Este é um Movimento simples, que deixa você de pés leves até o seu próximo
      turno.

      Onde o caminho exige um teste, o Movimento não é simples, e você só vai até onde os graus levarem
      (veja Atravessar um Trecho Difícil).

  - {en: Run, pt-BR: Corrida, in: maneuvers.run}
  - en: >
      Run farther when it serves your Intention, by fleeing, closing on your quarry or reaching your
      ward.
    pt-BR: >
      Você corre mais quando isso serve à sua Intenção: ao fugir, perseguir a presa ou acudir o
      protegido.
  - {en: the going is too hard for running, pt-BR: o caminho é difícil demais para correr}
  - en: you can run only {actor.run_distance(false)} m that way
    pt-BR: você só pode correr {actor.run_distance(false)} m nessa direção
  - {en: distance run, pt-BR: distância corrida}
  - {en: dash, pt-BR: disparada}
  - en: you can go on foot, your MOV is above 0, and the going calls for no test
    pt-BR: você pode ir a pé, o seu MOV é maior que 0 e o caminho não exige teste
  - en: >
      Go up to your run distance. If you cover at least your MOV, you are running until your next turn:
      your attacks, and attacks against you, are at −{conditions.running_hard.dice}D.
    pt-BR: >
      Percorra até a sua distância de Corrida. Se cobrir pelo menos o seu MOV, você fica correndo até o
      seu próximo turno: os seus Ataques, e os Ataques contra você, têm
      −{conditions.running_hard.dice}D.
  - en: Nobody runs where a Move would need a test.
    pt-BR: Ninguém corre onde um Movimento exigiria teste.

  - {en: Dodge, pt-BR: Esquivar, also: [Esquivar/Cair, Esquiva]}
  - {en: share of mov, pt-BR: fração do MOV}
  - en: Get out of the way, with a step or by throwing yourself down.
    pt-BR: Saia do caminho, com um passo ou jogando-se no chão.
  - {en: the attack is no longer aimed at you, pt-BR: o Ataque já não é contra você}
  - en: you can step aside or throw yourself down, but not both
    pt-BR: você pode sair de lado ou jogar-se no chão, mas não as duas coisas
  - {en: when an attack on you is declared, pt-BR: quando um Ataque contra você é declarado}
  - en: >
      Choose to step up to {share_of_mov} of your MOV on foot, rounded down, to throw yourself down, or
      to stay put. Test Agility (Quickness). Against this attack, your result replaces your guard: your
      combat defense, and any Defensive or defense from range. Obstacles and size still count.

      After the attack, if you are still in the fight, see Finishing a Dodge. Your escape was narrow
      unless the attack was a critical failure.
    pt-BR: >
      Escolha entre ir a pé até {share_of_mov} do seu MOV, arredondado para baixo, jogar-se no chão ou
      ficar onde está. Teste Agilidade (Rapidez). Contra este Ataque, o resultado vale no lugar da sua
      guarda: a Defesa de Combate, mais o Defensivo ou a defesa pela distância. Obstáculos e porte ainda
      contam.

      Depois do Ataque, se você continuar no combate, veja Concluir a Esquiva. Você escapou por um triz,
      a menos que o Ataque tenha sido uma Falha Crítica.
  - en: >
      Dodge is declared and rolled before the attack is, and its step is taken afterwards. Left to
      itself, a dodger stays put. If the attack never comes, there is no step and no price.
    pt-BR: >
      A esquiva é declarada e rolada antes da rolagem do Ataque, e o passo é dado depois. Por conta
      própria, quem se esquiva fica onde está. Se o Ataque não vier, não há passo nem preço.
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
  - {en: "{trigger.target} is too far away", pt-BR: "{trigger.target} está longe demais"}
  - {en: you block the way, pt-BR: você barra o caminho}
  - en: Does {actor} put {trigger.target} out of {trigger.actor}'s reach?
    pt-BR: "{actor} deixa {trigger.target} fora do alcance de {trigger.actor}?"
  - {en: the blow is held, pt-BR: o golpe é contido}
  - en: Spend a reaction to hold the blow back?
    pt-BR: Gastar uma Reação para conter o golpe?
  - en: when someone else declares an attack on an ally
    pt-BR: quando outro combatente declara um Ataque contra um aliado
  - en: >
      you can come within {beside} m of that ally on foot, with {share_of_mov} of your MOV, or with all
      of it if your Intention is Guard
    pt-BR: >
      você consegue chegar a pé a {beside} m desse aliado com {share_of_mov} do seu MOV, ou com todo ele
      se a sua Intenção é Guardar
  - en: >
      Go to your ally's side. You are off balance until your next turn. The narrator says whether you
      block the attacker's way, which you never do for an ally who is dodging.

      If you block it, the attack is made against you instead, unless the attacker spends a reaction to
      hold the blow. If you do not, you are shielding your ally against this attack.
    pt-BR: >
      Vá para junto do aliado. Você fica desequilibrado até o seu próximo turno. O narrador diz se você
      barra o caminho do atacante, o que nunca acontece se o aliado está se esquivando.

      Se barrar, o Ataque passa a ser contra você, a menos que o atacante gaste uma Reação para conter o
      golpe. Se não barrar, você fica dando cobertura ao aliado contra este Ataque.
  - en: The Intention that lets you go your whole MOV is Guard.
    pt-BR: A Intenção que permite usar todo o MOV é Guardar.
  - en: >
      The narrator says whether the attacker can still get at the target. Usually a missile can, and so
      can a weapon with reach to spare.
    pt-BR: >
      O narrador diz se o atacante ainda consegue atingir o alvo. Em geral um projétil consegue, assim
      como uma arma com alcance de sobra.
  - en: Someone who has already dodged is not behind you, so you can only be an obstacle.
    pt-BR: Quem já se esquivou não está atrás de você, então você só pode servir de obstáculo.

  - en: Stand, Mount or Dismount
    pt-BR: Levantar, Montar ou Desmontar
    also: [Levantar/Montar/Desmontar, Levantar, Montar, Desmontar]
  - en: secondary action, and your reaction too if you are slow to rise
    pt-BR: Ação Secundária, e também a Reação se você é lento para levantar
  - en: Stand, mount or dismount, with no test (see Rising).
    pt-BR: Levante-se, monte ou desmonte, sem teste (veja Erguer-se).

  - {en: Scramble Up, pt-BR: Levantar às Pressas}
  - en: Though slow to rise, risk a test to stand, mount or dismount and keep your reaction.
    pt-BR: >
      Mesmo sendo lento para levantar, arrisque um teste para ficar de pé, montar ou desmontar sem
      gastar a Reação.
  - en: you are quick enough to need no test
    pt-BR: você é rápido o bastante para dispensar o teste
  - {en: you are slow to rise, pt-BR: você é lento para levantar}
  - en: Test against {difficulties[hard].number}, as in Rising Acrobatically.
    pt-BR: Teste contra {difficulties[hard].number}, como em Erguer-se com Acrobacia.

  - {en: Spring Up, pt-BR: Levantar de um Salto}
  - en: Risk a test to stand, mount or dismount as a reaction.
    pt-BR: Arrisque um teste para ficar de pé, montar ou desmontar como Reação.
  - {en: you are too slow, pt-BR: falta-lhe velocidade}
  - {en: you are not slow to rise, pt-BR: você não é lento para levantar}
  - en: Test against {difficulties[challenging].number}, as in Rising Acrobatically.
    pt-BR: Teste contra {difficulties[challenging].number}, como em Erguer-se com Acrobacia.

  - {en: Lift or Put Down a Body, pt-BR: Erguer ou Pousar um Corpo}
  - {en: body, pt-BR: corpo}
  - {en: there is no body to lift or to put down, pt-BR: não há corpo para erguer nem para pousar}
  - en: you can lift only someone helpless, and not while you are
    pt-BR: você só pode erguer alguém indefeso, e não enquanto também estiver
  - {en: "{body} is out of reach", pt-BR: "{body} está fora de alcance"}
  - en: "{body} is carrying someone, or being carried"
    pt-BR: "{body} carrega alguém, ou alguém já o carrega"
  - en: >
      Lift someone helpless within {reach} m, or put down whoever you carry. You carry one body at a
      time, and it counts toward your bulk (see Bulk as a body).

      You cannot lift anyone while you are helpless, or lift someone who is carrying, carried, riding or
      ridden.
    pt-BR: >
      Erga alguém indefeso a até {reach} m, ou pouse quem você carrega. Você leva um corpo por vez, e
      ele conta no seu Volume (veja Volume como corpo).

      Você não pode erguer ninguém enquanto estiver indefeso, nem erguer quem carrega, é carregado,
      monta ou é montado.
  - en: Lifting a body is like picking something up, so it is a primary draw maneuver.
    pt-BR: Erguer um corpo é como pegar algo do chão, por isso é uma manobra primária de Saque.
  - en: You drop a body when you are brought down or defeated.
    pt-BR: Você deixa cair o corpo quando é derrubado ou derrotado.

  - en: A Dodge that makes the attack a critical failure is free
    pt-BR: Esquivar não custa nada se o Ataque vira uma Falha Crítica
  - en: >
      Ana (Fighting 4) swings at Bruno. Rather than trust his combat defense of 9, he dodges with
      Agility 3 and throws himself down. If she misses his result by 5 or more, he takes no fatigue.
    pt-BR: >
      Ana (Luta 4) golpeia Bruno. Em vez de confiar na Defesa de Combate 9, ele se esquiva com Agilidade
      3 e se joga no chão. Se ela ficar 5 ou mais abaixo do resultado dele, ele não recebe Fadiga.
