translations:
  - {en: on the move, pt-BR: em movimento}
  - {en: at speed, pt-BR: em velocidade}
  - en: The penalty lasts until your next turn. When both of you have run, it counts twice.
    pt-BR: A penalidade dura até o seu próximo turno. Quando os dois correram, ela conta duas vezes.
  - {en: Travel, pt-BR: Deslocar-se}
  - {en: Going on Foot, pt-BR: Ir a Pé}
  - {en: you are on the ground, pt-BR: você está no chão}
  - {en: you are in the saddle, pt-BR: você está na sela}
  - {en: metres per degree, pt-BR: metros por grau}
  - {en: Crossing Hard Ground, pt-BR: Atravessar um Trecho Difícil}
  - {en: specialty tested, pt-BR: especialidade testada}
  - en: Which specialty does the ground test?
    pt-BR: Que especialidade o caminho exige?
  - {en: crossing, pt-BR: travessia}
  - en: However many degrees you roll, you go no farther than your MOV.
    pt-BR: Por mais graus que obtenha, você não vai além do seu MOV.
  - {en: Going Down, pt-BR: Ir ao Chão}
  - {en: ways of speeding, pt-BR: modos de ganhar velocidade}
  - {en: a run, pt-BR: ritmo de corrida}
  - {en: flying speed, pt-BR: velocidade de voo}
  - en: "{bearer} has moved in this turn"
    pt-BR: "{bearer} se deslocou neste turno"
  - {en: midway, pt-BR: a meio caminho}
  - {en: up a climb, pt-BR: no alto de uma escalada}
  - en: You stand or hang above the ground.
    pt-BR: Você está de pé ou pendurado acima do chão.
  - {en: headway, pt-BR: avanço}
  - {en: driver, pt-BR: condutor}
  - {en: gait, pt-BR: andadura}
  - {en: "Run, or Fly in the air", pt-BR: "Correr ou, no ar, Voar"}
  - {en: in mid-run, pt-BR: em plena corrida}
  - en: "{self} is running or flying, past the first {first} m and short of the last {last} m"
    pt-BR: "{self} está correndo ou voando, depois dos primeiros {first} m e antes dos últimos {last} m"
  - {en: first, pt-BR: trecho inicial}
  - {en: last, pt-BR: trecho final}
  - {en: shoots, pt-BR: atira}
  - {en: chance at, pt-BR: ponto de oportunidade}
  - {en: mover, pt-BR: quem se desloca}
  - {en: along, pt-BR: ponto no caminho}
  - en: go to {to}[ at {speed}]
    pt-BR: vá até {to}[ {speed:em}]
  - {en: run up, pt-BR: embalo}
  - {en: party, pt-BR: comitiva}
  - {en: chances, pt-BR: oportunidades}
  - en: >
      However you move, your rider and any body that you carry go with you, and anyone who was carrying
      you no longer is. You leave behind a stuck weapon if you go farther than its reach.

      An enemy can answer you on the way: where you come within its reach or, if it shoots, halfway. If
      that leaves you prone, held or entangled, you go no farther.

      Once you have gone your MOV at a run, you are running until your next turn starts.
    pt-BR: >
      Seja qual for o deslocamento, o seu cavaleiro e o corpo que você carrega vão junto, e quem
      carregava você deixa de carregá-lo. Uma arma presa fica para trás se você for além do alcance
      dela.

      Um inimigo pode reagir no caminho: onde você entra no alcance dele ou, se ele atira, na metade do
      trajeto. Se isso o deixar derrubado, preso ou enredado, você para ali.

      Depois de percorrer o seu MOV em corrida, você está correndo até o início do seu próximo turno.
  - en: Riding is moving, for every rule that asks whether someone moves.
    pt-BR: Cavalgar é deslocar-se, para toda regra que pergunte se alguém se desloca.
  - en: cross the hard ground toward {to}
    pt-BR: atravesse o trecho difícil rumo {to:a}
  - en: How hard is the climb?
    pt-BR: Qual é a dificuldade da escalada?
  - en: >
      The narrator sets the difficulty and picks the test: Agility with Balance or Acrobatics, or
      Athletics with Climb, Jump or Run. You go up to {metres_per_degree} m for each degree, and in
      zones the whole way on any success. If you end above the ground, you are up a climb.
    pt-BR: >
      O narrador define a dificuldade e escolhe o teste: Agilidade com Equilíbrio ou Acrobacia, ou
      Atletismo com Escalar, Salto ou Correr. Você avança até {metres_per_degree} m por grau; em zonas,
      faz o caminho todo com qualquer sucesso. Se terminar acima do chão, fica no alto de uma escalada.
  - en: "{actor} {actor:you=fall|falls} prone"
    pt-BR: "{actor} {actor:f=fica derrubada|fica derrubado}"
  - {en: you are brought down, pt-BR: você é derrubado}
  - {en: given speed, pt-BR: velocidade indicada}
