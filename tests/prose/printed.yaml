# What some bundled rules print from their steps alone, in each language of their pack.
tronos:
  en:
    disarm:
      - 'You are set to disarm for your next Attack in this turn:'
      - 'When that Attack hits, if the target has a weapon in hand:'
      - 'Choose the prize: one of the weapons that the target holds.'
      - "If the roll's result is at least the target's passive Fighting (the prize's specialty):"
      - Give up at least one degree.
      - 'Once the Attack is over, apply the row for the degrees given up:'
      - '1: The prize is no longer held.'
      - '2: The prize is sent flying.'
      - '3: The prize is sent flying, in a direction that you pick.'
      - '4 or more: You may seize the prize.'
    knock_down:
      - 'You are set to knock down until the end of this turn:'
      - Each Attack that you make has +1D if you go down with the target and the weapon is Grabbing.
      - Each Attack that you make adds the target's Agility to the armor if the degrees given up are 1 and the roll's result is at least the target's footing.
      - "In each Attack that you make, when it hits, if the roll's result is at least the target's footing:"
      - Give up at least one degree.
      - 'Once the Attack is over:'
      - 'Apply the row for the degrees given up:'
      - '1 to 2: The target falls prone.'
      - '3: The target falls prone. Hurl it away from you.'
      - '4 or more: The target falls prone. The target takes an injury or a wound.'
      - If there are any degrees given up, you go down with the target and the weapon is Grabbing, then you fall prone.
      - After each Attack that you make, if it is not part of a Sweeping Attack, you are no longer set to knock down.
    grapple:
      - You keep up any pin on the target until the end of this turn.
      - Attack the target at your grappling reach, with +1D for each of your degrees of initiative over the target if your Intention is Restrain.
      - When it is declared, if you already have the target pinned, the Attack is stopped.
      - 'When it hits:'
      - If your Intention is Kill or the weapon has Claws, give up at least one degree, but keep 1.
      - Otherwise, give up at least one degree.
      - Take hold of the Attack's target, at a level equal to the degrees given up.
    dodge:
      - Test Agility (Quickness).
      - The result replaces your guard against the Attack.
      - 'Once the Attack is over:'
      - If the Attack has been stopped or you are out of the fight, nothing more happens.
      - If you dive, you fall prone.
      - Otherwise, go to the destination.
      - If the Attack is not a critical failure, pay for a narrow escape.
    counter_attack:
      - Until the start of your next turn, you leave Agility out of your combat defense.
      - Attack the acting combatant, with −2D and the acting combatant's charge bonus added to the bonus damage.
      - If the maneuver is over, nothing more happens.
      - If there are any wounds dealt, or there are any injuries dealt and the maneuver costs no primary action, then the maneuver is stopped if you so wish.
    power_attack:
      - Attack the target.
      - When the dice are about to be rolled, you may give up bonus dice for force.
      - When it misses, the blow may land on the target's guard.
      - If the attack hits, take the weapon's Shattering off the target's armor value.
  pt-BR:
    disarm:
      - 'Você fica pronto para desarmar no seu próximo Ataque neste turno:'
      - 'Quando esse Ataque acerta, se o alvo tem uma arma principal:'
      - Escolha a arma visada entre as armas que o alvo empunha.
      - 'Se o resultado da rolagem é pelo menos o Passivo que o alvo tem em Luta (a especialidade da arma visada):'
      - Sacrifique pelo menos um grau.
      - 'Quando o Ataque terminar, aplique a linha correspondente aos graus sacrificados:'
      - '1: A arma visada deixa de estar em mãos.'
      - '2: A arma visada voa longe.'
      - '3: A arma visada voa longe, na direção que você escolher.'
      - '4 ou mais: Você pode tomar a arma visada.'
    knock_down:
      - 'Você fica pronto para derrubar até o fim deste turno:'
      - Cada Ataque que você faz tem +1D se você cai junto com o alvo e a arma tem Agarrar.
      - Cada Ataque que você faz soma a Agilidade do alvo à armadura se os graus sacrificados são 1 e o resultado da rolagem é pelo menos a firmeza do alvo.
      - 'Em cada Ataque que você faz, quando ele acerta, se o resultado da rolagem é pelo menos a firmeza do alvo:'
      - Sacrifique pelo menos um grau.
      - 'Quando o Ataque terminar:'
      - 'Aplique a linha correspondente aos graus sacrificados:'
      - '1 a 2: O alvo fica derrubado.'
      - '3: O alvo fica derrubado. Arremesse o alvo para longe de você.'
      - '4 ou mais: O alvo fica derrubado. O alvo sofre um Ferimento ou uma Lesão.'
      - Se há graus sacrificados, você cai junto com o alvo e a arma tem Agarrar, então você fica derrubado.
      - Depois de cada Ataque que você faz, se ele não é parte de um Ataque Amplo, você deixa de estar pronto para derrubar.
    grapple:
      - Você mantém qualquer imobilização que tenha sobre o alvo até o fim deste turno.
      - Ataque o alvo usando o seu alcance para agarrar, com +1D para cada ponto do total de graus de Iniciativa que você tem sobre o alvo se sua Intenção é Conter.
      - Quando ele é declarado, se você já imobilizou o alvo, interrompa o Ataque.
      - 'Quando ele acerta:'
      - Se sua Intenção é Matar ou a arma tem Garras, sacrifique pelo menos um grau, mas mantenha 1.
      - Caso contrário, sacrifique pelo menos um grau.
      - Firme o agarrão no alvo do Ataque, em nível igual aos graus sacrificados.
    dodge:
      - Teste Agilidade (Rapidez).
      - O resultado substitui a sua guarda contra o Ataque.
      - 'Quando o Ataque terminar:'
      - Se o Ataque sofreu interrupção ou você está fora de combate, nada mais acontece.
      - Se você se joga no chão, você fica derrubado.
      - Caso contrário, vá até o destino.
      - Se o Ataque não é uma Falha Crítica, pague por ter escapado por um triz.
    counter_attack:
      - Até o início do seu próximo turno, você deixa Agilidade fora da Defesa de Combate.
      - Ataque o autor da ação, com −2D e um bônus no Dano Bônus igual ao bônus de Carga que o autor da ação tem.
      - Se a manobra já terminou, nada mais acontece.
      - Se há Lesões causadas, ou há Ferimentos causados e a manobra não custa Ação Primária, então interrompa a manobra se você assim quiser.
    power_attack:
      - Ataque o alvo.
      - Quando os dados estão para ser rolados, você pode sacrificar dados bônus para tomar impulso.
      - Quando ele erra, o golpe pode atingir a guarda do alvo.
      - Se o ataque acerta, o Valor de Armadura do alvo cai tanto quanto o Estilhaçar da arma.
qwixalted:
  en:
    grab:
      - Make a Harmless Attack against the target.
      - If there are any successes kept, the target is grabbed by you until the end of your next turn.
    trip:
      - Make a Harmless Attack against the target with the weapon.
      - The target is hindered at a level equal to the successes kept until the end of its next turn.
  pt-BR:
    grab:
      - Faça um Ataque Não Danoso contra o alvo.
      - Se há sucessos mantidos, o alvo está agarrado por você até o fim do seu próximo turno (o seu, não o dele).
    trip:
      - Faça um Ataque Não Danoso contra o alvo com a arma.
      - O alvo fica atrapalhado em nível igual aos sucessos mantidos até o fim do próximo turno dele.
shinobi:
  en:
    block:
      - Turn the attack into an Opposed Test against your Close Combat.
  pt-BR:
    block:
      - Transforme o ataque em um Teste Resistido contra seu Combate Corporal.
stamina:
  en:
    shove:
      - Push the target with a punch or a kick.
      - If the blow is a hit, drive the target 1 farther from you.
    defend:
      - Oppose the strike with your defense dice.
  ru:
    shove:
      - Толкните цель ударом руки или ноги.
      - Если это попадание, отбросьте цель на 1 от себя.
    defend:
      - Бросьте против удара ваши кости защиты.
