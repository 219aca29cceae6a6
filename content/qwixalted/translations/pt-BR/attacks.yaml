translations:
  - {en: Attacks, pt-BR: Ataques}
  - en: An attack is one roll, and the target's defenses come off its dice.
    pt-BR: Um ataque é uma só rolagem, e as defesas do alvo saem dos dados dela.
  - {en: attack ability, pt-BR: Habilidade de Ataque}
  - {en: damage, pt-BR: dano, also: [Dano da Arma, weapon damage]}
  - en: Bare hands add no dice and use Melee. A light weapon adds one die, and a heavy one two.
    pt-BR: >-
      As mãos nuas não somam dados e usam Corpo a Corpo. Uma arma leve soma um dado, e uma pesada,
      dois.
  - {en: reach, pt-BR: alcance}
  - {en: Piercing, pt-BR: Penetrante}
  - en: No flesh withstands it. Holy and unholy attacks are of this kind.
    pt-BR: Não há carne que resista. Ataques sagrados e profanos são deste tipo.
  - {en: bare hands, pt-BR: mãos nuas}
  - {en: within reach, pt-BR: ao alcance}
  - {en: target, pt-BR: alvo}
  - {en: weapon, pt-BR: arma}
  - en: "{target} is within {self:possessive} reach"
    pt-BR: "{target} está {self:you=ao seu alcance|ao alcance}"
  - en: >-
      A target is within reach if your weapon has the reach that its range band needs. Bare hands have
      a reach of {bare_hands}.
    pt-BR: >-
      O alvo está ao alcance se sua arma tem o alcance que a faixa dele exige. As mãos nuas têm
      alcance {bare_hands}.
  - {en: keeping a hold, pt-BR: manter o agarrão}
  - {en: "{self} {self:you=keep|keeps} hold of {target}", pt-BR: "{self} ainda segura {target}"}
  - {en: Attack Roll, pt-BR: Rolagem de Ataque}
  - en: make an Attack Roll against {target}[ with {weapon}]
    pt-BR: faça uma Rolagem de Ataque contra {target}[ com {weapon}]
  - {en: attacker, pt-BR: atacante}
  - {en: bonus dice, pt-BR: Dados Bônus}
  - {en: penalties, pt-BR: Penalidades}
  - {en: an attack is declared, pt-BR: um ataque é declarado}
  - {en: defenses, pt-BR: defesas}
  - {en: weapon damage, pt-BR: Dano da Arma, also: [dano]}
  - {en: roll, pt-BR: rolagem}
  - {en: successes given up, pt-BR: sucessos cedidos}
  - {en: "How many successes become aid dice?", pt-BR: "Quantos sucessos viram Dados de Ajuda?"}
  - {en: successes kept, pt-BR: sucessos mantidos}
  - {en: Harmless Attack, pt-BR: Ataque Não Danoso}
  - {en: An attack that is not meant to hurt., pt-BR: Um ataque que não busca ferir.}
  - en: make a Harmless Attack against {target}[ with {weapon}]
    pt-BR: faça um Ataque Não Danoso contra {target}[ com {weapon}]
  - {en: "{target} is out of reach", pt-BR: "{target} está fora de alcance"}
  - {en: attempt, pt-BR: tentativa}
  - {en: Attack, pt-BR: Atacar, also: [ataque]}
  - en: Try to hurt someone, with a weapon or without.
    pt-BR: Tente ferir alguém, com ou sem arma.
  - {en: blow, pt-BR: golpe}
  - en: Drawing a weapon is part of attacking with it.
    pt-BR: Sacar a arma faz parte de atacar com ela.
  - en: The narrator gives any attack its bonus dice, added complications and penalties.
    pt-BR: O Mestre define os Dados Bônus, as Complicações extras e as Penalidades de qualquer ataque.
  - {en: Grab, pt-BR: Agarrar}
  - {en: Seize someone., pt-BR: Segure alguém.}
  - {en: hold, pt-BR: agarrão}
  - en: The chapter names the grab and the trip, and gives them no effects. These are this pack's own.
    pt-BR: O capítulo cita o agarrão e a rasteira, mas não lhes dá efeito. Os efeitos são deste pacote.
  - {en: Trip, pt-BR: Tropeçar, also: [rasteira, derrubar]}
  - {en: Sweep someone's feet., pt-BR: Passe uma rasteira em alguém.}
  - {en: sweep, pt-BR: rasteira}
  - {en: Training Blow, pt-BR: Golpe de Treinamento}
  - {en: Land a touch that does no harm., pt-BR: Acerte um toque que não machuca.}
  - {en: touch, pt-BR: toque}
  - {en: "{actor} scores a touch on {target}.", pt-BR: "{actor} marca um toque em {target}."}
  - {en: Unnerve, pt-BR: Intimidar}
  - {en: Shake someone's resolve., pt-BR: Abale a coragem de alguém.}
  - {en: threat, pt-BR: ameaça}
  - en: The chapter has a Mental Defense and no attack that meets it. This one is a sample.
    pt-BR: >-
      O capítulo tem um Valor de Defesa Mental, mas nenhum ataque que o enfrente. Este é um exemplo.
  - {en: grabbed, pt-BR: agarrado, also: [agarrada]}
  - {en: holder, pt-BR: captor, also: [quem segura]}
  - {en: "grabbed by {holder}", pt-BR: "agarrado {holder:por}"}
  - {en: "{holder} is holding you", pt-BR: "{holder} está segurando você"}
  - en: How much a weapon hurts.
    pt-BR: O quanto uma arma fere.
