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
  - {en: Let Go, pt-BR: Soltar o Oponente}
  - {en: the hold is not yours alone, pt-BR: o agarrão não é só seu}
  - {en: Strangle, pt-BR: Estrangular}
  - en: Choke someone who cannot resist.
    pt-BR: Sufoque alguém que não pode resistir.
  - en: "{target} is not helpless"
    pt-BR: "{target} não tem a condição indefeso"
  - en: "{weapon} is not a Grabbing weapon for close combat"
    pt-BR: "{weapon} não é uma arma corpo a corpo com Agarrar"
  - en: Does suffocation cost {target} a fatigue?
    pt-BR: O sufocamento custa uma Fadiga a {target}?
  - {en: Drag, pt-BR: Arrastar}
  - en: Haul your partner in a grapple along with you.
    pt-BR: Leve consigo quem está no agarrão com você.
  - {en: someone else is in the grapple, pt-BR: há mais alguém no agarrão}
  - {en: nobody else is in the grapple, pt-BR: não há mais ninguém no agarrão}
  - {en: "you can drag only on foot, along the ground", pt-BR: "só é possível arrastar a pé, pelo chão"}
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
  - {en: partner, pt-BR: oponente}
  - {en: holding, pt-BR: agarrando}
  - {en: pinned, pt-BR: item preso}
  - {en: slack, pt-BR: folga}
  - {en: lock, pt-BR: trava}
  - {en: clinch, pt-BR: abraço}
  - {en: pin, pt-BR: imobilização}
  - {en: in a grapple, pt-BR: em um agarrão, also: [agarrado]}
  - en: "{bearer} cannot move away from {partner}"
    pt-BR: "{bearer} não pode se afastar de {partner}"
  - en: the limb that holds {weapon} is caught
    pt-BR: o membro que empunha {weapon} está preso
  - en: you are locked with {partner}
    pt-BR: o agarrão com {partner} trava você
  - en: "{partner} has you pinned"
    pt-BR: "{partner} imobilizou você"
  - en: >
      The rows replace one another, so a grappler with a pin is no longer helpless. What level {lock}
      forbids stays forbidden above it.
    pt-BR: >
      Cada nível substitui o anterior, por isso quem imobiliza deixa de estar indefeso. O que o nível
      {lock} proíbe continua proibido acima dele.
  - {en: overpowered, pt-BR: dominado}
  - {en: pinning, pt-BR: imobilizando}
  - {en: strangler, pt-BR: estrangulador}
  - {en: strangled, pt-BR: estrangulado}
  - en: "{strangler} is strangling you"
    pt-BR: "{strangler} está estrangulando você"
  - {en: just broken free, pt-BR: recém-libertado}
  - {en: Keeping a Hold, pt-BR: Manter um Agarrão}
  - en: >
      If you end your turn without repeating Grapple on someone you have pinned, the hold loosens by one
      level. If you are defeated, every hold of yours ends, and so does every hold on you.
    pt-BR: >
      Se você terminar o turno sem repetir Agarrar contra alguém que imobilizou, o agarrão afrouxa um
      nível. Se você for derrotado, terminam todos os agarrões que você mantém e os que o prendem.
  - {en: captors, pt-BR: captores}
  - {en: grappling reach, pt-BR: alcance para agarrar}
  - {en: held fast, pt-BR: bem preso}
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
  - {en: Loosening a Hold, pt-BR: Afrouxar um Agarrão}
  - {en: level, pt-BR: nível}
  - {en: captor, pt-BR: captor}
  - {en: Struggle, pt-BR: Debater-se}
  - en: Wriggle out with Thievery, instead of forcing it with Athletics?
    pt-BR: Escapar se contorcendo, com Ladinagem, em vez de forçar com Atletismo?
  - {en: test, pt-BR: teste}
  - {en: A Grapple trades a degree for a hold, pt-BR: Agarrar troca um grau por um agarrão}
  - en: >
      Ana (Fighting 5, Athletics 4) closes with Bruno, who has a combat defense of 9 and no armor. Her
      sword has damage 4. She gives up one degree for a hold, which also costs her a quarter of her
      bonus damage.
    pt-BR: >
      Ana (Luta 5, Atletismo 4) parte para cima de Bruno, que tem Defesa de Combate 9 e não usa
      armadura. A espada dela tem dano 4. Ela sacrifica um grau pelo agarrão, o que também lhe custa um
      quarto do Dano Bônus.
  - en: "{weapon} is not for close combat from here"
    pt-BR: daqui, {weapon} não serve para o corpo a corpo
  - en: Break Free as a reaction, when the hold is yours alone.
    pt-BR: Libertar como Reação, quando só você está agarrando.
  - {en: whether it is suffocating, pt-BR: se o alvo está sufocando}
  - en: Suffocation is outside these rules. The narrator decides it, and it usually costs a fatigue.
    pt-BR: O sufocamento fica fora destas regras. O narrador decide, e em geral ele custa uma Fadiga.
  - en: >
      Both partners have this condition, at the level of the hold. You can circle each other within
      {slack} m, but neither you nor your mount can move away.

      Below level {lock}, one limb of each is caught, and the weapon in it can attack only at reach 0.

      From level {lock}, you are held in place, and can attack anyone but your partner only at reach 0.

      At level {clinch}, you are both helpless.

      At level {pin}, whoever is held is pinned: helpless, and with no action but Break Free. The
      grappler is no longer helpless.
    pt-BR: >
      Os dois têm esta condição, no nível do agarrão. Vocês podem girar um em torno do outro, a até
      {slack} m, mas nem você nem a sua montaria podem se afastar.

      Abaixo do nível {lock}, um membro de cada um está preso, e a arma que ele empunha só ataca com
      alcance 0.

      A partir do nível {lock}, você está preso no lugar, e quem não for o seu oponente só pode ser
      atacado com alcance 0.

      No nível {clinch}, os dois estão indefesos.

      No nível {pin}, quem é agarrado está imobilizado: indefeso, e sem outra ação além de Libertar.
      Quem agarra deixa de estar indefeso.
  - en: "{bearer} {bearer:you=keep|keeps} up any pin on {victim}"
    pt-BR: "{bearer} mantém qualquer imobilização que tenha sobre {victim}"
  - en: You cannot hold your breath.
    pt-BR: Você não consegue prender a respiração.
  - en: "{bearer} is strangled by {strangler}"
    pt-BR: "{bearer} está sendo {bearer:f=estrangulada|estrangulado} {strangler:por}"
  - {en: partners, pt-BR: oponentes no agarrão}
  - en: those in a grapple with {self}
    pt-BR: os que estão em um agarrão com {self}
  - en: those who hold {self}
    pt-BR: os que agarram {self}
  - {en: tightest captor, pt-BR: captor mais firme}
  - {en: the one with the tightest hold, pt-BR: o do agarrão mais apertado}
  - {en: is held, pt-BR: está agarrado}
  - en: someone holds {self}
    pt-BR: alguém agarra {self}
  - en: nobody holds {self}
    pt-BR: ninguém agarra {self}
  - {en: grip on, pt-BR: nível do agarrão}
  - {en: holds, pt-BR: agarra}
  - en: "{self} has a hold on {other}"
    pt-BR: "{self} está agarrando {other}"
  - {en: pins, pt-BR: imobiliza}
  - en: "{self} already {self:you=have|has} {other} pinned"
    pt-BR: "{self} já imobilizou {other}"
  - {en: grapples only, pt-BR: agarra apenas}
  - en: "{self:possessive} grappling reach"
    pt-BR: "{self:you=o seu|o} alcance para agarrar"
  - {en: caught item, pt-BR: item no membro preso}
  - en: take hold of {target}, at a level equal to {level}
    pt-BR: firme o agarrão {target:em}, em nível igual {level:a}
  - en: loosen the hold of {captor} by {levels}
    pt-BR: afrouxe o agarrão {captor:de} em tantos níveis quantos forem {levels}
  - {en: loosened, pt-BR: níveis afrouxados}
  - en: >
      The hold drops by as many levels as you loosen, and ends at 0.

      Claws tear as they come away. If the hold was made with them, you take A Plain Hit, with a degree
      for each level loosened. They do not stay impaled.
    pt-BR: >
      O agarrão cai tantos níveis quantos você afrouxar, e termina em 0.

      Garras rasgam ao sair. Se o agarrão foi feito com elas, você sofre um Acerto Simples, com um grau
      por nível afrouxado. Elas não ficam empaladas.
  - {en: set hold, pt-BR: alterar o agarrão}
  - {en: release, pt-BR: desfazer o agarrão}
  - {en: every hold of yours ends, pt-BR: você solta todos os que agarra}
  - {en: end holds, pt-BR: sair dos agarrões}
  - {en: your wounds from strangling are gone, pt-BR: suas Lesões de estrangulamento desaparecem}
  - {en: wounds mended, pt-BR: Lesões curadas}
  - en: struggle against {difficulty}
    pt-BR: debata-se contra {difficulty}
  - {en: whether you wriggle, pt-BR: se você se contorce}
  - en: "Strangling is a hold, so it can be broken as one. It costs no degree."
    pt-BR: "Estrangular é um agarrão, e por isso se escapa dele como de qualquer outro. Não custa nenhum grau."
  - en: "{bearer} may take one more attack maneuver with {bearer:possessive} primary action"
    pt-BR: "{bearer} pode fazer mais uma manobra de ataque com a ação primária"
  - {en: lands on, pt-BR: atinge}
  - {en: "the attack hits {victim}", pt-BR: "o ataque acerta {victim}"}
  - {en: "the attack does not hit {victim}", pt-BR: "o ataque não acerta {victim}"}
  - {en: mend throat, pt-BR: recuperar a garganta}
  - en: Test Athletics (Strength) or Thievery (Contortions), as you choose.
    pt-BR: Teste Atletismo (Força) ou Ladinagem (Contorcionismo), à sua escolha.
