translations:
  - {en: Intentions and initiative, pt-BR: Intenções e Iniciativa}
  - en: >
      Your Intention is what you are in the fight for. It picks the test for your initiative, and the
      types of maneuver that may take your primary action. Initiative is a test of Agility (Quickness)
      unless your Intention names another.
    pt-BR: >
      Sua Intenção é o que você quer da luta. Ela define o teste da sua Iniciativa e os tipos de manobra
      em que você pode gastar a Ação Primária. A Iniciativa é um teste de Agilidade (Rapidez), a menos
      que a Intenção indique outro.
  - {en: initiative, pt-BR: Iniciativa}
  - {en: discarded bonus dice, pt-BR: dados bônus descartados}
  - {en: precedence, pt-BR: precedência}
  - en: How many of those with your initiative you go before.
    pt-BR: Quantos dos que têm a sua Iniciativa agem depois de você.
  - {en: ward, pt-BR: protegido}
  - en: Whoever you are guarding.
    pt-BR: Quem você está protegendo.
  - {en: Unaware, pt-BR: Desprevenido}
  - en: At ease, and taken by events.
    pt-BR: Despreocupado, e pego pelos acontecimentos.
  - {en: Defend, pt-BR: Defender}
  - en: Ready to hurt as much, and be hurt as little, as you can.
    pt-BR: Pronto para ferir o quanto puder, sem se expor.
  - {en: Kill, pt-BR: Matar}
  - en: Set on ending the enemy quickly.
    pt-BR: Decidido a acabar logo com o inimigo.
  - {en: Restrain, pt-BR: Conter}
  - en: Out to stop the fight by force, without grave harm.
    pt-BR: Quer parar a briga à força, sem machucar demais.
  - {en: Focus, pt-BR: Focar}
  - en: Shutting out everything but one task.
    pt-BR: Alheio a tudo o que não seja uma única tarefa.
  - {en: Guard, pt-BR: Guardar}
  - en: Standing between the attackers and someone or something.
    pt-BR: Faz de si uma barreira para proteger alguém ou alguma coisa.
  - {en: Flee, pt-BR: Fugir}
  - {en: safe distance, pt-BR: distância segura}
  - en: Getting away to safety.
    pt-BR: Só quer escapar em segurança.
  - {en: Surprise, pt-BR: Surpreender}
  - en: Keeping quiet and out of sight.
    pt-BR: Quieto, e longe dos olhares.
  - {en: Lead, pt-BR: Liderar}
  - en: Giving orders and holding the group together.
    pt-BR: Dá as ordens e mantém o grupo unido.
  - {en: initiative ability, pt-BR: atributo da Iniciativa}
  - {en: initiative specialty, pt-BR: especialidade da Iniciativa}
  - {en: rolling for initiative, pt-BR: rolando a Iniciativa}
  - {en: passive initiative, pt-BR: Iniciativa passiva}
  - {en: initiative degrees, pt-BR: graus de Iniciativa, also: [Efeitos de Iniciativa]}
  - en: Your opponent's initiative is the difficulty; with a lower one you have no degrees.
    pt-BR: A Iniciativa do oponente é a dificuldade; se a sua for menor, você não tem graus.
  - {en: turn order, pt-BR: ordem dos turnos}
  - {en: Initiative, pt-BR: Iniciativa de Combate}
  - {en: attempt, pt-BR: tentativa}
  - en: "{actor} has initiative {actor.initiative}."
    pt-BR: "{actor} tem Iniciativa {actor.initiative}."
  - {en: Initiative Test, pt-BR: Teste de Iniciativa}
  - {en: Breaking a Tie, pt-BR: Desempate}
  - en: A tie is settled when it arises, and later injuries do not reopen it.
    pt-BR: O empate é resolvido quando surge, e Ferimentos sofridos depois não o reabrem.
  - en: >
      A tie with a passive result in it skips the steps that need dice. If the others do not settle it,
      the order of the sheets does.
    pt-BR: >
      Um empate que envolve um Passivo pula as etapas que pedem dados. Se as outras não o resolverem,
      vale a ordem das fichas.
  - {en: Change of Intention, pt-BR: Mudança de Intenção}
  - {en: new Intention, pt-BR: nova Intenção}
  - {en: that is already your Intention, pt-BR: essa já é a sua Intenção}
  - {en: Starting the Fight, pt-BR: Início do Combate}
  - {en: Adapt, pt-BR: Adaptação}
  - en: Adapting takes no action, and does not count as your focus maneuver.
    pt-BR: A Adaptação não gasta ação nem conta como sua manobra de Foco.
  - {en: Quick Adaptation, pt-BR: Adaptação Rápida}
  - en: Adapt to what someone else has done.
    pt-BR: Adapte-se ao que outro combatente fez.
  - en: Your place in the order of turns.
    pt-BR: Seu lugar na ordem dos turnos.
  - en: Noted in case of a tie.
    pt-BR: Ficam anotados para o caso de empate.
  - en: "{self} {self:you=roll|rolls} for initiative"
    pt-BR: "{self} rola a Iniciativa"
  - en: "{self:possessive} passive result in the initiative test"
    pt-BR: "{self:you=o seu|o} Passivo no teste de Iniciativa"
  - en: "{self:possessive} degrees of initiative over {other}"
    pt-BR: o total de graus de Iniciativa que {self} tem sobre {other}
  - {en: opponent, pt-BR: oponente}
  - {en: is tied, pt-BR: está empatado}
  - en: "{self} {self:you=tie|ties} with someone"
    pt-BR: "{self} empata com alguém"
  - {en: may roll off, pt-BR: pode desempatar nos dados}
  - {en: everyone in the tie rolled, pt-BR: todos os empatados rolaram a Iniciativa}
  - {en: make your initiative test, pt-BR: faça o seu teste de Iniciativa}
  - en: >
      Test your initiative ability and specialty. Your discarded bonus dice are the lowest that you
      rolled, one for each bonus die, added up.
    pt-BR: >
      Teste o atributo e a especialidade da sua Iniciativa. Os dados bônus descartados são a soma dos
      menores dados que você rolou, um para cada dado bônus.
  - {en: find your initiative, pt-BR: determine a sua Iniciativa}
  - en: The source names only the specialty of each initiative. Its ability is the usual one.
    pt-BR: >
      O original só indica a especialidade de cada Iniciativa. O atributo é o que costuma acompanhá-la.
  - {en: break any tie, pt-BR: resolva qualquer empate}
  - en: "{actor} {actor:you=change|changes} to {intention}"
    pt-BR: "{actor} muda para {intention}"
  - {en: rival, pt-BR: rival}
  - en: What you have done may change what you want.
    pt-BR: O que você fez pode mudar o que você quer.
  - {en: Get Away, pt-BR: Escapar}
  - en: Leave the fight behind you.
    pt-BR: Deixe o combate para trás.
  - {en: you are not fleeing, pt-BR: você não está fugindo}
  - {en: whether you are past pursuit, pt-BR: se você está a salvo de perseguição}
  - en: Does {actor} get away?
    pt-BR: "{actor} consegue escapar?"
  - en: >
      The source does not say when a flight succeeds, so the narrator does. It usually has at
      {intentions.flee.safe_distance} m from every enemy.
    pt-BR: >
      O original não diz quando uma fuga dá certo, então quem diz é o narrador. Em geral, basta estar a
      {intentions.flee.safe_distance} m de todos os inimigos.
  - {en: post, pt-BR: posto}
  - en: "The place that you are guarding, or where the thing is."
    pt-BR: "O lugar que você guarda, ou onde está o objeto guardado."
  - {en: total of the bonus dice discarded, pt-BR: total dos dados bônus descartados}
  - en: Turns go by initiative, highest first. The narrator has the rules for a tie.
    pt-BR: >
      Os turnos seguem a Iniciativa, da maior para a menor. O narrador tem as regras de desempate.
  - en: >
      Test your initiative ability and specialty. The result is your initiative. If you do not roll for
      it, take your passive result.
    pt-BR: >
      Teste o atributo e a especialidade da sua Iniciativa. O resultado é a sua Iniciativa. Se você não
      a rola, use o seu Passivo.
  - en: Take the new Intention, and find your initiative afresh.
    pt-BR: Assuma a nova Intenção e determine a sua Iniciativa outra vez.
  - en: As the fight starts, find your initiative, unless your sheet gives one.
    pt-BR: No início do combate, determine a sua Iniciativa, a menos que a ficha já traga uma.
