translations:
  - {en: Draw maneuvers, pt-BR: Manobras de Saque}
  - {en: usual grip, pt-BR: empunhadura normal}
  - {en: item, pt-BR: item}
  - {en: whereabouts, pt-BR: paradeiro}
  - {en: items within reach, pt-BR: itens ao alcance}
  - en: >
      What you hold or carry, and what lies in sight within {metres} m. Worn items and parts of the body
      do not count. A weapon that is left in someone goes where they go.
    pt-BR: >
      O que você tem equipado ou carrega, e o que está à vista a até {metres} m. Itens vestidos e partes
      do corpo não contam. Uma arma deixada em alguém acompanha essa pessoa.
  - {en: items at hand, pt-BR: itens à mão}
  - en: What you hold or carry outside a pack, and any stuck weapon within reach that nobody has.
    pt-BR: >
      O que você tem equipado ou carrega fora da mochila, e qualquer arma presa ao seu alcance que não
      esteja com ninguém.
  - {en: Taking Up or Putting Away, pt-BR: Equipar ou Guardar}
  - {en: hands, pt-BR: mãos}
  - en: you hold no empty bow for {item}, or have none left
    pt-BR: você não empunha um arco vazio para {item}, ou a munição acabou
  - en: you have no hand free for {item}
    pt-BR: você não tem mão livre para {item}
  - en: "{item} is too bulky for you to wield"
    pt-BR: "{item} tem Volume demais para você equipar"
  - en: "{item} is broken"
    pt-BR: "{item} se quebrou"
  - en: >
      To take up an item you need the hands free and the strength to wield it, and it must not be
      broken. A Two-Handed item takes both hands if you can spare them, and anything else takes one.
      What you put away, you carry.

      A stuck weapon must first be pulled free (see Pulling Free).

      Drawing an arrow loads it: you must have one left, and hold an empty bow that shoots it.
    pt-BR: >
      Para equipar um item, você precisa de mãos livres e de força para empunhá-lo, e ele não pode estar
      quebrado. Um item de Duas Mãos ocupa as duas, se estiverem livres; qualquer outro ocupa uma. O que
      você guarda continua sendo carregado.

      Uma arma presa precisa ser solta antes (veja Soltar ou Desempalar).

      Sacar uma flecha já a põe no arco: é preciso que reste uma e que você empunhe um arco vazio capaz
      de dispará-la.
  - {en: Gathering Up, pt-BR: Recolher}
  - {en: items, pt-BR: itens}
  - en: >
      Take each item, first pulling it free if it is stuck. You may hold it if you are able to.
      Otherwise you carry it, as you always do ammunition. If you are now overloaded, lighten your load.
    pt-BR: >
      Pegue cada item, soltando-o antes se estiver preso. Você pode equipá-lo, se tiver condições. Caso
      contrário, apenas o carrega, como sempre acontece com munição. Se ficar sobrecarregado, veja
      Aliviar o Peso.
  - {en: slippery dice, pt-BR: dados por Escorregadia}
  - {en: Pulling Free, pt-BR: Soltar ou Desempalar, also: [Soltar/Desempalar, Desempalar]}
  - {en: armor pierced, pt-BR: armadura perfurada}
  - {en: pull, pt-BR: puxão}
  - en: "{weapon} stays stuck."
    pt-BR: "{weapon} não se solta."
  - en: >
      Test Athletics (Strength) against the durability of the unbroken armor on whoever the weapon
      impales or encumbers. With no such armor, test against the weapon's own durability. On a success
      it comes free, and no longer impales or encumbers anyone.

      A victim whom it impales takes an injury or a wound for each degree, and one even if you fail.

      A Slippery weapon gives +{slippery_dice}D, and does the victim no harm.
    pt-BR: >
      Teste Atletismo (Força) contra a Durabilidade da armadura, se não estiver quebrada, de quem a arma
      empala ou avoluma. Sem essa armadura, teste contra a Durabilidade da própria arma. Com um sucesso,
      ela se solta e deixa de empalar ou avolumar quem quer que seja.

      A vítima empalada sofre um Ferimento ou uma Lesão por Grau de Sucesso, e sofre um mesmo que você
      falhe.

      Uma arma Escorregadia dá +{slippery_dice}D e não machuca a vítima.
  - en: "{weapon} comes free."
    pt-BR: "{weapon} se solta."
  - {en: one, pt-BR: cada um}
  - {en: patient, pt-BR: paciente}
  - {en: shafts, pt-BR: hastes}
  - {en: Draw or Stow, pt-BR: Sacar ou Guardar, also: [Saque/Guardar, Sacar]}
  - en: Take up or put away one weapon, change your grip on it, pull it free, or nock an arrow.
    pt-BR: >
      Equipe ou guarde uma arma, mude a empunhadura, solte-a de onde está presa ou ponha uma flecha no
      arco.
  - en: that would leave {item} as it is
    pt-BR: isso deixaria {item} como está
  - en: >
      Going from one hand to two, or back, is a Draw. So is letting go of a stuck weapon in your own
      turn.
    pt-BR: >
      Passar de uma mão para duas, ou o contrário, é um Saque. Largar uma arma presa no próprio turno
      também é.
  - {en: Quick Draw, pt-BR: Saque Rápido}
  - en: "{item} is too long or too bulky"
    pt-BR: "{item} tem alcance ou Volume demais"
  - {en: Double Draw, pt-BR: Saque Duplo}
  - en: Take up or put away two weapons, one with each hand.
    pt-BR: Equipe ou guarde duas armas, uma em cada mão.
  - {en: you have too few hands free, pt-BR: você não tem mãos livres suficientes}
  - en: one of them is broken, or too bulky for you to wield
    pt-BR: um dos itens está quebrado ou tem Volume demais para você equipar
  - en: you would hold no empty bow for that ammunition, or have none left
    pt-BR: você ficaria sem um arco vazio para essa munição, ou ela acabou
  - {en: drawn, pt-BR: itens sacados}
  - en: you have a hand for each, counting those that you empty
    pt-BR: você tem uma mão para cada item, contando as que esvaziar
  - en: >
      Put away first, then draw, and nock an arrow last (see Taking Up or Putting Away). If you draw two
      weapons, each gets one hand. Only one of the items can be an arrow.
    pt-BR: >
      Primeiro guarde, depois saque e, por último, ponha a flecha no arco (veja Equipar ou Guardar). Se
      sacar duas armas, cada uma fica em uma mão. Só um dos itens pode ser uma flecha.
  - {en: Pick Up, pt-BR: Pegar do Chão}
  - {en: Unpack, pt-BR: Desempacotar}
  - {en: Remove Impaled Weapon, pt-BR: Remover Arma Empalada}
  - {en: armor per point, pt-BR: armadura por ponto}
  - en: Ease a weapon out of yourself or an ally.
    pt-BR: Extraia com cuidado uma arma de si mesmo ou de um aliado.
  - {en: care, pt-BR: tratamento}
  - {en: Shed Armor, pt-BR: Soltar Parte de Armadura}
  - {en: armor per bulk, pt-BR: armadura por Volume}
  - {en: bulk shed, pt-BR: Volume removido}
  - en: Both come off after the grade has counted. The armor penalty stays as it was.
    pt-BR: Os dois valores são descontados depois de aplicada a QA. A Penalidade da Armadura não muda.
  - {en: Catch, pt-BR: Pegar no Ar}
  - en: Pluck something thrown out of the air.
    pt-BR: Apanhe algo arremessado antes que caia.
  - {en: nothing has been thrown within your reach, pt-BR: nada foi arremessado ao seu alcance}
  - {en: you have no hand free, pt-BR: você não tem mão livre}
  - {en: Drop or Hand Over, pt-BR: Largar ou Entregar, also: [Largar/Entregar, Largar, Entregar]}
  - {en: receiver, pt-BR: destinatário}
  - {en: number of hands, pt-BR: número de mãos}
  - en: For a weapon as small as a dagger.
    pt-BR: Para uma arma pequena como uma adaga.
  - en: Stoop for something on the ground, and stand again.
    pt-BR: Abaixe-se para apanhar algo, e levante-se de novo.
  - {en: whether you put it away, pt-BR: se você guarda o que pegou}
  - en: Rummage in a pack or a chest.
    pt-BR: Remexa em uma mochila ou em um baú.
  - {en: taken out, pt-BR: itens retirados}
  - en: Take out those that are packed (see Gathering Up), and pack the others.
    pt-BR: Retire os que estão empacotados (veja Recolher) e empacote os outros.
  - en: This is the only way to get an arrow or a bolt out, and they come one at a time.
    pt-BR: Só assim se tira uma flecha ou um virote, e sai um de cada vez.
  - en: Throw off a helm or greaves, to be lighter.
    pt-BR: Livre-se do elmo ou das grevas, para ficar mais leve.
  - {en: it has already struck, pt-BR: a arma já atingiu o alvo}
  - en: An ally's throw can always be caught, and an enemy's only if it misses. It takes no test.
    pt-BR: >
      Sempre se pode pegar o que um aliado arremessa; o que um inimigo arremessa, só se ele errar. Não
      há teste.
  - en: Sending something any farther is a throw.
    pt-BR: Mandar algo mais longe já é um arremesso.
  - en: What you hand over is carried until the receiver draws it.
    pt-BR: O que você entrega fica carregado até quem recebeu sacá-lo.
  - {en: drop, pt-BR: deixar cair}
  - en: let go of {item}
    pt-BR: largue {item}
  - en: take up or put away {item}[, with {hands} on it]
    pt-BR: equipe ou guarde {item}[, conforme {hands}]
  - en: gather up {items}
    pt-BR: recolha {items}
  - {en: stow, pt-BR: guardar}
  - {en: come loose, pt-BR: desprender-se}
  - en: "{weapon} comes free"
    pt-BR: "{weapon} se solta"
  - {en: ease out, pt-BR: extrair}
  - en: "{weapon} comes out of {patient}"
    pt-BR: "{weapon} sai {patient:de}"
  - {en: lying near, pt-BR: itens no chão por perto}
  - {en: the loose items within reach, pt-BR: os itens soltos ao alcance}
  - {en: packable, pt-BR: itens a empacotar ou desempacotar}
  - en: your own items and the packed ones within reach
    pt-BR: os seus itens e os empacotados ao alcance
  - {en: patients, pt-BR: pacientes}
  - en: those on your side who are impaled within {metres} m
    pt-BR: os empalados do seu lado a até {metres} m
  - {en: lodged weapons, pt-BR: armas cravadas}
  - en: the weapons that impale {self}
    pt-BR: as armas cravadas {self:em}
  - {en: is thrown near, pt-BR: é arremessada por perto}
  - en: "{weapon} is thrown within your reach"
    pt-BR: "{weapon} passa ao alcance da sua mão"
  - {en: next grip, pt-BR: empunhadura após o Saque}
  - en: as many as it needs, or none to put it away
    pt-BR: quantas o item pedir, ou nenhuma para guardá-lo
  - {en: would change, pt-BR: mudaria}
  - {en: that changes something, pt-BR: isso muda alguma coisa}
  - {en: grip, pt-BR: empunhadura}
  - {en: lodged in, pt-BR: vítima de uma arma presa}
