translations:
  - {en: Combat skills, pt-BR: Habilidades de Combate}
  - {en: Strength, pt-BR: Força}
  - {en: Dexterity, pt-BR: Destreza}
  - {en: Agility, pt-BR: Agilidade}
  - {en: Perception, pt-BR: Percepção}
  - {en: Vigor, pt-BR: Vigor}
  - {en: base Close Combat, pt-BR: Valor Base de CC, also: [base CC]}
  - {en: base Ranged Combat, pt-BR: Valor Base de CD, also: [base CD]}
  - {en: base Evasion, pt-BR: Valor Base de ESQ, also: [base ESQ]}
  - {en: base Read Movement, pt-BR: Valor Base de LM, also: [base LM]}
  - {en: Close Combat, pt-BR: Combate Corporal, also: [CC]}
  - en: For landing and blocking blows, knocking projectiles aside and touching a target.
    pt-BR: CC. Serve para dar e bloquear golpes, desviar projéteis e encostar em um alvo.
  - {en: Ranged Combat, pt-BR: Combate à Distância, also: [CD]}
  - en: For hitting from afar, with a projectile or a technique.
    pt-BR: CD. Serve para acertar de longe, com um projétil ou uma técnica.
  - {en: Evasion, pt-BR: Esquiva, also: [ESQ]}
  - en: For getting out of the way, of a blow that you see or of a danger that you only sense.
    pt-BR: ESQ. Serve para sair da frente de um golpe que você vê ou de um perigo que só pressente.
  - {en: Read Movement, pt-BR: Ler Movimento, also: [LM]}
  - en: For seeing an attack take shape, in time to answer it with something better than a flinch.
    pt-BR: LM. Serve para ver o ataque tomar forma, a tempo de responder com algo melhor que um susto.
  - {en: base, pt-BR: base}
  - {en: usual, pt-BR: padrão}
  - {en: movable, pt-BR: pontos móveis}
  - {en: Base Values, pt-BR: Valores Base, also: [Valor Base]}
  - en: more than {movable} points were moved among the base values
    pt-BR: mais de {movable} pontos foram remanejados entre os Valores Base
  - {en: Changing a Base Value, pt-BR: Alterar um Valor Base}
  - en: that base value has no point to give
    pt-BR: esse Valor Base não tem ponto para ceder
  - {en: base value, pt-BR: valor-base}
  - en: What a ninja attacks and defends with.
    pt-BR: Aquilo com que um ninja ataca e se defende.
  - {en: Muscle., pt-BR: Músculos.}
  - {en: A steady hand., pt-BR: Mão firme.}
  - {en: Quick feet., pt-BR: Pés ligeiros.}
  - {en: Sharp senses., pt-BR: Sentidos aguçados.}
  - {en: Health and staying power., pt-BR: Saúde e fôlego.}
  - {en: exempted by the narrator, pt-BR: liberado pelo narrador, also: [exceção do mestre]}
  - {en: base values, pt-BR: Valores Base}
  - en: "{self:possessive} four base values"
    pt-BR: "{self:you=seus|os} quatro Valores Base"
  - en: the base values add up to {sum(bearer.bases)}, and must add up to {4 * usual}
    pt-BR: os Valores Base somam {sum(bearer.bases)}, e precisam somar {4 * usual}
  - en: >
      Every base value starts at {usual}. When you make a character, you may move up to {movable}
      points in all from some base values to others. Anything else needs the narrator's exemption.
    pt-BR: >
      Todo Valor Base começa em {usual}. Ao criar o personagem, você pode remanejar até {movable}
      pontos, ao todo, de uns para outros. Para ir além disso, precisa ser liberado pelo narrador.
  - en: >
      A sheet that breaks this rule is refused, unless it records the exemption. An attribute may be
      0.
    pt-BR: >
      A ficha que descumpre esta regra é recusada, a menos que registre a liberação. Um atributo pode
      ser 0.
  - en: Base values are fixed once play begins, unless the narrator makes an exception.
    pt-BR: Começado o jogo, os Valores Base ficam fixos, salvo exceção do narrador.
  - {en: weakened base value, pt-BR: Valor Base enfraquecido}
  - {en: strengthened base value, pt-BR: Valor Base reforçado}
  - {en: whether you may move a point, pt-BR: se você pode remanejar um ponto}
  - en: May {actor} move a point?
    pt-BR: "{actor} pode remanejar um ponto?"
  - {en: change base, pt-BR: alterar Valor Base}
  - en: change {base} by {points}
    pt-BR: altere {base} em {points}
  - {en: points, pt-BR: pontos}
