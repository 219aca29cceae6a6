translations:
  - {en: Grappling, pt-BR: Luta agarrada}
  - en: >
      A hold has a level, and binds the grappler as well as the held. It starts with a limb of each and
      tightens to two limbs, then to both bodies, and last to a pin.
    pt-BR: >
      Todo agarrão tem um nível e prende tanto quem agarra quanto quem é agarrado. Começa com um membro
      de cada um, passa a dois membros, depois aos dois corpos e, por fim, à imobilização.

  - {en: Grapple, pt-BR: Agarrar}
  - {en: degrees kept, pt-BR: graus mantidos}
  - en: Seize your opponent, trading damage for a hold.
    pt-BR: Segure o oponente, trocando dano por um agarrão.
  - {en: "{weapon} is not for close combat", pt-BR: "{weapon} não serve para corpo a corpo"}
  - en: a target, and a close-combat weapon in your hands
    pt-BR: um alvo e uma arma corpo a corpo equipada
  - en: >
      Attack. If your Intention is Restrain, add +{dice_per_degree}D for each degree of your initiative
      against the target's. Against someone whom you already hold, the attack has reach 0.

      On a hit, give up at least one degree, and take a hold of as many levels as you gave up. If your
      Intention is Kill, or you use Claws, you must keep {degrees_kept} for damage.

      To keep a pin, repeat this maneuver in each of your turns, with no roll.
    pt-BR: >
      Ataque. Se a sua Intenção é Conter, some +{dice_per_degree}D por Grau de Sucesso da sua Iniciativa
      contra a do alvo. Contra alguém que você já agarra, o Ataque tem alcance 0.

      Se acertar, sacrifique pelo menos um grau: o agarrão tem tantos níveis quantos graus você
      sacrificou. Se a sua Intenção é Matar, ou se você usa Garras, precisa manter {degrees_kept} para o
      dano.

      Para sustentar uma imobilização, repita esta manobra em cada turno seu, sem rolar.
  - en: If you must keep your only degree for damage, the attack is an ordinary hit.
    pt-BR: Se você precisa manter o seu único grau para o dano, o Ataque é um acerto comum.
  - en: You can go on grappling with the limb that holds. A new hold never loosens the old one.
    pt-BR: >
      Você pode continuar agarrando com o membro que já segura. Um novo agarrão nunca afrouxa o
      anterior.

  - {en: Break Free, pt-BR: Libertar}
  - en: Fight your way out of a hold, or simply let go of your own.
    pt-BR: Livre-se de um agarrão, ou simplesmente desfaça o seu.
  - {en: you are not in a grapple, pt-BR: você não está em um agarrão}
  - en: >
      Struggle against your captor's passive Athletics (Strength). Each degree loosens the hold by one
      level. If you succeed and still have your primary action, you may spend it on another attack
      maneuver in this turn.

      If nobody holds you, your own holds end with no test.
    pt-BR: >
      Debata-se contra o Passivo de Atletismo (Força) de quem agarra você. Cada Grau de Sucesso afrouxa
      o agarrão em um nível. Se tiver sucesso e ainda lhe restar a Ação Primária, você pode gastá-la em
      outra manobra de Ataque neste turno.

      Se ninguém agarra você, os seus agarrões terminam sem teste.
  - en: Each attempt is against one grappler, the one with the tightest hold unless you say otherwise.
    pt-BR: >
      Cada tentativa é contra um só oponente: o do agarrão mais apertado, a menos que você indique
      outro.

  - {en: Let Go, pt-BR: Soltar o Oponente}
  - en: Break Free as a reaction and with no test, when nobody is holding you.
    pt-BR: Use Libertar como Reação e sem teste, quando ninguém está agarrando você.
  - {en: the hold is not yours alone, pt-BR: o agarrão não é só seu}
  - en: you hold someone, and nobody holds you
    pt-BR: você agarra alguém, e ninguém agarra você

  - {en: Strangle, pt-BR: Estrangular}
  - {en: Choke someone who cannot resist., pt-BR: Sufoque alguém que não pode resistir.}
  - {en: "{target} is not helpless", pt-BR: "{target} não tem a condição indefeso"}
  - en: "{weapon} is not a Grabbing weapon for close combat"
    pt-BR: "{weapon} não é uma arma corpo a corpo com Agarrar"
  - {en: suffocation tires the target, pt-BR: o sufocamento cansa o alvo}
  - en: Does suffocation cost {target} a fatigue?
    pt-BR: O sufocamento custa uma Fadiga a {target}?
  - en: a helpless target, and a Grabbing close-combat weapon in your hands
    pt-BR: um alvo indefeso e uma arma corpo a corpo equipada, com Agarrar
  - en: >
      Attack, at reach 0 if you already hold the target. The damage cannot be taken as injuries, and
      Catch Breath mends every wound that it deals.

      On a hit you take a hold of level 1, if you had none, and the target is strangled while you hold
      it. If the hit deals no damage, the narrator says whether suffocation costs the target a fatigue.
    pt-BR: >
      Ataque, com alcance 0 se já estiver agarrando o alvo. O dano não pode ser aceito como Ferimentos,
      e Recuperar o Fôlego cura todas as Lesões que ele causar.

      Se acertar, você obtém um agarrão de nível 1, caso não tivesse nenhum, e o alvo fica estrangulado
      enquanto você o segurar. Se o acerto não causar dano, o narrador diz se o sufocamento custa uma
      Fadiga ao alvo.
  - en: >
      A hit gives you a hold on the throat, if you had no hold. The strangling lasts until the hold is
      wholly broken. A miss does nothing.
    pt-BR: >
      O acerto dá um agarrão na garganta, se você não tinha nenhum. O estrangulamento dura até o agarrão
      se desfazer por completo. Um erro não tem efeito.
  - en: >
      Suffocation is outside these rules. When a hit deals no damage the narrator decides it, and it
      usually costs a fatigue. That counts toward the one a round, and undoes Catch Breath.
    pt-BR: >
      O sufocamento está fora destas regras. Quando um acerto não causa dano, o narrador decide, e em
      geral custa uma Fadiga. Ela conta para o limite de uma por rodada e anula Recuperar o Fôlego.
  - en: The weapon's kind of harm counts as in any attack, so its wounds can stun or bleed.
    pt-BR: O tipo de dano da arma vale como em qualquer Ataque, então as Lesões podem atordoar ou sangrar.

  - {en: Drag, pt-BR: Arrastar}
  - en: Haul your partner in a grapple along with you.
    pt-BR: Leve consigo quem está no agarrão com você.
  - {en: someone else is in the grapple, pt-BR: há mais alguém no agarrão}
  - {en: nobody else is in the grapple, pt-BR: não há mais ninguém no agarrão}
  - en: you can drag only on foot, along the ground
    pt-BR: só é possível arrastar a pé, pelo chão
  - en: you are not mounted, and stay at the same height
    pt-BR: você não está montado e fica na mesma altura
  - {en: haul, pt-BR: arrasto}
  - {en: end, pt-BR: ponto final}
  - en: >
      Test Athletics (Strength) against your partner's passive Athletics (Strength). You both move up to
      {metres_per_degree} m for each degree, and no farther than your MOV.

      A partner who is moved has used its movement maneuver too. It falls if it was mounted, or is
      dragged farther than its own MOV.
    pt-BR: >
      Teste Atletismo (Força) contra o Passivo de Atletismo (Força) do oponente. Os dois se deslocam até
      {metres_per_degree} m por Grau de Sucesso, sem passar do seu MOV.

      O oponente arrastado também gasta a manobra de Deslocamento dele. Ele cai se estava montado ou se
      for arrastado além do próprio MOV.
  - en: Dragging is a secondary movement maneuver, and the only one that a tight hold allows.
    pt-BR: Arrastar é uma manobra secundária de Deslocamento, a única que um agarrão apertado permite.
  - en: A rider who is dragged comes out of the saddle.
    pt-BR: Um cavaleiro arrastado sai da sela.

  - {en: partner, pt-BR: oponente}
  - {en: holding, pt-BR: agarrando}
  - {en: pinned, pt-BR: item preso}
  - {en: slack, pt-BR: folga}
  - {en: lock, pt-BR: trava}
  - {en: clinch, pt-BR: abraço}
  - {en: pin, pt-BR: imobilização}
  - {en: in a grapple, pt-BR: em um agarrão, also: [agarrado]}
  - en: >
      Both partners have this condition, at the level of the hold. Nothing that either of you holds is
      Defensive. You can circle each other within {slack} m, but neither you nor your mount can move
      away.
    pt-BR: >
      Os dois têm esta condição, no nível do agarrão. Nenhum item equipado por vocês conta como
      Defensivo. Vocês podem girar um em torno do outro a até {slack} m, mas nem você nem a sua montaria
      podem se afastar.
  - en: "{bearer} cannot move away from {partner}"
    pt-BR: "{bearer} não pode se afastar de {partner}"
  - en: the limb that holds {weapon} is caught
    pt-BR: o membro que empunha {weapon} está preso
  - {en: "you are locked with {partner}", pt-BR: "o agarrão com {partner} trava você"}
  - {en: "{partner} has you pinned", pt-BR: "{partner} imobilizou você"}
  - en: your partner, who holds whom, and which limb is caught
    pt-BR: o oponente, quem agarra quem e qual membro está preso
  - en: >
      Below level {lock}, one limb of each is caught, and the weapon in it can attack only at reach 0.

      From level {lock}, you can take no movement maneuver but Drag, and can attack anyone but your
      partner only at reach 0.

      At level {clinch}, you are both helpless.

      At level {pin}, whoever is held is pinned: helpless, and with no action but Break Free. The
      grappler is no longer helpless.
    pt-BR: >
      Abaixo do nível {lock}, um membro de cada um fica preso, e a arma que está nele só ataca com
      alcance 0.

      A partir do nível {lock}, a sua única manobra de Deslocamento é Arrastar, e quem está fora do
      agarrão só pode ser atacado com alcance 0.

      No nível {clinch}, os dois ficam indefesos.

      No nível {pin}, o agarrado fica imobilizado: indefeso e sem outra ação além de Libertar. Quem
      agarra deixa de estar indefeso.
  - en: >
      The rows replace one another, so a grappler with a pin is no longer helpless. What level {lock}
      forbids stays forbidden above it.
    pt-BR: >
      Cada nível substitui o anterior, por isso quem imobiliza deixa de estar indefeso. O que o nível
      {lock} proíbe continua proibido acima dele.
  - en: >
      A limb that is caught is named by the item in it, and the grappler's is the one that grappled.
      Defensive is lost for every item, in whichever limb.
    pt-BR: >
      O membro preso é indicado pelo item que está nele; o de quem agarra é o que fez o Ataque. Todos os
      itens perdem o Defensivo, em qualquer membro.

  - {en: overpowered, pt-BR: dominado}
  - en: You are helpless only because of a hold, and recover when it loosens.
    pt-BR: Você só está indefeso por causa de um agarrão, e se recupera quando ele afrouxa.

  - {en: pinning, pt-BR: imobilizando}
  - en: You have repeated Grapple on your victim in this turn.
    pt-BR: Você repetiu Agarrar contra a sua vítima neste turno.

  - {en: strangler, pt-BR: estrangulador}
  - {en: strangled, pt-BR: estrangulado}
  - {en: "{strangler} is strangling you", pt-BR: "{strangler} está estrangulando você"}
  - {en: who is strangling you, pt-BR: quem está estrangulando você}
  - en: You cannot Catch Breath, or hold your breath, until the hold is wholly broken.
    pt-BR: >
      Você não pode Recuperar o Fôlego nem segurar a respiração até o agarrão se desfazer por completo.

  - {en: just broken free, pt-BR: recém-libertado}
  - en: If you still have your primary action, you may spend it on another attack maneuver.
    pt-BR: Se ainda tiver a Ação Primária, você pode gastá-la em outra manobra de Ataque.

  - {en: Keeping a Hold, pt-BR: Manter um Agarrão}
  - en: >
      If you end your turn without repeating Grapple on someone you have pinned, the hold loosens by one
      level. If you are defeated, every hold of yours ends, and so does every hold on you.
    pt-BR: >
      Se você terminar o turno sem repetir Agarrar contra alguém que imobilizou, o agarrão afrouxa um
      nível. Se você for derrotado, terminam todos os agarrões que você mantém e os que o prendem.
  - en: A pin that is not repeated loosens by one level, instead of ending.
    pt-BR: Uma imobilização que não é repetida afrouxa um nível, em vez de terminar.
  - en: A grapple ends when either partner is defeated.
    pt-BR: O agarrão termina quando um dos dois é derrotado.

  - {en: hampered by a grapple, pt-BR: tolhido por um agarrão}

  - {en: level of the hold, pt-BR: nível do agarrão}

  - {en: captors, pt-BR: captores}
  - en: Those who hold you, the tightest hold first.
    pt-BR: Aqueles que agarram você, começando pelo agarrão mais apertado.

  - {en: item in the limb that is caught, pt-BR: item no membro preso}

  - {en: grappling reach, pt-BR: alcance para agarrar}
  - en: The weapon's reach, or 0 against someone whom you already hold.
    pt-BR: O alcance da arma, ou 0 contra alguém que você já agarra.

  - {en: held fast, pt-BR: bem preso}
  - en: At level {conditions.grappled.clinch} of a hold this is both partners; in a pin, only the held.
    pt-BR: >
      No nível {conditions.grappled.clinch} de um agarrão, vale para os dois; na imobilização, só para o
      agarrado.

  - {en: Taking Hold, pt-BR: Firmar o Agarrão}
  - {en: item in the limb seized, pt-BR: item no membro agarrado}
  - en: Which of {target}'s items is in the limb that is seized?
    pt-BR: Qual item de {target} está no membro agarrado?
  - en: >
      You take hold only if both of you are still in the fight, and the target is still within your
      weapon's reach. A new hold replaces your old one if it is tighter, up to level
      {conditions.grappled.pin}. Below level {conditions.grappled.lock}, choose which limb you seize.
    pt-BR: >
      O agarrão só se firma se os dois continuam no combate e o alvo ainda está ao alcance da sua arma.
      O novo agarrão substitui o anterior se for mais apertado, até o nível {conditions.grappled.pin}.
      Abaixo do nível {conditions.grappled.lock}, escolha qual membro você segura.
  - en: Left to itself, a grappler seizes the limb with the target's main weapon.
    pt-BR: Por conta própria, quem agarra segura o membro com a arma principal do alvo.

  - {en: Loosening a Hold, pt-BR: Afrouxar um Agarrão}
  - {en: levels loosened, pt-BR: níveis afrouxados}
  - {en: grappling weapon, pt-BR: arma do agarrão}
  - {en: gap, pt-BR: diferença}
  - en: >
      The hold drops by as many levels as you loosen, and ends at 0. Whoever was helpless only because
      of it recovers once its level allows.

      Claws tear as they come away. If the hold was made with them, you take the damage of a plain hit,
      with a degree for each level loosened.
    pt-BR: >
      O agarrão perde os níveis que você afrouxar, e termina em 0. Quem só estava indefeso por causa
      dele se recupera assim que o nível permitir.

      Garras rasgam ao sair. Se o agarrão foi feito com elas, você sofre o dano de um acerto comum, com
      um Grau de Sucesso por nível afrouxado.
  - en: Grade, size, Cruel and armor count for the tearing as for a plain hit. Claws do not stay impaled.
    pt-BR: >
      QA, porte, Cruel e armadura contam para o rasgo como em um acerto comum. Garras não ficam
      empaladas.

  - {en: Changing a Hold, pt-BR: Alterar um Agarrão}
  - {en: level, pt-BR: nível}
  - {en: item seized, pt-BR: item agarrado}
  - en: Your hold on the target takes the new level, for both of you. At 0 it ends.
    pt-BR: O seu agarrão no alvo passa ao novo nível, para os dois. Em 0, ele termina.
  - en: If it ends, you are no longer strangling the target.
    pt-BR: Se terminar, você deixa de estrangular o alvo.
  - en: >
      Whoever is now held fast is helpless. Whoever was helpless only for that, and is no longer held
      fast, recovers.
    pt-BR: >
      Quem agora está bem preso fica indefeso. Quem só estava indefeso por isso, e já não está bem
      preso, se recupera.

  - {en: Letting Go, pt-BR: Desfazer o Agarrão}
  - {en: Every hold of yours ends., pt-BR: Todos os seus agarrões terminam.}

  - {en: Leaving a Grapple, pt-BR: Sair de um Agarrão}
  - {en: captor, pt-BR: captor}
  - {en: Every hold on you ends., pt-BR: Todos os agarrões que prendem você terminam.}

  - {en: Struggle, pt-BR: Debater-se}
  - {en: wriggling, pt-BR: contorcer-se}
  - en: Wriggle out with Thievery, instead of forcing it with Athletics?
    pt-BR: Escapar se contorcendo, com Ladinagem, em vez de forçar com Atletismo?
  - {en: test, pt-BR: teste}
  - en: >
      Force your way out with a test of Athletics (Strength), or wriggle out with one of Thievery
      (Contortions), as you choose.
    pt-BR: >
      Force a saída com um teste de Atletismo (Força) ou escorregue para fora com um de Ladinagem
      (Contorcionismo), à sua escolha.
  - en: Left to itself, a combatant wriggles only if its passive result for that is the higher.
    pt-BR: Por conta própria, o combatente só se contorce quando esse é o seu maior Passivo dos dois.

  - {en: A Grapple trades a degree for a hold, pt-BR: Agarrar troca um grau por um agarrão}
  - en: >
      Ana (Fighting 5, Athletics 4) closes with Bruno, who has a combat defense of 9 and no armor. Her
      sword has damage 4. She gives up one degree for a hold, which also costs her a quarter of her
      bonus damage.
    pt-BR: >
      Ana (Luta 5, Atletismo 4) parte para cima de Bruno, que tem Defesa de Combate 9 e não usa
      armadura. A espada dela tem dano 4. Ela sacrifica um grau pelo agarrão, o que também lhe custa um
      quarto do Dano Bônus.
