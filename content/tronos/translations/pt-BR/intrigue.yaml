translations:
  - {en: Intrigue maneuvers, pt-BR: Manobras de Intriga}
  - {en: effects of words, pt-BR: efeitos das palavras}
  - {en: gives up the fight, pt-BR: desiste da luta}
  - {en: turns to flee, pt-BR: põe-se em fuga}
  - {en: is frustrated, pt-BR: fica frustrado}
  - {en: troop, pt-BR: tropa}
  - en: A body of soldiers in an epic battle.
    pt-BR: Um corpo de soldados em um confronto épico.
  - {en: battle complexity, pt-BR: complexidade da batalha}
  - en: How hard the field is to command, given the ground and the enemy. The narrator decides.
    pt-BR: A dificuldade de comandar o campo, dados o terreno e o inimigo. O narrador decide.
  - {en: rerolls per degree, pt-BR: novas rolagens por grau}
  - {en: Coordinate the Battlefield, pt-BR: Coordenar Campo de Batalha}
  - en: >
      When you give an order with an intrigue maneuver and your Intention is Lead, each ally who follows
      it has +{rerolls_per_degree}R1 on every test, for each degree of your initiative against the
      battle's complexity. A troop heeds only a Complex Speech.
    pt-BR: >
      Quando você dá uma ordem com uma manobra de Intriga e a sua Intenção é Liderar, cada aliado que a
      segue tem +{rerolls_per_degree}R1 em todo teste, por Grau de Sucesso da sua Iniciativa contra a
      complexidade da batalha. Uma tropa só atende a uma Fala Complexa.
  - en: Are the words meant to direct your allies?
    pt-BR: As palavras servem para comandar os seus aliados?
  - en: Do you follow {bearer}'s orders?
    pt-BR: Você segue as ordens de {bearer}?
  - {en: coordinated, pt-BR: coordenado}
  - {en: Speaking, pt-BR: Falar}
  - {en: swayed enemy, pt-BR: inimigo persuadido}
  - en: Which enemy, if any, is swayed by these words?
    pt-BR: Estas palavras persuadem algum inimigo? Qual?
  - {en: effect of words, pt-BR: efeito das palavras}
  - en: What do the words do to {swayed}?
    pt-BR: Que efeito as palavras têm em {swayed}?
  - en: >
      The narrator says whether your words sway an enemy. One who is swayed gives up the fight, changes
      Intention to Flee, or takes {frustration} frustration, as the narrator chooses.
    pt-BR: >
      O narrador diz se as suas palavras persuadem um inimigo. Quem é persuadido desiste da luta, muda a
      Intenção para Fugir ou recebe {frustration} de Frustração, à escolha do narrador.
  - {en: Complex Speech, pt-BR: Fala Complexa}
  - en: Make a threat, an offer or an argument that reaches beyond the scene.
    pt-BR: Faça uma ameaça, uma oferta ou um argumento que vá além da cena.
  - {en: Short Speech, pt-BR: Fala Curta}
  - en: Say one sentence about what is in front of you, such as where an enemy is hiding.
    pt-BR: Diga uma frase sobre o que está à sua frente, como onde um inimigo se esconde.
  - {en: lurkers, pt-BR: inimigos à espreita}
  - {en: enemy pointed out, pt-BR: inimigo apontado}
  - en: Whom do you point out?
    pt-BR: Quem você aponta?
  - {en: ally, pt-BR: aliado}
  - {en: Exclaim, pt-BR: Exclamação, also: [Exclamar]}
  - en: Shout a word or two.
    pt-BR: Grite uma ou duas palavras.
  - {en: your words may sway an enemy, pt-BR: "ao falar, você pode persuadir um inimigo"}
  - en: >
      The rules of intrigue, survival and mass battle are outside these. Where a rule points at them,
      the narrator decides. Words usually sway nobody.
    pt-BR: >
      As regras de intriga, de sobrevivência e de confronto épico ficam fora destas. Quando uma regra
      remete a elas, o narrador decide. Em geral, as palavras não persuadem ninguém.
  - {en: Pointing Out, pt-BR: Apontar}
  - {en: you may point out a hidden enemy, pt-BR: você pode apontar um inimigo escondido}
  - en: Choose one hidden enemy whom you have noticed. All your allies then notice it too.
    pt-BR: >
      Escolha um inimigo escondido que você tenha notado. Todos os seus aliados passam a notá-lo também.
  - {en: commands, pt-BR: dá ordens}
  - {en: follows orders, pt-BR: segue as ordens}
  - en: >
      Each ally who follows you has all of the re-rolls, on every test until your next turn. New orders
      replace old ones. A command to your mount directs nobody else.
    pt-BR: >
      Cada aliado que segue você tem todas as novas rolagens, em todos os testes, até o seu próximo
      turno. Ordens novas substituem as antigas. Um comando à sua montaria não orienta mais ninguém.
  - en: You are following a leader's orders.
    pt-BR: Você está seguindo as ordens de um líder.
