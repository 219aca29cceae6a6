translations:
  - en: You cannot target someone whom you have not noticed, or react to what they do.
    pt-BR: Você não pode ter como alvo alguém que não notou, nem reagir ao que ele faz.
  - {en: light, pt-BR: luz, in: stats.light}
  - {en: sound, pt-BR: som}
  - {en: concealed, pt-BR: oculto}
  - {en: exposed, pt-BR: exposto}
  - en: You have given away where you are.
    pt-BR: Você revelou onde está.
  - {en: spotted enemies, pt-BR: inimigos avistados}
  - en: The hidden enemies that you have found or been shown.
    pt-BR: Os inimigos escondidos que você encontrou ou que lhe mostraram.
  - {en: out of sight, pt-BR: fora de vista}
  - {en: Light and Sound, pt-BR: Luz e Som}
  - en: >
      Stealth gains these bonus dice, and Notice loses them. The obstacle that hides someone counts the
      same way.
    pt-BR: >
      Furtividade ganha estes dados bônus, e Notar os perde. O obstáculo que esconde alguém conta do
      mesmo jeito.
  - {en: ordinary, pt-BR: comum}
  - {en: strong light and shadow, pt-BR: luz e sombra fortes}
  - {en: dim light, pt-BR: pouca luz, also: [baixa luz]}
  - {en: total darkness, pt-BR: escuridão total}
  - {en: noisy, pt-BR: barulhento}
  - {en: silent and echoing, pt-BR: silencioso e com eco, also: [silencioso e reverberante]}
  - en: These are dice, so they change tests and leave passive results alone.
    pt-BR: Como são dados, alteram os testes e não mexem nos Passivos.
  - {en: hiding, pt-BR: escondido}
  - {en: noticing someone, pt-BR: notar alguém}
  - en: >
      You notice your own side, anyone who is not hiding, and anyone whom you have found or been shown.
      You also notice a hiding enemy whose initiative is no higher than your passive Awareness (Notice),
      unless that enemy is concealed.
    pt-BR: >
      Você nota quem é do seu lado, quem não está escondido e quem você encontrou ou lhe foi mostrado.
      Também nota um inimigo escondido cuja Iniciativa não supere o seu Passivo de Percepção (Notar), a
      menos que ele esteja oculto.
  - {en: bulk per die, pt-BR: Volume por dado}
  - {en: Stealthy Action, pt-BR: Ação Furtiva}
  - en: you have not noticed {target}
    pt-BR: você não notou {target}
  - en: you have not noticed {second_target}
    pt-BR: você não notou {second_target}
  - en: you have not noticed {responds_to.actor}
    pt-BR: você não notou {responds_to.actor}
  - {en: given away, pt-BR: denunciado}
  - en: Does {maneuver} give away where {bearer} is?
    pt-BR: "{maneuver} revela onde {bearer} está?"
  - {en: watcher, pt-BR: observador}
  - {en: Sneak Attack, pt-BR: Ataque Furtivo, also: [Furtivo]}
  - {en: Search, pt-BR: Procurar}
  - en: From a new angle, look for whoever is hiding, and for anything hidden in the scene.
    pt-BR: De um novo ângulo, busque quem está escondido e o que estiver oculto no cenário.
  - {en: you have not moved to a new angle, pt-BR: você não se deslocou para um novo ângulo}
  - {en: look, pt-BR: busca}
  - {en: thing, pt-BR: coisa}
  - {en: search difficulty, pt-BR: dificuldade da busca}
  - en: How hard is it to find {thing}?
    pt-BR: Qual é a dificuldade para achar {thing}?
  - en: Any movement in the same turn gives a new angle.
    pt-BR: Qualquer deslocamento no mesmo turno dá um novo ângulo.
  - en: Hidden in some way other than a Stealthy Action.
    pt-BR: Escondido por outro meio que não uma Ação Furtiva.
  - en: Hidden in the scene.
    pt-BR: Escondido no cenário.
  - en: "{self} has noticed {other}"
    pt-BR: "{self} está ciente {other:de}"
  - {en: unnoticed, pt-BR: inimigos não notados}
  - en: >
      A test of Stealth gains the bonus dice of the light, the sound and your obstacle, and loses one
      for every {bulk_per_die} bulk. A test of Notice loses those of the light and the sound.

      You cannot target someone whom you have not noticed, or spend a reaction on what they do.

      Once your attack is over, everyone has noticed you. After any other maneuver, the narrator says
      whether it gave you away. Usually speaking does, and the rest do not.
    pt-BR: >
      Um teste de Furtividade ganha os dados bônus da luz, do som e do seu obstáculo, e perde um a cada
      {bulk_per_die} de Volume. Um teste de Notar perde os da luz e os do som.

      Você não pode ter como alvo alguém que não notou, nem gastar uma Reação com o que ele faz.

      Terminado o seu ataque, todos notam você. Depois de qualquer outra manobra, o narrador diz se ela
      o denunciou. Em geral, falar denuncia, e o resto não.
  - {en: Hiding Again, pt-BR: Esconder-se de Novo}
  - {en: slips away, pt-BR: consegue se esconder}
  - en: Can {bearer} hide from {watcher}?
    pt-BR: "{bearer} consegue se esconder de {watcher}?"
  - en: Surprise hides what you do, and not you. Nobody vanishes in front of an enemy's blade.
    pt-BR: Surpreender esconde o que você faz, e não você. Ninguém some diante da lâmina de um inimigo.
  - en: >
      Test Awareness (Notice), less the bonus dice of the least obstacle that hides an enemy. You notice
      each hidden enemy whose passive Stealth (Sneak) your result reaches, and find each hidden item
      whose difficulty it reaches. The narrator sets that, usually at Challenging.
    pt-BR: >
      Teste Percepção (Notar), perdendo os dados bônus do menor obstáculo que esconda um inimigo. Você
      nota cada inimigo escondido cujo Passivo de Furtividade (Esgueirar) o resultado alcançar, e acha
      cada item escondido cuja dificuldade ele alcançar. O narrador a define, em geral como Desafiador.
  - en: >
      When you change your Intention to Surprise, the narrator says from which enemies you can hide
      afresh. Usually you cannot from one who can reach you, or is beside you. Any enemy from whom you
      cannot hide goes on noticing you.
    pt-BR: >
      Quando você muda sua Intenção para Surpreender, o narrador diz de quais inimigos você consegue se
      esconder de novo. Em geral, não consegue de quem o alcança ou está ao seu lado. O inimigo de quem
      você não consegue se esconder continua a notá-lo.
