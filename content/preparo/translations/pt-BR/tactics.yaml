translations:
  - {en: Tactics, pt-BR: Táticas}
  - en: What a combatant does when nobody plays it. This is advice, and no part of the rules.
    pt-BR: O que um combatente faz quando ninguém o controla. São conselhos, e não parte das regras.
  - {en: gap, pt-BR: distância a vencer}
  - {en: approach, pt-BR: aproximação}
  - {en: metres, pt-BR: metros}
  - {en: highest face, pt-BR: face mais alta}
  - {en: worth a test, pt-BR: vale o teste}
  - {en: attack total, pt-BR: total do ataque}
  - {en: "{attack_total} is worth a test", pt-BR: "{attack_total} vale o teste"}
  - {en: fighter, pt-BR: lutador}
  - {en: badly hurt, pt-BR: muito ferido}
  - {en: low readiness, pt-BR: Preparo baixo}
  - en: At each choice, do the first of these that you can.
    pt-BR: A cada escolha, faça a primeira destas coisas que puder.
  - en: |
      Against an attack: {counter_attack} with your best weapon, but do not throw it. {evade} a strike if you are down to {badly_hurt} of your hit points.
      If the attack is worth a test, {parry} when an ability pays for it, or else {dodge}. {protect} an ally if your hit points and Armor exceed the ally's by more than the attack's total. Failing that, {parry} what is worth a test.
      In your turn: if your hands are empty, take up the most damaging weapon. Shoot your most damaging ranged weapon, or reload if an enemy is in reach. {strike} with your best weapon.
      If no enemy is in reach, close with the nearest, and {run} if one {move} is not enough. Last, {prepare} if your Readiness is below {low_readiness}.
    pt-BR: |
      Contra um ataque: use {counter_attack} com sua melhor arma, sem arremessá-la. Use {evade} contra um golpe se lhe restar {badly_hurt} dos Pontos de Vida ou menos.
      Se o ataque vale o teste, use {parry} quando uma habilidade pagar por isso; senão, {dodge}. Use {protect} se seus Pontos de Vida e sua Armadura superarem os do aliado por mais que o total do ataque. Em último caso, use {parry} contra o que vale o teste.
      No seu turno: de mãos vazias, pegue a arma de maior dano. Dispare sua arma de disparo de maior dano, ou recarregue se houver inimigo ao alcance. Use {strike} com sua melhor arma.
      Sem inimigo ao alcance, vá até o mais próximo, usando {run} se {move} não bastar. Por fim, use {prepare} se seu Preparo for menor que {low_readiness}.
