# What the rewritten rules print, line by line, in each language of their pack.
tronos:
  en:
    disarm:
      - "You are set to disarm for your next Attack in this turn:"
      - "In that Attack, when its degrees are known, if the target has a main weapon:"
      - "Choose the prize: one of the items in the target's hands that are not natural."
      - "If the roll's result is at least the target's passive Fighting (the prize's specialty):"
      - You must give up at least one degree.
      - "Once the Attack is over, apply the row for the degrees given up:"
      - "1: The prize is no longer in hand."
      - "2: The prize is sent flying."
      - "3: The prize is sent flying, in a direction that you pick."
      - "4 or more: Seize the prize."
    knock_down:
      - "You are set to knock down until the end of this turn:"
      - Each Attack that you make has +1D if you choose to follow it down and the weapon is Grabbing.
      - Each Attack that you make adds the target's Agility to the armor if the degrees given up are 1 and the roll's result is at least the target's footing.
      - "In each Attack that you make, when its degrees are known, if the roll's result is at least the target's footing:"
      - You must give up at least one degree.
      - "Once the Attack is over, if there are any degrees given up:"
      - Knock the target down, by the degrees given up.
      - If you choose to follow it down and the weapon is Grabbing, you fall prone.
      - After each Attack that you make, if the maneuver is not Sweeping Attack, you are no longer set to knock down.
    grapple:
      - You keep up any pin on the target until the end of this turn.
      - Attack the target, using your grappling reach, with +1D for each point of your degrees of initiative over the target if your Intention is Restrain.
      - When an attack is declared, if you already have the target pinned, the Attack is stopped.
      - "When its degrees are known:"
      - If your Intention is Kill or the weapon has Claws, you must give up at least one degree, but keep 1.
      - Otherwise, you must give up at least one degree.
      - Take hold of the Attack's target, with as many levels as the degrees given up.
    dodge:
      - Test Agility (Quickness).
      - For the Attack, the Test's result replaces the guard.
      - You are dodging.
      - "Once the Attack is over:"
      - You are no longer dodging.
      - If the Attack has not been stopped and you are still in the fight, make any move that you chose, and pay for a narrow escape if the Attack is not a critical failure.
    counter_attack:
      - You are off balance until the start of your next turn.
      - Attack that enemy, with −2D and that enemy's charge bonus added to the bonus damage.
      - If the maneuver is over, nothing more happens.
      - If there are any wounds dealt, or there are any injuries dealt and the maneuver costs no primary action, the maneuver is stopped if you so wish.
    power_attack:
      - Attack the target.
      - "When the dice are about to be rolled, you may give up some of the bonus dice, up to the weapon's Powerful: those are the dice given up."
      - When the blow is about to land, add the force of the dice given up to the bonus damage.
      - If the Attack has been stopped, nothing more happens.
      - If there are any degrees, take the weapon's Shattering off the target's armor value.
      - "Otherwise:"
      - "The narrator chooses the blocking item: one of the items in the hands of the Attack's target that have Defensive, or none."
      - If there is a blocking item, strike it as an object, with the result and the force of the dice given up.
    break_ties:
      - "If you tie with anyone in the order of turns, compare these one by one, and whoever is higher goes first:"
      - Your discarded bonus dice, if everyone in the tie rolled.
      - Test initiative again, and compare the result, if everyone in the tie rolled.
      - Your passive initiative.
      - Your rank in your initiative ability.
      - Your rank in your initiative specialty.
      - Test initiative again, and compare the result, if everyone in the tie rolled.
      - Draw lots, if everyone in the tie rolled.
  pt-BR:
    disarm:
      - "Você fica pronto para desarmar no seu próximo Ataque neste turno:"
      - "Nesse Ataque, quando os graus do ataque são conhecidos, se o alvo tem uma arma principal:"
      - Escolha a arma visada entre os itens que o alvo empunha que não contam como “natural”.
      - "Se o resultado da rolagem é pelo menos o resultado passivo do alvo em Luta (a especialidade da arma visada):"
      - Você deve abrir mão de pelo menos um grau.
      - "Quando o Ataque terminar, aplique a linha correspondente aos graus sacrificados:"
      - "1: A arma visada deixa de estar em mãos."
      - "2: A arma visada sai voando."
      - "3: A arma visada sai voando, na direção que você escolher."
      - "4 ou mais: Tome a arma visada para si."
    knock_down:
      - "Você fica pronto para derrubar até o fim deste turno:"
      - Cada Ataque que você faz tem +1D se você escolhe cair junto e a arma tem Agarrar.
      - Cada Ataque que você faz soma a Agilidade do alvo à armadura se os graus sacrificados são 1 e o resultado da rolagem é pelo menos a firmeza do alvo.
      - "Em cada Ataque que você faz, quando os graus do ataque são conhecidos, se o resultado da rolagem é pelo menos a firmeza do alvo:"
      - Você deve abrir mão de pelo menos um grau.
      - "Quando o Ataque terminar, se há graus sacrificados:"
      - Derrube o alvo, conforme os graus sacrificados.
      - Se você escolhe cair junto e a arma tem Agarrar, você cai no chão.
      - Depois de cada Ataque que você faz, se a manobra não é Ataque Amplo, você deixa de estar pronto para derrubar.
    grapple:
      - Você mantém qualquer imobilização do alvo até o fim deste turno.
      - Ataque o alvo, usando o alcance de agarrão, com +1D para cada ponto dos graus de iniciativa sobre o alvo se sua Intenção é Conter.
      - Quando um ataque é declarado, se você já imobiliza o alvo, interrompa o Ataque.
      - "Quando os graus do ataque são conhecidos:"
      - Se sua Intenção é Matar ou a arma tem Garras, você deve abrir mão de pelo menos um grau, mas manter 1.
      - Caso contrário, você deve abrir mão de pelo menos um grau.
      - Agarre o alvo do Ataque, com nível igual aos graus sacrificados.
    dodge:
      - Teste Agilidade (Rapidez).
      - Para o Ataque, o resultado do Teste substitui a guarda.
      - Você fica esquivando-se.
      - "Quando o Ataque terminar:"
      - Você deixa de estar esquivando-se.
      - Se o Ataque não sofreu interrupção e você ainda está em combate, faça o movimento escolhido e pague pela escapada por pouco se o Ataque não é uma falha crítica.
    counter_attack:
      - Você fica desequilibrado até o início do seu próximo turno.
      - Ataque esse inimigo, com −2D e um bônus no Dano Bônus igual ao bônus de carga desse inimigo.
      - Se a manobra já terminou, nada mais acontece.
      - Se há Lesões causadas, ou há Ferimentos causados e a manobra não custa Ação Primária, interrompa a manobra se você assim quiser.
    power_attack:
      - Ataque o alvo.
      - "Quando os dados estão para ser rolados, você pode abrir mão de parte dos dados bônus, até o nível de Poderoso da arma: são os dados cedidos."
      - Quando o golpe está para atingir, some a força dos dados cedidos ao Dano Bônus.
      - Se o Ataque sofreu interrupção, nada mais acontece.
      - Se há Graus de Sucesso, desconte o Estilhaçar da arma do valor de armadura do alvo.
      - "Caso contrário:"
      - O narrador escolhe o item atingido entre os itens que o alvo do Ataque empunha que têm Defensivo, ou nada.
      - Se há um item atingido, golpeie o item atingido como objeto, com o resultado e a força dos dados cedidos.
    break_ties:
      - "Se você empatar com alguém na ordem dos turnos, compare estes itens, um a um, e age primeiro quem tiver o maior:"
      - Seus dados bônus descartados, se todos no empate rolaram.
      - Teste a iniciativa de novo e compare o resultado, se todos no empate rolaram.
      - Sua Iniciativa passiva.
      - Sua graduação no seu atributo da Iniciativa.
      - Sua graduação na sua especialidade da Iniciativa.
      - Teste a iniciativa de novo e compare o resultado, se todos no empate rolaram.
      - Tire a sorte, se todos no empate rolaram.
qwixalted:
  en:
    grab:
      - Make a Harmless Attack on the target.
      - "If there are any successes kept, the target is grabbed until the end of your next turn:"
      - Each Attack Roll on the target leaves Physical Defense out of the defenses if you can still reach the target.
      - If you can still reach the target, the target cannot use Move, Sprint or Ride.
  pt-BR:
    grab:
      - Faça um Ataque Não Danoso contra o alvo.
      - "Se há sucessos mantidos, o alvo fica agarrado até o fim do seu próximo turno:"
      - Cada Rolagem de Ataque contra o alvo deixa Valor de Defesa Física fora das defesas se você ainda alcança o alvo.
      - Se você ainda alcança o alvo, o alvo não pode usar Mover, Correr ou Cavalgar.
shinobi:
  en:
    opposed_roll:
      - Make a Skill Roll with the skill.
      - The target makes a Skill Roll with the opposing skill.
      - "The lead is the first of these that fits:"
      - "If your Skill Roll is a fumble, or the target's Skill Roll is a critical and your Skill Roll is not a critical: −1."
      - "If the target's Skill Roll is a fumble, or your Skill Roll is a critical and the target's Skill Roll is not a critical: 1."
      - "If the total of your Skill Roll equals the total of the target's Skill Roll: the skill − the opposing skill."
      - "Otherwise: the total of your Skill Roll − the total of the target's Skill Roll."
  pt-BR:
    opposed_roll:
      - Faça uma Rolagem de Habilidade com a habilidade.
      - O alvo faz uma Rolagem de Habilidade com a habilidade que resiste.
      - "Para a vantagem, vale o primeiro caso que se aplicar:"
      - "Se sua Rolagem de Habilidade é uma falha crítica, ou a Rolagem de Habilidade do alvo é um acerto crítico e sua Rolagem de Habilidade não é um acerto crítico: −1."
      - "Se a Rolagem de Habilidade do alvo é uma falha crítica, ou sua Rolagem de Habilidade é um acerto crítico e a Rolagem de Habilidade do alvo não é um acerto crítico: 1."
      - "Se o total da sua Rolagem de Habilidade é igual ao total da Rolagem de Habilidade do alvo: a habilidade − a habilidade que resiste."
      - "Caso contrário: o total da sua Rolagem de Habilidade − o total da Rolagem de Habilidade do alvo."
stamina:
  en:
    recover:
      - Add 1 + your Meditation to your stamina.
      - "You are resting until the start of your next turn:"
      - Each blow on you has +2 to the damage if the maneuver's type is not magic.
      - You cannot take any maneuver.
  ru:
    recover:
      - Прибавьте 1 + вашу Медитацию к вашей выносливости.
      - "Вы получаете состояние «передышка» до начала вашего следующего хода:"
      - Каждый удар по вам получает +2 к урону, если тип манёвра — не магия.
      - Вы не можете выполнять манёвры.
