translations:
  - {en: "Flying, falling and swimming", pt-BR: "Voo, queda e nado"}
  - en: >
      Height and depth are in metres. On a sheet they are the third number of a position, which is below
      0 under water.
    pt-BR: >
      Altura e profundidade são medidas em metros. Na ficha, são o terceiro número da posição, que fica
      abaixo de 0 debaixo d'água.
  - {en: kinds of ground, pt-BR: tipos de solo}
  - {en: earth, pt-BR: terra}
  - {en: rocks, pt-BR: rochas}
  - {en: water, pt-BR: água}
  - {en: ground below, pt-BR: solo abaixo}
  - en: What a fall ends on. Grass counts as earth.
    pt-BR: Onde a queda termina. Grama conta como terra.
  - {en: depth of the water, pt-BR: profundidade da água}
  - {en: Falls, pt-BR: Quedas}
  - en: Height is in metres.
    pt-BR: A altura é dada em metros.
  - {en: attacks, pt-BR: Ataques}
  - {en: modifier, pt-BR: modificador}
  - en: A fall of under 3 m does nothing, and every division rounds down.
    pt-BR: Uma queda de menos de 3 m não faz nada, e toda divisão é arredondada para baixo.
  - {en: flight rate, pt-BR: VOO, also: [Movimento Aéreo]}
  - {en: per flying, pt-BR: por Voar}
  - {en: per athletics, pt-BR: por Atletismo}
  - {en: per bulk, pt-BR: por Volume}
  - {en: airborne, pt-BR: no ar}
  - {en: in flight, pt-BR: em pleno voo}
  - en: Whoever has flown in this round is in flight until its next turn, however low it went.
    pt-BR: >
      Quem voou nesta rodada está em pleno voo até o seu próximo turno, por mais baixo que tenha ido.
  - {en: swim rate, pt-BR: velocidade de nado}
  - {en: ranks per metre, pt-BR: graduações por metro}
  - {en: per swimming, pt-BR: por Nadar}
  - {en: Gravity, pt-BR: Gravidade}
  - en: >
      The pull is already counted in a Fly. A flier that does not fly in its turn sinks {pull} m, and
      lands unhurt.
    pt-BR: >
      A gravidade já está contada na manobra Voar. O voador que não voa no seu turno desce {pull} m e
      pousa ileso.
  - {en: Flight, pt-BR: Regras de Voo}
  - en: After a Fly you may Fly once more, and still Glide in the same round.
    pt-BR: Depois de Voar, você pode Voar mais uma vez e ainda Planar na mesma rodada.
  - {en: on the wing, pt-BR: voando}
  - {en: falling, pt-BR: caindo}
  - {en: nerve, pt-BR: sangue-frio}
  - en: "{bearer} spends the turn clutching at the air."
    pt-BR: "{bearer} passa o turno tentando se agarrar ao vazio."
  - {en: submerged, pt-BR: submerso}
  - {en: fighting dice, pt-BR: dados de Luta}
  - {en: shooting dice, pt-BR: dados de Pontaria}
  - {en: sinking, pt-BR: afundamento}
  - {en: sinking per bulk, pt-BR: afundamento por Volume}
  - en: You are in deep water, at the surface or under it.
    pt-BR: Você está em água funda, na superfície ou abaixo dela.
  - {en: nothing can be thrown under water, pt-BR: nada pode ser arremessado debaixo d'água}
  - {en: soft damage, pt-BR: dano em solo macio}
  - {en: rock damage, pt-BR: dano em rochas}
  - {en: water dice, pt-BR: dados na água}
  - {en: Fall, pt-BR: Queda, also: [Dano de Queda]}
  - {en: height, pt-BR: altura}
  - {en: ground, pt-BR: solo}
  - {en: blow, pt-BR: golpe}
  - en: >
      The Falls table gives the number of attacks for the height, and the dice and modifier of each.
      Into water, the first is at −{water_dice}D.

      Each attack is rolled against your combat defense without Awareness, and deals {soft_damage}
      damage for each degree, or {rock_damage} on rocks. Armor does not count. Hit or miss, it leaves
      you prone, unless you fell into water.
    pt-BR: >
      A tabela de Quedas dá o número de Ataques para a altura, e os dados e o modificador de cada um. Na
      água, o primeiro tem −{water_dice}D.

      Cada Ataque é rolado contra a sua Defesa de Combate sem a Percepção, e causa {soft_damage} de dano
      por Grau de Sucesso, ou {rock_damage} em rochas. A armadura não conta. Acertando ou não, ele deixa
      você derrubado, a menos que a queda seja na água.
  - en: Water hurts as earth does. The ground is not a weapon, so its wounds neither stun nor bleed.
    pt-BR: >
      A água machuca como a terra. O chão não é uma arma, então as Lesões que causa não atordoam nem
      sangram.
  - {en: speed per metre, pt-BR: velocidade por metro}
  - {en: Falling from a Vehicle, pt-BR: Queda de Veículo}
  - {en: bottom, pt-BR: fundo}
  - {en: below, pt-BR: abaixo}
  - {en: Free Fall, pt-BR: Queda Livre}
  - {en: Taking Wing, pt-BR: Alçar Voo}
  - {en: you cannot fly, pt-BR: você não pode voar}
  - en: you cannot take off while prone or under water
    pt-BR: não se alça voo caído no chão nem debaixo d'água
  - {en: you cannot fly there, pt-BR: você não pode voar até lá}
  - {en: Fly, pt-BR: Voar, in: maneuvers.fly}
  - {en: that is farther than you can fly, pt-BR: isso é mais longe do que você pode voar}
  - {en: Glide, pt-BR: Planar}
  - {en: share of flight, pt-BR: fração do VOO}
  - en: Change course in the air.
    pt-BR: Mude de rumo no ar.
  - {en: you are not in the air, pt-BR: você não está no ar}
  - en: Glide may follow Fly in the same round, and gravity does not change how far it goes.
    pt-BR: Planar pode vir depois de Voar na mesma rodada, e a gravidade não altera a distância.
  - {en: Swim, pt-BR: Nadar, in: maneuvers.swim}
  - {en: you are not in the water, pt-BR: você não está na água}
  - {en: there is no water there, pt-BR: não há água ali}
  - en: Is there a shore to climb out on?
    pt-BR: Há uma margem por onde sair?
  - {en: Rocks deal ten a degree, pt-BR: Rochas causam dez de dano por grau}
  - en: >
      Bruno falls 11 m on to rocks, which is one attack of 3D+3B. Without his Awareness of 3, his combat
      defense is 6. His mail is no help.
    pt-BR: >
      Bruno cai de 11 m sobre rochas, o que dá um Ataque de 3D+3B. Sem a Percepção 3, a Defesa de
      Combate dele é 6. A cota de malha não ajuda em nada.
  - {en: length of a flight, pt-BR: distância de um voo}
  - {en: descent, pt-BR: descida}
  - {en: ascent, pt-BR: subida}
  - en: the length of {self:possessive} flight
    pt-BR: a distância que {self} pode voar
  - {en: can fly, pt-BR: pode voar}
  - {en: fear of falling, pt-BR: medo de cair}
  - {en: is in the water, pt-BR: está na água}
  - en: "{to} is in the water"
    pt-BR: "{to} está na água"
  - {en: to, pt-BR: destino}
  - en: >
      If you end your turn in flight without having flown in this round, you sink {pull} m. Anyone else
      who ends a turn airborne is in Free Fall. A fall is over once something bears you.

      If you are brought down while airborne, you are falling. If you are defeated, you hit the ground
      at once. A body that is dropped hits it as the round ends.
    pt-BR: >
      Se terminar o turno em pleno voo sem ter voado nesta rodada, você desce {pull} m. Qualquer outro
      que termine o turno no ar está em Queda Livre. A queda acaba assim que algo sustenta você.

      Se for derrubado no ar, você passa a estar caindo. Se for derrotado, atinge o chão na hora. Um
      corpo largado o atinge no fim da rodada.
  - en: "{bearer} has flown in this round"
    pt-BR: "{bearer} voou nesta rodada"
  - en: >
      As your turn ends you sink {sinking} m, and {sinking_per_bulk} m more for each point of bulk,
      until you reach the bottom. A rider sinks only with the mount.
    pt-BR: >
      No fim do seu turno, você afunda {sinking} m, e mais {sinking_per_bulk} m por ponto de Volume, até
      chegar ao fundo. O cavaleiro só afunda junto com a montaria.
  - en: >
      A fall into water puts you in it; otherwise the narrator says who is. Drowning is outside these
      rules.
    pt-BR: >
      Quem cai na água fica submerso; nos outros casos, o narrador diz quem está. O afogamento fica fora
      destas regras.
  - en: take a Fall from a height of {height}
    pt-BR: sofra uma Queda de altura igual {height:a}
  - {en: descend, pt-BR: descer}
  - en: >
      You are falling, and any rider is unseated. Drop {metres} m, with any body that you carry. When
      you reach the ground, take a Fall from the whole height at which you began. If you come down on
      water, you are submerged.
    pt-BR: >
      Você está caindo, e quem o monta cai da sela. Desça {metres} m, com o corpo que estiver
      carregando. Ao chegar ao chão, sofra uma Queda de toda a altura em que começou. Se cair na água,
      você fica submerso.
  - {en: crash, pt-BR: atingir o chão}
  - en: fly to {to}
    pt-BR: voe até {to}
  - en: Once you fly, you are no longer falling, prone, submerged or up a climb.
    pt-BR: Assim que voa, você deixa de estar caindo, derrubado, submerso ou no alto de uma escalada.
  - en: You can Fly twice in a turn.
    pt-BR: Você pode Voar duas vezes em um turno.
  - {en: whether you climb out, pt-BR: se você sai da água}
  - {en: whether there is a shore, pt-BR: se há uma margem}
  - {en: impact, pt-BR: Impacto, in: procedures.fall}
  - {en: Speed is in metres a turn., pt-BR: A velocidade é dada em metros por turno.}
  - {en: vehicle's speed, pt-BR: velocidade do veículo}
  - en: "The swim rate owes nothing to MOV, so you can swim with a MOV of 0."
    pt-BR: "O deslocamento a nado não depende do MOV, e por isso você nada mesmo com MOV 0."
