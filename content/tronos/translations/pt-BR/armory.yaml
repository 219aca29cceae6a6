translations:
  - {en: Armory, pt-BR: Arsenal}
  - en: >
      This is sample equipment. The game lists none, so these items were made up for this pack, within
      its ranges of 2 to 8 for damage and 3 to 30 for armor. Every quality appears at least once.
    pt-BR: >
      Este equipamento é de exemplo. O jogo não traz nenhum, então os itens foram criados para este
      pacote, dentro das faixas de 2 a 8 de dano e de 3 a 30 de armadura. Cada qualidade aparece ao
      menos uma vez.
  - {en: dagger, pt-BR: adaga}
  - en: >
      The source has no weapons, armor or creatures, so those here are samples. Its ranges guide the
      armory only: a sheet may have any damage, armor or level of a quality from 0 up.
    pt-BR: >
      O original não traz armas, armaduras nem criaturas, por isso as daqui são exemplos. As faixas dela
      só orientam o arsenal: uma ficha pode ter qualquer dano, armadura ou nível de qualidade, de 0 para
      cima.
  - {en: parrying dagger, pt-BR: adaga de aparar}
  - {en: short sword, pt-BR: espada curta}
  - {en: rapier, pt-BR: rapieira}
  - {en: arming sword, pt-BR: espada de uma mão}
  - {en: longsword, pt-BR: espada longa}
  - {en: greatsword, pt-BR: montante}
  - {en: battle axe, pt-BR: machado de batalha}
  - {en: club, pt-BR: porrete}
  - {en: mace, pt-BR: maça}
  - {en: flail, pt-BR: mangual}
  - {en: maul, pt-BR: malho}
  - {en: spear, pt-BR: lança}
  - {en: halberd, pt-BR: alabarda}
  - {en: lance, pt-BR: lança de cavalaria}
  - {en: throwing knife, pt-BR: faca de arremesso}
  - {en: javelin, pt-BR: azagaia}
  - {en: net, pt-BR: rede}
  - {en: hunting bow, pt-BR: arco de caça}
  - {en: longbow, pt-BR: arco longo}
  - {en: light crossbow, pt-BR: besta leve}
  - {en: heavy crossbow, pt-BR: besta pesada}
  - {en: arrows, pt-BR: flechas}
  - {en: barbed arrows, pt-BR: flechas farpadas}
  - {en: bodkin arrows, pt-BR: flechas perfurantes}
  - {en: bolts, pt-BR: virotes}
  - {en: buckler, pt-BR: broquel}
  - {en: round shield, pt-BR: escudo redondo}
  - {en: tower shield, pt-BR: escudo de corpo}
  - {en: padded jack, pt-BR: gibão acolchoado}
  - {en: boiled leather, pt-BR: couro fervido}
  - {en: mail, pt-BR: cota de malha}
  - {en: brigandine, pt-BR: brigantina}
  - {en: half plate, pt-BR: meia armadura}
  - {en: full plate, pt-BR: armadura completa}
  - {en: jousting plate, pt-BR: armadura de justa}
  - {en: fists, pt-BR: punhos}
  - {en: fangs, pt-BR: presas}
  - {en: claws, pt-BR: garras}
  - {en: hooves, pt-BR: cascos}
  - {en: tusks, pt-BR: presas de marfim}
  - {en: thick hide, pt-BR: couro grosso}
