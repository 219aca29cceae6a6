translations:
  - {en: Defenses, pt-BR: Defesas}
  - {en: Round halves down, pt-BR: Arredondar metades para baixo}
  - {en: share, pt-BR: fração}
  - {en: halving, pt-BR: metade}
  - {en: dice, pt-BR: dados}
  - {en: "half of {dice}", pt-BR: "metade {dice:de}"}
  - en: >-
      To halve dice for a defense, take {share} of them and round up. With the option “Round halves
      down”, round down instead.
    pt-BR: >-
      Para converter dados em defesa, tome {share} deles e arredonde para cima. Com a opção
      “Arredondar metades para baixo”, arredonde para baixo.
  - en: Halves round up, as in the chapter's one example, where 3 bonus dice give 2.
    pt-BR: >-
      As metades são arredondadas para cima, como no único exemplo do capítulo, em que 3 Dados Bônus
      dão 2.
  - {en: defense bonus, pt-BR: bônus de defesa}
  - {en: ability, pt-BR: habilidade}
  - {en: "{self:possessive} defense bonus from {ability}", pt-BR: "o bônus de defesa {ability:de}"}
  - en: The bonus dice are added together and halved, apart from the ability itself.
    pt-BR: Os Dados Bônus são somados e divididos ao meio, separadamente da própria habilidade.
  - {en: bonus, pt-BR: bônus}
  - {en: Physical Defense, pt-BR: Valor de Defesa Física, also: [VDF, Defesa Física]}
  - {en: Ducking and blocking (VDF)., pt-BR: Desviar e bloquear (VDF).}
  - {en: Damage Reduction, pt-BR: Redução de Dano, also: [RD]}
  - {en: Sheer toughness (RD)., pt-BR: A dureza do corpo (RD).}
  - {en: Mental Defense, pt-BR: Valor de Defesa Mental, also: [VDM, Defesa Mental]}
  - {en: Strength of mind (VDM)., pt-BR: A firmeza da mente (VDM).}
  - en: The chapter gives it no formula. It rests on Integrity, as the other two rest on theirs.
    pt-BR: >-
      O capítulo não dá a fórmula. Ele se apoia na Integridade, como as outras duas defesas se apoiam
      em suas habilidades.
  - {en: surprised, pt-BR: surpreso, also: [surpresa, surpreendido]}
  - {en: You do not see attacks coming., pt-BR: Você não vê os ataques chegando.}
  - en: The chapter does not say when surprise ends. That is this pack's own choice.
    pt-BR: O capítulo não diz quando a surpresa acaba. Essa escolha é deste pacote.
  - {en: fighting style, pt-BR: Estilo de Luta}
  - {en: Your school's way of meeting an attack., pt-BR: O modo como sua escola recebe um ataque.}
  - en: "{bearer} {bearer:you=have|has} a fighting style"
    pt-BR: "{bearer} tem um Estilo de Luta"
  - {en: Defensive Stunt, pt-BR: Façanha de Defesa, also: [façanha]}
  - {en: plain dice, pt-BR: dados sem estilo}
  - {en: Meet an attack with a flourish., pt-BR: Receba o ataque com um floreio.}
  - {en: you do not see it coming, pt-BR: você não vê o ataque chegando}
  - en: Until this attack is over, you are boosted in that ability by the bonus dice.
    pt-BR: >-
      Até o fim deste ataque, você fica fortalecido nessa habilidade, com nível igual aos Dados Bônus.
  - en: >-
      ability (Dodge, Resistance or Integrity); bonus dice ({plain_dice}, or the level of your
      fighting style if it is in that ability, unless the narrator awards another number)
    pt-BR: >-
      habilidade (Esquiva, Resistência ou Integridade); Dados Bônus ({plain_dice}, ou o nível do seu
      Estilo de Luta se ele for dessa habilidade, a menos que o Mestre conceda outro valor)
  - en: A stunt takes no action. It is declared before the roll, by someone who sees the attack coming.
    pt-BR: A Façanha não gasta ação. É declarada antes da rolagem, por quem vê o ataque chegando.
