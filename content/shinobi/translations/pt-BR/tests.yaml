translations:
  - {en: Tests, pt-BR: Testes}
  - {en: dice rolled, pt-BR: dados rolados}
  - {en: sides, pt-BR: faces}
  - {en: sure success, pt-BR: sucesso garantido}
  - {en: sure failure, pt-BR: falha garantida}
  - {en: Skill Roll, pt-BR: Rolagem de Habilidade}
  - {en: dice, pt-BR: dados}
  - {en: total, pt-BR: total}
  - en: A natural {natural}!
    pt-BR: Um {natural} natural!
  - en: >
      A natural {sure_success} or more always succeeds, and a natural {sure_failure} or less always
      fails.
    pt-BR: >
      Um {sure_success} natural ou mais sempre passa, e um {sure_failure} natural ou menos sempre
      falha.
  - {en: Test, pt-BR: Teste}
  - {en: roll, pt-BR: rolagem}
  - en: "{total} against difficulty {difficulty}."
    pt-BR: "{total} contra dificuldade {difficulty}."
  - en: A total that meets the difficulty succeeds.
    pt-BR: Um total igual à dificuldade é um sucesso.
  - {en: Opposed Roll, pt-BR: Rolagem Resistida}
  - {en: attempt, pt-BR: tentativa}
  - {en: answer, pt-BR: resposta}
  - en: "{attempt.total} against {answer.total}."
    pt-BR: "{attempt.total} contra {answer.total}."
  - {en: lead, pt-BR: vantagem}
  - en: >
      Both sides always roll, the attacker first. When both fumble the attack fails, and two criticals
      are compared like any other rolls.
    pt-BR: >
      Os dois lados sempre rolam, começando pelo atacante. Com duas falhas críticas o ataque falha, e
      dois acertos críticos são comparados como rolagens comuns.
  - {en: most rolls, pt-BR: máximo de rolagens}
  - {en: Opposed Test, pt-BR: Teste Resistido}
  - {en: opening, pt-BR: primeira rolagem}
  - {en: latest, pt-BR: última rolagem}
  - {en: bout, pt-BR: nova rolagem}
  - {en: Evading a Hazard, pt-BR: Escapar de um Perigo}
  - {en: leap, pt-BR: salto}
  - en: Evasion gets you out from under a rockfall
    pt-BR: A Esquiva tira você de baixo de um desabamento
  - en: Bruno has Evasion 7. Rocks fall on him twice, each time at difficulty 15 and for 8 damage.
    pt-BR: Bruno tem Esquiva 7. Pedras caem sobre ele duas vezes, sempre com dificuldade 15 e dano 8.
  - en: Skill decides most things, but the dice can always surprise you.
    pt-BR: A habilidade decide quase tudo, mas os dados sempre podem surpreender.
  - en: "{actor:you=make|makes} a Skill Roll with {skill}"
    pt-BR: "{actor:you=faça|faz} uma Rolagem de Habilidade com {skill}"
  - {en: Their sum is the natural roll., pt-BR: A soma é o resultado natural.}
  - {en: a critical, pt-BR: um acerto crítico}
  - {en: a fumble, pt-BR: uma falha crítica}
  - en: make a Test of {skill} against {difficulty}
    pt-BR: faça um Teste com {skill} contra {difficulty}
  - en: make an Opposed Roll of {skill} against {opposing_skill} of {target}
    pt-BR: faça uma Rolagem Resistida com {skill} contra {opposing_skill} {target:de}
  - en: make an Opposed Test of {skill} against {opposing_skill} of {target}
    pt-BR: faça um Teste Resistido com {skill} contra {opposing_skill} {target:de}
  - {en: a success, pt-BR: um sucesso}
  - en: >
      Make an Opposed Roll, and make it again while the lead is 0, up to {most_rolls} in all. The last
      one gives your natural roll, and it is a success if its lead is more than 0.
    pt-BR: >
      Faça uma Rolagem Resistida e repita-a enquanto a vantagem for 0, até {most_rolls} ao todo. A
      última dá o seu resultado natural, e é um sucesso se a vantagem for maior que 0.
  - en: Equal totals go to the higher skill. If the skills are equal too, both roll again.
    pt-BR: >
      Com totais iguais, vence a maior habilidade. Se as habilidades também empatarem, ambos rolam de
      novo.
  - en: Ties are not rolled again for ever. After {most_rolls} in a row, the defender wins.
    pt-BR: >
      Os empates não são rolados de novo para sempre. Após {most_rolls} seguidos, vence o defensor.
  - en: Rocks fall, or a trap springs.
    pt-BR: Pedras desabam, ou uma armadilha dispara.
  - en: >
      The narrator sets the difficulty and the damage. A success avoids all of it, and takes no
      action.
    pt-BR: O narrador define a dificuldade e o dano. Um sucesso evita o dano todo, sem gastar ação.
