translations:
  - {en: Characters and creatures, pt-BR: Personagens e criaturas}
  - {en: peasant, pt-BR: camponês}
  - en: Has never been in a real fight, and would like to leave this one.
    pt-BR: Nunca esteve em uma luta de verdade, e gostaria de sair desta.
  - {en: soldier, pt-BR: soldado}
  - en: Sword, shield and a season of drill.
    pt-BR: Espada, escudo e uma temporada de treino.
  - {en: sword, pt-BR: espada}
  - {en: shield, pt-BR: escudo}
  - {en: leather, pt-BR: couro}
  - {en: spearman, pt-BR: lanceiro}
  - en: Meets a charge with the point.
    pt-BR: Recebe a investida na ponta da lança.
  - {en: raider, pt-BR: saqueador}
  - en: Runs in, and swings with both hands.
    pt-BR: Chega correndo e golpeia com as duas mãos.
  - {en: axe, pt-BR: machado}
  - {en: jack, pt-BR: gibão}
  - {en: duelist, pt-BR: duelista}
  - en: Trusts to speed, and to a blade in each hand.
    pt-BR: Confia na rapidez e em uma lâmina em cada mão.
  - {en: archer, pt-BR: arqueiro}
  - en: Deadly at a distance, and lightly armed for anything closer.
    pt-BR: Mortal de longe, e mal armado para o que chegar perto.
  - {en: bow, pt-BR: arco}
  - {en: crossbowman, pt-BR: besteiro}
  - en: Slow to shoot, but a bolt can find the gap in any armor.
    pt-BR: Demora a atirar, mas um virote acha a brecha de qualquer armadura.
  - {en: crossbow, pt-BR: besta}
  - {en: knight, pt-BR: cavaleiro}
  - en: Fights from a warhorse, with one hand for the lance and one for the reins.
    pt-BR: Luta sobre um cavalo de guerra, com uma mão na lança e a outra nas rédeas.
  - {en: horse, pt-BR: cavalo}
  - en: A riding horse. It takes a test to make it obey in a fight.
    pt-BR: Um cavalo de sela. Em combate, só obedece com um teste.
  - {en: warhorse, pt-BR: cavalo de guerra}
  - en: Goes where it is told, and kicks whoever it finds there.
    pt-BR: Vai aonde mandam, e escoiceia quem encontrar por lá.
  - {en: wolf, pt-BR: lobo}
  - en: Pulls its prey down, then bites.
    pt-BR: Derruba a presa e depois morde.
  - {en: giant eagle, pt-BR: águia gigante}
  - en: Stoops from above, and climbs out of reach again.
    pt-BR: Mergulha do alto e torna a subir para fora de alcance.
  - {en: talons, pt-BR: garras}
  - {en: bear, pt-BR: urso}
  - en: Its size turns light blows, and adds weight to its own.
    pt-BR: O porte apara os golpes leves e dá peso aos dele.
  - {en: hide, pt-BR: pele}
  - {en: mammoth, pt-BR: mamute}
  - en: Most blows do not get through to it at all.
    pt-BR: A maioria dos golpes nem chega a machucá-lo.
  - en: These are samples, made up for this pack. A stat that is not listed has its default.
    pt-BR: São exemplos, criados para este pacote. A característica que não aparece tem o valor padrão.
