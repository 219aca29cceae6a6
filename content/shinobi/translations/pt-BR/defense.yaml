translations:
  - {en: Defenses, pt-BR: Defesas}
  - {en: Dodge, pt-BR: Esquivar}
  - {en: Get out of the way., pt-BR: Saia da frente.}
  - {en: you have already chosen a defense, pt-BR: você já escolheu uma defesa}
  - en: >
      Each attack allows one defense, declared before the roll. There is no limit on defenses in a
      round.
    pt-BR: >
      Cada ataque admite uma defesa, declarada antes da rolagem. Não há limite de defesas por rodada.
  - {en: Block, pt-BR: Bloquear, also: [bloqueio]}
  - en: Stop a blow with your weapon or your arm.
    pt-BR: Detenha um golpe com a arma ou com o braço.
  - {en: only a melee attack can be blocked, pt-BR: só é possível bloquear um ataque corporal}
  - en: Blocking is an opposed test, and needs no weapon.
    pt-BR: Bloquear é um teste resistido e não exige arma.
  - {en: Deflect Projectile, pt-BR: Rebater Projétil, also: [Rebater]}
  - en: Knock an arrow or a thrown blade aside.
    pt-BR: Desvie uma flecha ou uma lâmina arremessada.
  - {en: only a projectile can be deflected, pt-BR: só é possível rebater um projétil}
  - en: Deflecting is an opposed test, and needs no weapon. A technique is not a projectile.
    pt-BR: Rebater é um teste resistido e não exige arma. Uma técnica não é um projétil.
  - {en: Foresee, pt-BR: Prever, also: [Previsão, Manobra de Previsão]}
  - en: Foresee opposes with Read Movement, and spends an action of this round
    pt-BR: Prever resiste com Ler Movimento e gasta uma ação da rodada
  - en: >
      Ana attacks with Close Combat 6. Bruno has Read Movement 4, and spends his partial action to
      Foresee.
    pt-BR: >
      Ana ataca com Combate Corporal 6. Bruno tem Ler Movimento 4 e gasta sua ação parcial para
      Prever.
  - en: Slip the blow, meet it, or see it coming.
    pt-BR: Escape do golpe, enfrente-o ou veja-o chegar.
  - {en: undefended, pt-BR: sem defesa}
  - en: you have chosen no other defense against it
    pt-BR: você não escolheu outra defesa contra ele
  - {en: Opposing an Attack, pt-BR: Resistir a um Ataque}
  - en: turn the attack into an Opposed Test against {skill}
    pt-BR: transforme o ataque em um Teste Resistido contra {skill}
  - en: Add your Evasion to the attack's difficulty.
    pt-BR: Some sua Esquiva à dificuldade do ataque.
  - en: Read an attack as it forms, and be elsewhere when it arrives.
    pt-BR: Leia o ataque enquanto ele se forma, e esteja em outro lugar quando ele chegar.
  - en: >
      Foreseeing is an opposed test. It spends the smallest action that you have left in this round,
      whether or not it works.
    pt-BR: Prever é um teste resistido. Gasta a menor ação que lhe resta na rodada, dê certo ou não.
