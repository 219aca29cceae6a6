translations:
  - {en: Mounts, pt-BR: Montarias}
  - en: >
      A mount is a combatant with its own sheet and turn. Its rider shares its place and says where it
      goes.
    pt-BR: >
      A montaria é um combatente com ficha e turno próprios. O cavaleiro ocupa o mesmo lugar e diz aonde
      ela vai.
  - {en: mount, pt-BR: montaria}
  - en: The animal that you are riding.
    pt-BR: O animal em que você está montado.
  - {en: trained for war, pt-BR: treinado para a guerra}
  - {en: Strength held back, pt-BR: Força refreada}
  - {en: rider, pt-BR: cavaleiro}
  - en: Whoever is riding you.
    pt-BR: Quem está montado em você.
  - {en: able to bear, pt-BR: capaz de levar}
  - {en: Strength of a mounted charge, pt-BR: Força de uma Carga montada}
  - {en: gallop distance, pt-BR: distância de galope}
  - {en: destination, pt-BR: destino}
  - {en: Rider and Mount, pt-BR: Cavaleiro e Montaria}
  - {en: you go where your rider tells you, pt-BR: você vai aonde o seu cavaleiro mandar}
  - {en: Unseating, pt-BR: Cair da Sela}
  - en: >
      The rider leaves the saddle and is prone. In the air, the rider is falling. On the ground it is a
      fall from a vehicle, at the distance that the mount has galloped or flown in this round.
    pt-BR: >
      O cavaleiro sai da sela e fica derrubado. No ar, ele passa a estar caindo. No chão, é uma Queda de
      Veículo, pela distância que a montaria galopou ou voou nesta rodada.
  - {en: Commanding a Mount, pt-BR: Comandar a Montaria}
  - {en: steed, pt-BR: animal}
  - {en: Strength to hold back, pt-BR: Força a refrear}
  - {en: command, pt-BR: comando}
  - en: What test does it take to make {steed} obey?
    pt-BR: Que teste é preciso para {steed} obedecer?
  - {en: obeyed, pt-BR: obedeceu}
  - {en: balks, pt-BR: empaca}
  - en: >
      Say how many ranks of the mount's Strength you hold back, if any. The narrator may call for a test
      of Animal Handling (Ride). The mount obeys if there is no test, or if you pass it.

      If you fail, it balks. But a mount trained for war that you fail to rein in goes on, at full
      Strength.
    pt-BR: >
      Diga quantas graduações de Força da montaria você refreia, se quiser. O narrador pode pedir um
      teste de Lidar com Animais (Cavalgar). A montaria obedece se não houver teste ou se você passar
      nele.

      Se você falhar, ela empaca. Mas um animal treinado para a guerra que você não consiga refrear
      segue em frente, com toda a Força.
  - {en: metres per victim, pt-BR: metros por vítima}
  - {en: Riding Down, pt-BR: Passar por Cima}
  - {en: untrained dice, pt-BR: dados por falta de treino}
  - {en: dice per victim, pt-BR: dados por vítima}
  - {en: least damage, pt-BR: dano mínimo}
  - {en: Trample, pt-BR: Atropelar}
  - {en: Ride, pt-BR: Cavalgar, in: maneuvers.ride}
  - en: Send your mount somewhere, over whoever is in the way if you wish.
    pt-BR: Conduza a montaria a algum lugar, por cima de quem estiver no caminho, se quiser.
  - {en: trampling, pt-BR: atropelando}
  - {en: you are not mounted, pt-BR: você não está em uma montaria}
  - {en: you have no hand free for the reins, pt-BR: você não tem mão livre para as rédeas}
  - {en: you are already there, pt-BR: você já está lá}
  - en: "{actor.mount} can go only {actor.gallop_distance(to)} m that way"
    pt-BR: "{actor.mount} só pode ir {actor.gallop_distance(to)} m nessa direção"
  - {en: rampage, pt-BR: investida}
  - en: Trampling adds size, the charge, and the mount's Athletics and Endurance
    pt-BR: Atropelar soma o porte, a Carga, o Atletismo e o Vigor da montaria
  - {en: whether you trample those in the way, pt-BR: se você atropela quem está no caminho}
  - en: you are mounted, you have a hand free for the reins, and your mount can go on foot or fly
    pt-BR: você está montado, tem uma mão livre para as rédeas, e a montaria pode andar ou voar
  - en: >
      Give the command (see Commanding a Mount). Unless the mount balks, it goes where you send it, up
      to your gallop distance. You may trample enemies on the way (see Riding Down). If you send it
      farther than its MOV on the ground, it goes at a run.
    pt-BR: >
      Dê o comando (veja Comandar a Montaria). Se não empacar, a montaria vai aonde você mandar, até a
      sua distância de galope. Você pode atropelar os inimigos no caminho (veja Passar por Cima). Se for
      pelo chão além do próprio MOV, ela vai correndo.
  - en: A flying mount is ridden through the air, as far as one Fly takes it.
    pt-BR: Uma montaria voadora é cavalgada pelo ar, até onde uma manobra Voar a leve.
  - en: "{self} can bear {other}"
    pt-BR: "{self} pode levar {other}"
  - {en: mount strength, pt-BR: Força da montaria}
  - {en: your mount's Strength, pt-BR: a Força da sua montaria}
  - {en: the Strength of your mounted charge, pt-BR: a Força da sua Carga montada}
  - {en: would fly, pt-BR: iria voando}
  - en: "{self} goes through the air"
    pt-BR: "{self} vai pelo ar"
  - {en: your gallop distance, pt-BR: a sua distância de galope}
  - {en: longest ride, pt-BR: maior cavalgada}
  - en: >
      A mount carries its rider's bulk as a body. While ridden, it cannot Move or Run of its own accord,
      or Fly in a round in which its rider has sent it somewhere.

      If either is brought down or defeated, the rider is unseated.
    pt-BR: >
      A montaria carrega o Volume do cavaleiro como corpo. Enquanto é montada, não faz Movimento nem
      Corrida por conta própria, e não pode Voar na rodada em que o cavaleiro a mandou a algum lugar.

      Se um dos dois for derrubado ou derrotado, o cavaleiro cai da sela.
  - {en: is fast, pt-BR: é a galope}
  - {en: speed, pt-BR: velocidade}
  - {en: hold back, pt-BR: refrear}
  - en: >
      The test is usually Routine for a mount that is not trained for war. One that is needs none, or an
      Easy one to rein in.
    pt-BR: >
      O teste costuma ser Rotineiro para a montaria sem treino de guerra. A treinada dispensa o teste,
      ou pede um Fácil para ser refreada.
  - {en: victims, pt-BR: vítimas}
  - en: >
      Your mount goes in a straight line, and you Trample each enemy on it, the nearest first. Each one
      that you hit takes {metres_per_victim} m off your gallop distance, and those beyond what is left
      of it are safe.
    pt-BR: >
      A montaria segue em linha reta, e você usa Atropelar em cada inimigo nessa linha, a começar do
      mais próximo. Cada um que você acerta tira {metres_per_victim} m da sua distância de galope, e
      quem fica além do que resta dela está a salvo.
  - {en: earlier victims, pt-BR: vítimas anteriores}
  - en: >
      Make an Attack with Animal Handling (Ride), no weapon and your mount's size. It is at −{dice_per_victim}D for each
      enemy already trampled, and at −{untrained_dice}B if the mount is not trained for war.

      The harm is impact. Size Difference gives the weapon damage, which is at least {least_damage}. The
      bonus damage is that table's bonus for trampling, plus your charge bonus and the mount's Athletics
      and Endurance.
    pt-BR: >
      Faça um Ataque com Lidar com Animais (Cavalgar), sem arma e com o porte da montaria. Ele tem −{dice_per_victim}D por inimigo já
      atropelado, e −{untrained_dice}B se a montaria não é treinada para a guerra.

      O dano é de impacto. A Diferença de Porte dá o Dano da Arma, que é no mínimo {least_damage}. O
      Dano Bônus é o bônus ao atropelar dessa tabela, mais o seu bônus de Carga, o Atletismo e o Vigor
      da montaria.
  - en: Trampling is part of the Ride, so it does not use up your attack maneuver.
    pt-BR: Atropelar faz parte de Cavalgar, e por isso não gasta a sua manobra de Ataque.
  - en: >
      Ana (Animal Handling 3, Ride 2) sends her warhorse over Bruno, who stands 6 m away with no armor.
      His defense is 6, and 1 more for being the smaller. The horse has Athletics 4 and Endurance 3, and
      gains 4 for its size and 4 for the charge. It has gone its MOV at a run, which costs Ana a die.
    pt-BR: >
      Ana (Lidar com Animais 3, Cavalgar 2) lança o cavalo de guerra sobre Bruno, que está a 6 m, sem
      armadura. A defesa dele é 6, mais 1 por ser o menor. O cavalo tem Atletismo 4 e Vigor 3, e ganha 4
      pelo porte e 4 pela Carga. Ele já correu o próprio MOV, o que custa um dado a Ana.
