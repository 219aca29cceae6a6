translations:
  - {en: Sample weapons and characters, pt-BR: Armas e personagens de exemplo}
  - en: The rules list no equipment and no characters. These were made up for this pack.
    pt-BR: As regras não trazem equipamento nem personagens. Estes foram criados para este pacote.
  - {en: light weapon, pt-BR: arma leve}
  - {en: "A knife, a club or a short sword.", pt-BR: "Uma faca, um porrete ou uma espada curta."}
  - {en: heavy weapon, pt-BR: arma pesada}
  - {en: "A greatsword, a maul or a lance.", pt-BR: "Um montante, uma marreta ou uma lança."}
  - {en: javelins, pt-BR: azagaias}
  - {en: longbow, pt-BR: arco longo}
  - {en: holy blade, pt-BR: lâmina sagrada}
  - {en: bandit, pt-BR: bandido}
  - {en: knife, pt-BR: faca}
  - {en: horse archer, pt-BR: arqueiro montado}
  - {en: bow, pt-BR: arco}
  - {en: sun champion, pt-BR: campeã do sol}
  - {en: A Charm boosts her Melee., pt-BR: Um Encanto fortalece seu Corpo a Corpo.}
  - {en: blade, pt-BR: lâmina}
  - {en: turtle monk, pt-BR: monge da tartaruga}
  - en: A student of the Jeweled Turtle style, whose stunts rest on Resistance.
    pt-BR: Um discípulo do estilo Tartaruga Joalheira, cujas Façanhas usam Resistência.
  - {en: staff, pt-BR: bastão}
