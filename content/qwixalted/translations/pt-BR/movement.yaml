translations:
  - {en: Range and movement, pt-BR: Alcance e movimento}
  - en: One step of movement takes you one band nearer or farther.
    pt-BR: Cada passo deixa você uma faixa mais perto ou mais longe.
  - {en: mounted, pt-BR: montado, also: [montada]}
  - {en: Range Bands, pt-BR: Faixas de Alcance}
  - {en: distance, pt-BR: distância}
  - {en: reach needed, pt-BR: alcance exigido}
  - {en: Close, pt-BR: Curto}
  - {en: Medium, pt-BR: Médio}
  - {en: Long, pt-BR: Longo}
  - {en: Extreme, pt-BR: Extremo}
  - {en: Sight, pt-BR: Vista}
  - en: >-
      The bands are laid on a map, whose positions are a step apart. Sight has no far edge there, so
      it may take several steps to cross.
    pt-BR: >-
      As faixas são postas em um mapa, cujas posições ficam a um passo umas das outras. Nele, Vista
      não tem limite, e atravessá-la pode levar vários passos.
  - {en: breaking away, pt-BR: desvencilhar-se}
  - {en: steps, pt-BR: passos}
  - {en: "{steps} {steps:step|steps}", pt-BR: "{steps} {steps:passo|passos}"}
  - en: >-
      If you start in an enemy's very position, your first step counts double, so that it takes you
      out of Close range.
    pt-BR: >-
      Se você parte da mesma posição de um inimigo, seu primeiro passo vale por dois, para tirá-lo do
      alcance Curto.
  - {en: Rolling to Move, pt-BR: Rolagem de Movimento}
  - en: roll {ability} to move a step per success toward {to}
    pt-BR: role {ability} para avançar um passo por sucesso rumo {to:a}
  - en: Go one step toward the destination for each success, and stop if you arrive.
    pt-BR: Avance um passo por sucesso na direção do destino, e pare se chegar.
  - {en: Move, pt-BR: Mover, also: [mover-se]}
  - {en: Close in or draw off., pt-BR: Aproxime-se ou recue.}
  - en: a rider moves by a Riding roll
    pt-BR: quem está montado se desloca com uma rolagem de Montaria
  - {en: Sprint, pt-BR: Correr, also: [corrida]}
  - {en: Put everything into covering ground., pt-BR: Dê tudo de si para ganhar terreno.}
  - en: A Sprint takes only your action, so you still have your Move.
    pt-BR: Correr gasta só a sua ação, então você ainda pode Mover.
  - {en: Ride, pt-BR: Cavalgar}
  - {en: Let your mount cover the ground., pt-BR: Deixe o caminho por conta da montaria.}
  - en: The Riding roll is a rider's only way to move. With no success the mount stays put.
    pt-BR: >-
      A rolagem de Montaria é o único modo de se deslocar montado. Sem sucessos, a montaria não sai do
      lugar.
