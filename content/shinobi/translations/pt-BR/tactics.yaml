translations:
  - en: How combatants behave when nobody plays them.
    pt-BR: Como os combatentes agem quando ninguém os controla.
  - {en: nearest enemy, pt-BR: inimigo mais próximo}
  - {en: Ninja, pt-BR: Ninja}
  - {en: Tactics for the narrator, pt-BR: Táticas para o narrador}
  - en: Close in, and attack and defend with your best skill.
    pt-BR: Aproxime-se, e ataque e defenda com sua melhor habilidade.
  - {en: fighting distance, pt-BR: distância de luta}
  - en: |
      Against an attack: {foresee} if Read Movement is higher than both Evasion and Close Combat, and you have a partial or a move action left. {block} or {deflect_projectile} if Close Combat is higher than Evasion. Otherwise {dodge}.
      In your turn: if your hands are empty, draw your most damaging weapon. If you carry none, pick one up.
      Make a {melee_attack} if Close Combat is at least as high as Ranged Combat. Otherwise shoot your most damaging Missile weapon, or failing that fight in melee.
      If the nearest enemy is out of reach, {move} until it is within the longest reach that you have in hand.
    pt-BR: |
      Contra um ataque: use {foresee} se Ler Movimento superar tanto a Esquiva quanto o Combate Corporal, e ainda lhe restar uma ação parcial ou de movimento. Use {block} ou {deflect_projectile} se o Combate Corporal superar a Esquiva. Senão, use {dodge}.
      No seu turno: de mãos vazias, saque sua arma de maior dano. Se não carregar nenhuma, apanhe uma.
      Faça um {melee_attack} se o Combate Corporal for igual ou maior que o Combate à Distância. Senão, use sua arma De Disparo de maior dano ou, na falta dela, lute corpo a corpo.
      Se o inimigo mais próximo estiver fora de alcance, use {move} até tê-lo dentro do maior alcance que você tem em mãos.
