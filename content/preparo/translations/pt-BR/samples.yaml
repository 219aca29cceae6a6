translations:
  - {en: Sample equipment and characters, pt-BR: Equipamento e personagens de exemplo}
  - en: The rules list no equipment and no characters. These were made up for this pack.
    pt-BR: As regras não trazem equipamento nem personagens. Estes foram criados para este pacote.
  - {en: dagger, pt-BR: adaga}
  - {en: sword, pt-BR: espada}
  - {en: pike, pt-BR: pique}
  - {en: bow, pt-BR: arco}
  - {en: heavy crossbow, pt-BR: besta grande}
  - {en: spark, pt-BR: faísca}
  - en: A spell too slight to need conjuring.
    pt-BR: Uma magia tão simples que dispensa conjuração.
  - {en: fire lance, pt-BR: lança de fogo}
  - {en: A complex spell., pt-BR: Uma magia complexa.}
  - {en: Shield-Bearer, pt-BR: Escudeiro}
  - {en: duelist, pt-BR: duelista}
  - {en: pikeman, pt-BR: piqueiro}
  - {en: archer, pt-BR: arqueiro}
  - {en: crossbowman, pt-BR: besteiro}
  - {en: crossbow, pt-BR: besta}
  - {en: mage, pt-BR: mago}
