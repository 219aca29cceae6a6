translations:
  - {en: Attacks, pt-BR: Ataques}
  - en: Every attack is one Offensive Test, and its total is the damage.
    pt-BR: Todo ataque é um único Teste Ofensivo, cujo total é o dano.
  - {en: Attribute, pt-BR: Atributo, also: [ATB]}
  - {en: The attribute that you fight with (ATB)., pt-BR: O atributo com que você luta (ATB).}
  - {en: Power, pt-BR: Poder}
  - {en: The force behind your attacks., pt-BR: A força por trás dos seus ataques.}
  - {en: Skill, pt-BR: Habilidade, also: [HAB]}
  - {en: Your skill at arms (HAB)., pt-BR: Sua perícia com as armas (HAB).}
  - {en: Unique Ability, pt-BR: Habilidade Única}
  - en: A technique of your own, or 0 if you have none.
    pt-BR: Uma técnica só sua, ou 0 se você não tiver nenhuma.
  - {en: Results of the d12, pt-BR: Resultado do d12}
  - {en: multiplier, pt-BR: multiplicador}
  - {en: a fumble, pt-BR: um vacilo}
  - {en: unlikely to hurt, pt-BR: dificilmente fere}
  - {en: likely to hurt, pt-BR: costuma ferir}
  - {en: a telling blow, pt-BR: um golpe em cheio}
  - en: The whole total is halved or doubled, die included, ahead of armor and reaction tests.
    pt-BR: >-
      O total inteiro, com o dado, cai pela metade ou dobra antes da Armadura e dos testes de reação.
  - en: The two middle rows only describe your chances against armor. They change nothing.
    pt-BR: As duas linhas do meio só descrevem suas chances contra a Armadura. Não alteram nada.
  - {en: attack bonus, pt-BR: bônus de ataque}
  - {en: weapon, pt-BR: arma}
  - {en: "{self:possessive} attack bonus with {weapon}", pt-BR: "o bônus de ataque com {weapon}"}
  - en: >-
      Your attack bonus is your Attribute + your Power + your Skill + the damage of any weapon that
      you use.
    pt-BR: Seu bônus de ataque é Atributo + Poder + Habilidade + o dano da arma, se você usar uma.
  - {en: Offensive Test, pt-BR: Teste Ofensivo}
  - en: make an Offensive Test against {target}[ with {weapon}][, as a strike{is_strike}]
    pt-BR: faça um Teste Ofensivo contra {target}[ com {weapon}][, como golpe{is_strike}]
  - {en: attacker, pt-BR: atacante}
  - {en: target, pt-BR: alvo}
  - {en: a strike, pt-BR: um golpe}
  - {en: an attack is declared, pt-BR: um ataque é declarado}
  - {en: whether you use your Unique Ability, pt-BR: se você usa a Habilidade Única}
  - {en: bonus, pt-BR: bônus}
  - {en: die, pt-BR: dado}
  - {en: total, pt-BR: total}
  - {en: "The attack comes to {total}.", pt-BR: "O ataque totaliza {total}."}
  - {en: an attack has been rolled, pt-BR: um ataque foi rolado}
  - {en: Strike, pt-BR: Golpear, also: [golpe]}
  - {en: Attack hand to hand., pt-BR: Ataque de perto.}
  - {en: "strike {target}", pt-BR: "golpeie {target}"}
  - {en: "{weapon} is not for striking", pt-BR: "{weapon} não serve para golpear"}
  - {en: "{target} is out of reach", pt-BR: "{target} está fora de alcance"}
  - {en: Shoot or Throw, pt-BR: Disparar/Arremessar, also: [Disparar, Arremessar]}
  - en: Loose an arrow or a spell, or hurl what you hold.
    pt-BR: Solte uma flecha ou uma magia, ou atire o que tem na mão.
  - {en: "shoot or throw at {target}", pt-BR: "dispare ou arremesse contra {target}"}
  - {en: "{weapon} is not loaded or conjured", pt-BR: "falta recarregar ou conjurar {weapon}"}
  - {en: "{target} is out of range", pt-BR: "{target} está longe demais"}
  - {en: spot aimed at, pt-BR: ponto visado}
  - en: A shot is spent even if it is dodged or evaded. Ammunition is not counted.
    pt-BR: O disparo é gasto mesmo que o alvo se esquive ou se evada. Não se conta munição.
