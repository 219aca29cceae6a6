translations:
  - {en: Tactics, pt-BR: Táticas}
  - en: What a combatant does when nobody plays it. This is advice, and no part of the rules.
    pt-BR: O que um combatente faz quando ninguém o controla. São conselhos, e não parte das regras.
  - {en: gap, pt-BR: distância a vencer}
  - {en: approach, pt-BR: aproximação}
  - {en: attack dice, pt-BR: dados do ataque}
  - {en: fighter, pt-BR: lutador}
  - {en: stunt dice, pt-BR: dados da Façanha}
  - en: At each choice, do the first of these that you can.
    pt-BR: A cada escolha, faça a primeira destas coisas que puder.
  - en: |
      Against an attack: make a {defensive_stunt} if you have a fighting style.
      In your turn: if no enemy is within reach, {ride} or {move} toward the nearest. {attack} with the weapon and the target that give the most dice.
      If that leaves no dice, attack with a stunt, taking the narrator to award {stunt_dice} bonus dice. Unless you are Exalted, do so only if it gives you a die to roll.
      If you are still too far away, {sprint}. Otherwise {grab} someone who is not yet held, with the same stunt. When all else fails, {unnerve}.
    pt-BR: |
      Contra um ataque: faça uma {defensive_stunt}, se tiver um Estilo de Luta.
      No seu turno: sem inimigo ao alcance, use {ride} ou {move} na direção do mais próximo. Use {attack} com a arma e o alvo que derem mais dados.
      Se não sobrar nenhum dado, ataque com uma Façanha, supondo que o Mestre conceda {stunt_dice} Dados Bônus. Quem não é Exaltado só faz isso se ficar com algum dado para rolar.
      Se ainda estiver longe, use {sprint}. Senão, tente {grab} quem ainda estiver solto, com a mesma Façanha. Se nada mais servir, tente {unnerve}.
