translations:
  - {en: Tactics, pt-BR: Táticas}
  - en: >
      What a combatant does when nobody plays it. It takes the first habit on its list that is legal and
      wanted, again and again, until none is. These are samples, and bind no player. A sheet names
      Fighter, Marksman, Cautious, Beast or Skittish; the other lists are parts of those.
    pt-BR: >
      O que um combatente faz quando ninguém joga com ele. Ele segue o primeiro hábito da lista que seja
      permitido e convenha, de novo e de novo, até não sobrar nenhum. São exemplos, e não obrigam nenhum
      jogador. A ficha indica Lutador, Atirador, Cauteloso, Fera ou Arisco; as outras listas são partes
      dessas.
  - {en: fighter, pt-BR: lutador}
  - {en: earshot, pt-BR: alcance da voz}
  - en: >
      Closes with the nearest enemy and makes the attack that suits its weapon. It runs away only when
      it has nothing to fight with, or when the fight is going nowhere. With an action to spare, it
      gives orders if it leads, and calls on a routed enemy to yield.
    pt-BR: >
      Avança sobre o inimigo mais próximo e faz o Ataque que convém à sua arma. Só foge quando não tem
      com que lutar, ou quando a luta não leva a nada. Com uma ação de sobra, dá ordens se lidera, e
      intima o inimigo em debandada a se render.
  - en: >
      Go through Reacting, Recovering, Arming, Advancing, Searching and Attacking, in that order.

      Then make a Short Speech if you Lead and have allies, or if every enemy is running away and one is
      within {earshot} m. Last, go through Regrouping.
    pt-BR: >
      Siga Reagir, Recompor-se, Armar-se, Avançar, Vasculhar e Atacar, nessa ordem.

      Depois faça uma Fala Curta se a sua Intenção é Liderar e você tem aliados, ou se todos os inimigos
      estão fugindo e há um a até {earshot} m. Por último, siga Reorganizar-se.
  - {en: marksman, pt-BR: atirador}
  - {en: too close, pt-BR: perto demais}
  - en: A fighter who backs away from an enemy that comes close, when it has an action to spare.
    pt-BR: Um lutador que recua do inimigo que se aproxima, quando lhe sobra uma ação.
  - en: >
      Once your primary action is spent, if your best weapon is a ranged one and your quarry is within
      {too_close} m, Move straight away from the nearest enemy. Otherwise act as a Fighter.
    pt-BR: >
      Gasta a Ação Primária, se a sua melhor arma é de Pontaria e a presa está a até {too_close} m, faça
      um Movimento para longe do inimigo mais próximo. No mais, aja como um Lutador.
  - {en: cautious, pt-BR: cauteloso}
  - en: >
      A fighter who lets the enemy come, and runs once it is wounded. It would rather be knocked out
      than take a wound.
    pt-BR: >
      Um lutador que deixa o inimigo vir e foge assim que sofre uma Lesão. Prefere ser nocauteado a
      aceitar uma.
  - en: >
      Adapt to Flee once you have a wound, or can take no more injuries, unless every enemy is running
      away.

      If you have lost health, Catch Breath when you are not fleeing and every enemy is at least
      {safe_distance} m away. Or Raise Guard, with the weapon that you know best, when your quarry is
      within striking distance and means to Kill.

      Otherwise act as a Fighter. Always take the fewest wounds that you may.
    pt-BR: >
      Use Adaptação para Fugir assim que tiver uma Lesão ou não puder aceitar mais Ferimentos, a menos
      que todos os inimigos estejam fugindo.

      Se perdeu Saúde, use Recuperar o Fôlego quando não estiver fugindo e todos os inimigos estiverem a
      pelo menos {safe_distance} m. Ou use Levantar a Guarda, com a arma que mais domina, quando a presa
      estiver à distância de ataque e quiser Matar.

      No mais, aja como um Lutador. Aceite sempre o mínimo possível de Lesões.
  - {en: beast, pt-BR: fera}
  - {en: climb, pt-BR: subida}
  - en: >
      Pulls its prey down and goes for the throat, or strikes from the air and climbs away. It takes up
      no weapon, and runs once it is wounded.
    pt-BR: >
      Derruba a presa e vai à garganta, ou ataca do ar e torna a subir. Não equipa armas, e foge assim
      que sofre uma Lesão.
  - en: >
      Adapt to Flee once you have a wound, unless you are ridden or every enemy is running away. If you
      can fly and are not fleeing, climb to {climb} m after you attack.

      Strangle your quarry if you can. If it is standing within reach of your Grabbing weapon, and you
      have both actions, Knock it Down.

      Then go through Reacting, Recovering, Advancing, Attacking and Regrouping.
    pt-BR: >
      Use Adaptação para Fugir assim que tiver uma Lesão, a menos que leve um cavaleiro ou que todos os
      inimigos estejam fugindo. Se puder voar e não estiver fugindo, suba a {climb} m depois de atacar.

      Estrangule a presa, se puder. Se ela estiver de pé ao alcance da sua arma com Agarrar, e você
      tiver as duas ações, use Derrubar.

      Depois siga Reagir, Recompor-se, Avançar, Atacar e Reorganizar-se.
  - {en: skittish, pt-BR: arisco}
  - en: A beast that bolts unless someone is riding it.
    pt-BR: Uma fera que dispara em fuga se ninguém a monta.
  - en: >
      Use Quick Adaptation to Flee, unless you are ridden or every enemy is running away. Otherwise act
      as a Beast.
    pt-BR: >
      Use Adaptação Rápida para Fugir, a menos que leve um cavaleiro ou que todos os inimigos estejam
      fugindo. No mais, aja como uma Fera.
  - {en: reacting, pt-BR: reagir}
  - {en: worth a dodge, pt-BR: ganho que vale uma esquiva}
  - {en: worth a block, pt-BR: ganho que vale um Bloqueio}
  - {en: safe roll, pt-BR: rolagem segura}
  - en: A defense that costs a fatigue has to be worth it.
    pt-BR: Uma defesa que custa Fadiga tem de valer a pena.
  - {en: recovering, pt-BR: recompor-se}
  - en: Get out of a hold, off the ground, out of a net and out of the water.
    pt-BR: Sair do agarrão, do chão, da rede e da água.
  - en: >
      Break Free if you are held, and stand if you are prone. If you have somewhere to go, Disentangle
      yourself, or Swim for the surface and the shore.
    pt-BR: >
      Use Libertar se estiver agarrado, e levante-se se estiver derrubado. Se tiver aonde ir, use
      Desenredar, ou nade para a superfície e a margem.
  - {en: arming, pt-BR: armar-se}
  - en: Get the best weapon in hand and loaded, making room for it if need be.
    pt-BR: Ter a melhor arma equipada e municiada, abrindo espaço para ela se preciso.
  - {en: advancing, pt-BR: avançar}
  - en: Go as far as needed by the fastest means, whether toward the enemy or away.
    pt-BR: Ir até onde for preciso pelo meio mais rápido, rumo ao inimigo ou para longe dele.
  - en: >
      If you are mounted, Ride toward your goal. Dismount if you have no hand for the reins, or your
      mount cannot move.

      If you can fly, Fly toward it, unless you have attacked in this round and are not fleeing.

      On foot, Run if it is beyond your MOV and you have your primary action. Otherwise Move, if you
      have not yet moved.
    pt-BR: >
      Se estiver montado, cavalgue rumo ao objetivo. Desmonte se não tiver mão para as rédeas ou se a
      montaria não puder andar.

      Se puder voar, voe até ele, a menos que já tenha atacado nesta rodada e não esteja fugindo.

      A pé, faça uma Corrida se ele estiver além do seu MOV e você tiver a Ação Primária. Caso
      contrário, faça um Movimento, se ainda não se deslocou.
  - en: Step to one side for a new angle, and look for a hidden enemy.
    pt-BR: Dar um passo para o lado, em busca de um novo ângulo, e procurar um inimigo escondido.
  - {en: attacking, pt-BR: atacar}
  - en: Use a special attack when the weapon is made for it, and otherwise the best that is left.
    pt-BR: Usar um Ataque especial quando a arma é feita para ele e, se não, o melhor que restar.
  - {en: regrouping, pt-BR: reorganizar-se}
  - en: What to do with an action to spare, and at the end of a turn.
    pt-BR: O que fazer com uma ação de sobra, e no fim do turno.
  - {en: likely roll, pt-BR: rolagem provável}
  - {en: per die, pt-BR: por dado}
  - {en: best face, pt-BR: maior face}
  - {en: luck, pt-BR: sorte}
  - en: >
      A rough guess at a test: {per_die} for each test die that your wounds leave you, rounded down,
      plus your specialty and any luck. It is never more than {best_face} a die. FFF and your load
      penalty then come off.
    pt-BR: >
      Uma estimativa do teste: {per_die} por dado de teste que as Lesões lhe deixam, arredondado para
      baixo, mais a especialidade e a sorte. Nunca passa de {best_face} por dado. Depois descontam-se o
      FFF e a penalidade de peso.
  - {en: likely degrees, pt-BR: graus prováveis}
  - {en: per training, pt-BR: por Treinamento}
  - en: >
      A rough guess at an attack: your likely roll, less {per_training} for each level of Training,
      against the target's combat defense with the range or its Defensive.
    pt-BR: >
      Uma estimativa do Ataque: a sua rolagem provável, menos {per_training} por nível de Treinamento,
      contra a Defesa de Combate do alvo, com a distância ou o Defensivo dele.
  - {en: lucky, pt-BR: com sorte}
  - {en: able to hurt, pt-BR: capaz de ferir}
  - en: >
      Your best weapon is likely to hit, and to get past the armor. A lucky roll is {lucky} higher than
      a likely one.
    pt-BR: >
      É provável que a sua melhor arma acerte e passe pela armadura. Uma rolagem de sorte fica {lucky}
      acima da provável.
  - {en: fewest dice, pt-BR: mínimo de dados}
  - {en: likely to land a Counter-Attack, pt-BR: com chance de acertar um Contra-Ataque}
  - en: >
      You would keep at least {fewest_dice} dice, after your wounds, the maneuver's penalty, and one
      more if the enemy is running or in flight, or you have a Defensive item to stay behind.
    pt-BR: >
      Você manteria pelo menos {fewest_dice} dados, descontadas as Lesões, a penalidade da manobra e mais
      um se o inimigo corre ou está em pleno voo, ou se você tem um item Defensivo que o proteja.
  - {en: awkward, pt-BR: estorvo}
  - {en: worth of a weapon, pt-BR: valor de uma arma}
  - en: >
      A weapon's damage, less {awkward} if it is stuck or lacks the mount that it needs. Any other that
      is already in hand is worth {in_hand} more, unless it is a shield or a part of your body.
    pt-BR: >
      O dano da arma, menos {awkward} se ela está presa ou sem a montaria de que precisa. Qualquer outra
      já equipada vale {in_hand} a mais, a menos que seja um escudo ou parte do corpo.
  - {en: best weapon, pt-BR: melhor arma}
  - en: >
      Of the weapons that you can fight with, the one that is worth the most. It must be unbroken, at
      hand and not too bulky. It must have any ammunition that it needs and, if it is stuck, come free
      on a lucky roll.
    pt-BR: >
      Das armas com que você pode lutar, a de maior valor. Ela não pode estar quebrada nem ter Volume
      demais, e deve estar à mão. Precisa ter a munição que exige e, se estiver presa, soltar-se com uma
      rolagem de sorte.
  - {en: best grip, pt-BR: melhor empunhadura}
  - {en: striking distance, pt-BR: distância de ataque}
  - {en: close range, pt-BR: queima-roupa}
  - en: >
      The reach or the longest range of your best weapon. A shot that could not hurt from here, even
      with luck, is taken from {close_range} m.
    pt-BR: >
      O alcance, ou o alcance máximo, da sua melhor arma. Um tiro que daqui não feriria nem com sorte é
      dado a {close_range} m.
  - {en: top speed, pt-BR: velocidade máxima}
  - {en: on the run, pt-BR: em fuga}
  - {en: able to get at, pt-BR: capaz de chegar a}
  - en: >
      You can get at anyone within striking distance. Beyond it, only a flier goes after someone in the
      air. Someone who is running away is chased only if slower than you, and likely to be hurt by a
      roll that is {on_the_run} lower than usual.
    pt-BR: >
      Você chega a qualquer um que esteja à distância de ataque. Além dela, só um voador vai atrás de
      quem está no ar. Quem foge só é perseguido se for mais lento que você e se for provável feri-lo
      com uma rolagem {on_the_run} abaixo do normal.
  - {en: quarry, pt-BR: presa}
  - en: The nearest enemy that you have noticed and can get at. A rider is attacked before its mount.
    pt-BR: >
      O inimigo mais próximo que você notou e ao qual consegue chegar. O cavaleiro é atacado antes da
      montaria.
  - {en: in position, pt-BR: em posição}
  - {en: searching, pt-BR: vasculhar}
  - {en: goal, pt-BR: objetivo}
  - {en: beside, pt-BR: ao lado}
  - {en: without hope of winning, pt-BR: sem esperança de vencer}
  - en: >
      An enemy is still fighting, and either you have no weapon to use or pick up, or the fight is
      deadlocked. It is deadlocked when your quarry is within striking distance, but you could hurt no
      enemy even with luck, and none is likely to hurt you.
    pt-BR: >
      Ainda há um inimigo lutando, e você não tem arma para usar ou pegar, ou a luta chegou a um
      impasse. Há impasse quando a presa está à distância de ataque, mas você não feriria nenhum inimigo
      nem com sorte, e é improvável que algum fira você.
  - {en: moves, pt-BR: Movimentos}
  - {en: best Intention, pt-BR: melhor Intenção}
  - en: >
      Keep your Intention if you are fleeing, ridden or guarding a ward. Otherwise take the first of
      these that fits.

      Flee, if you have no hope of winning.

      Kill, if your goal is more than {moves} Moves away and your Intention allows no Run, or if you lie
      in wait for nobody.

      Focus, if you need to Search, unless you mean to Restrain or Lead.

      The one that you have, if it allows attacks, is Restrain, or is Lead and you have allies. Failing
      that, Defend.
    pt-BR: >
      Mantenha a Intenção se estiver fugindo, levando um cavaleiro ou guardando um protegido. Caso
      contrário, adote a primeira destas que servir.

      Fugir, se não há esperança de vencer.

      Matar, se o objetivo está a mais de {moves} Movimentos e a sua Intenção não permite Corrida, ou se
      você está de tocaia sem ter presa.

      Focar, se você precisa Procurar, a menos que queira Conter ou Liderar.

      A que você já tem, se ela permite Ataques, se é Conter, ou se é Liderar e você tem aliados. Se
      nada servir, Defender.
  - {en: useful range, pt-BR: alcance útil}
  - {en: place to rearm, pt-BR: lugar onde se rearmar}
  - {en: place to strike, pt-BR: lugar de onde atacar}
  - {en: place, pt-BR: lugar}
  - en: >
      Counter-Attack with your best weapon when you are the target, or the enemy is on the move, if you
      are likely to land it. Protect your ward.

      If you can take a fatigue, use Evasive Maneuvers or Dodge when your likely roll is at least
      {worth_a_dodge} above your combat defense. For Evasive Maneuvers it must also reach {safe_roll}.
      Failing that, Block a close attack if it gives you back at least {worth_a_block} Defensive.

      If you are prone, Spring Up when your likely roll reaches {safe_roll}.
    pt-BR: >
      Faça um Contra-Ataque com a sua melhor arma quando você for o alvo, ou quando o inimigo estiver se
      deslocando, se for provável acertar. Use Proteger pelo seu protegido.

      Se puder aceitar uma Fadiga, use Manobras Evasivas ou Esquivar quando a rolagem provável superar a
      sua Defesa de Combate em pelo menos {worth_a_dodge}. Para Manobras Evasivas, ela também precisa
      chegar a {safe_roll}. Se não der, use Bloqueio contra um ataque corpo a corpo, caso ele devolva
      pelo menos {worth_a_block} de Defensivo.

      Se estiver derrubado, use Levantar de um Salto quando a rolagem provável chegar a {safe_roll}.
  - en: >
      Drop a stuck weapon unless it is your best, and Quick Draw your best weapon if you can.

      Unless you are fleeing, get your best weapon ready: Draw it, swap it for what you hold with a
      Double Draw, or stow something to make room. With nothing better than fists, Pick Up the nearest.

      Pull free a Slippery weapon that you hold. Unless you are fleeing, Reload or draw an arrow.
    pt-BR: >
      Largue uma arma presa, a menos que seja a sua melhor, e equipe a melhor com um Saque Rápido, se
      puder.

      Se não estiver fugindo, apronte a melhor arma: saque-a, troque-a pelo que empunha com um Saque
      Duplo, ou guarde algo para abrir espaço. Sem nada melhor que os punhos, pegue do chão a mais
      próxima.

      Solte a arma Escorregadia presa que você empunha. Se não estiver fugindo, recarregue ou saque uma
      flecha.
  - en: >
      Do this when every enemy is hidden from you, and you are on foot with a weapon that is no part of
      your body. If you could Search afterwards, Move one metre aside, or to another zone. Then Search.
    pt-BR: >
      Faça isto quando todos os inimigos estiverem escondidos de você, e você estiver a pé com uma arma
      que não seja parte do corpo. Se puder Procurar em seguida, faça um Movimento de um metro para o
      lado, ou para outra zona. Depois use Procurar.
  - en: >
      With both actions left and your weapon ready, first Aim at a quarry that is in range and more than
      its own MOV away. If you mean to Restrain, Knock Down one that is standing within striking
      distance.

      Attack only a quarry that is within striking distance. Make a Short Attack with a Polearm when
      your quarry is inside its reach.

      Make a Precise Attack when both your Piercing and the target's armor are above your weapon's
      damage, and more than one degree is likely.

      Make a Power Attack with Shattering against armor, unless your initiative would give a Quick Attack
      more dice.

      Make a Double Attack with two Fast weapons when your likely roll is over twice the target's combat
      defense, and its armor is below your weapon's damage.

      Otherwise make a Quick, a Light or a Clumsy Attack, the first that is allowed, with your most
      damaging weapon. Never throw a weapon for close combat, or use your fists while you are armed.

      When asked, give up no dice that you may keep. Give up one degree if you have one to spare, and more
      only if you must.
    pt-BR: >
      Com as duas ações e a arma pronta, primeiro use Mirar contra uma presa ao alcance do tiro que
      esteja mais longe que o MOV dela. Se a sua Intenção é Conter, use Derrubar contra a que estiver de
      pé à distância de ataque.

      Só ataque a presa que estiver à distância de ataque. Faça um Ataque Curto com uma arma de Haste
      quando a presa estiver aquém do alcance dela.

      Faça um Ataque Preciso quando o seu Penetrante e a armadura do alvo superarem o dano da sua arma,
      e for provável obter mais de um grau.

      Faça um Ataque Poderoso com Estilhaçar contra armadura, a não ser que a sua iniciativa dê mais dados
      a um Ataque Rápido.

      Faça um Ataque Duplo com duas armas Velozes quando a rolagem provável passar do dobro da Defesa de
      Combate do alvo, e a armadura dele for menor que o dano da sua arma.

      Nos demais casos, faça um Ataque Rápido, Leve ou Desajeitado, o primeiro que for permitido, com a
      arma de maior dano. Nunca arremesse uma arma corpo a corpo, nem use os punhos enquanto estiver
      armado.

      Quando puder escolher, não sacrifique dados. Sacrifique um grau se houver um de sobra, e
      mais só se for obrigado.
  - en: >
      Deflect if a Defensive item of yours has attacked. With no quarry, Catch Breath if you have lost
      health and every enemy is running away, or Raise Guard if they are not.

      If you are armed, have not attacked and are not fleeing, Prepare a Counter-Attack when you are
      likely to land it on an enemy who is staying. Get Away if you are fleeing and
      {intentions.flee.safe_distance} m from every enemy. Last, Adapt to your best Intention.
    pt-BR: >
      Use Deflexão se um item Defensivo seu já atacou. Sem presa, use Recuperar o Fôlego se perdeu Saúde
      e todos os inimigos estão fugindo, ou Levantar a Guarda se não estão.

      Se estiver armado, não tiver atacado e não estiver fugindo, prepare um Contra-Ataque quando for
      provável acertá-lo em um inimigo que não está de saída. Use Escapar se estiver fugindo e a
      {intentions.flee.safe_distance} m de todos os inimigos. Por último, use Adaptação para a melhor
      Intenção.
  - {en: punch, pt-BR: dano com o projétil}
  - {en: gets through, pt-BR: passa pela armadura}
  - {en: hurts with, pt-BR: fere com}
  - {en: would use, pt-BR: usaria}
  - {en: needs a weapon, pt-BR: precisa de uma arma}
  - {en: has struck, pt-BR: já golpeou}
  - {en: can use, pt-BR: pode usar}
  - {en: is whole weapon, pt-BR: é uma arma inteira}
  - {en: can load, pt-BR: pode municiar}
  - {en: could free, pt-BR: conseguiria soltar}
  - {en: has ready, pt-BR: tem pronta}
  - {en: is armed, pt-BR: está armado}
  - {en: stray weapon, pt-BR: arma mais próxima no chão}
  - {en: is leaving, pt-BR: está de saída}
  - {en: holds the field, pt-BR: domina o campo}
  - {en: could strike, pt-BR: poderia golpear}
  - {en: is searching, pt-BR: está procurando}
  - {en: is guarding, pt-BR: está guardando alguém}
  - {en: level with me, pt-BR: mesmo lugar na sua altura}
  - {en: retreat, pt-BR: ponto de recuo}
  - en: >
      Where you want to be. If you flee, it is far from the nearest enemy. If you have nothing better
      than fists, it is at the nearest weapon on the ground. With your quarry within striking distance,
      it is where you stand. Otherwise it is within {beside} m of your ward, if you Guard one, or else
      within striking distance of your quarry.
    pt-BR: >
      Onde você quer estar. Se está fugindo, é longe do inimigo mais próximo. Se não tem nada melhor que
      os punhos, é junto da arma mais próxima no chão. Com a presa à distância de ataque, é onde você já
      está. Nos demais casos, é a até {beside} m do protegido, se você guarda um, ou então à distância
      de ataque da presa.
  - {en: heading, pt-BR: rumo}
  - {en: is deadlocked, pt-BR: está em um impasse}
  - {en: must close in, pt-BR: precisa se aproximar}
  - {en: intention is of use, pt-BR: a Intenção tem serventia}
