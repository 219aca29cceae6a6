translations:
  - {en: Reactions, pt-BR: Reações}
  - en: A reaction answers someone else's attack.
    pt-BR: Uma reação responde ao ataque de outra pessoa.
  - {en: reaction abilities, pt-BR: habilidades de reação}
  - {en: The reactions that your abilities cover., pt-BR: As reações que suas habilidades cobrem.}
  - {en: cornered, pt-BR: encurralado, also: [encurralada]}
  - en: The narrator says that you have nowhere to go.
    pt-BR: O narrador diz que você não tem para onde ir.
  - {en: ability activation, pt-BR: ativação de habilidade}
  - en: >-
      The rules do not say what activating an ability takes. Here you can activate one between your
      turns, in place of a reaction's Readiness.
    pt-BR: >-
      As regras não dizem o que custa ativar uma habilidade. Aqui você pode ativar uma entre um turno
      seu e o seguinte, no lugar do Preparo de uma reação.
  - {en: Limits on Reactions, pt-BR: Limites das Reações}
  - {en: you cannot react in your own turn, pt-BR: você não pode reagir no seu próprio turno}
  - en: An attack draws one reaction at most, whoever takes it.
    pt-BR: Um ataque admite no máximo uma reação, seja de quem for.
  - en: Since reactions belong to the turns of others, you cannot react to a Counter-Attack.
    pt-BR: Como as reações pertencem ao turno dos outros, não se pode reagir a um contra-ataque.
  - {en: unanswered, pt-BR: sem resposta}
  - {en: attack, pt-BR: ataque}
  - {en: nobody has reacted to the attack, pt-BR: ninguém reagiu ao ataque}
  - {en: somebody has already reacted to the attack, pt-BR: alguém já reagiu ao ataque}
  - {en: beside, pt-BR: ao lado}
  - {en: other, pt-BR: outro}
  - {en: "{self} {self:you=are|is} beside {other}", pt-BR: "{self} está ao lado {other:de}"}
  - en: "{self} {self:you=are|is} not beside {other}"
    pt-BR: "{self} não está ao lado {other:de}"
  - {en: can strike, pt-BR: pode golpear}
  - {en: "{self} can strike {target}", pt-BR: "{self} pode golpear {target}"}
  - {en: can shoot, pt-BR: pode disparar}
  - en: "{self} can shoot or throw at {target}"
    pt-BR: "{self} pode disparar ou arremessar contra {target}"
  - {en: Reaction Test, pt-BR: Teste de Reação}
  - en: make a Reaction Test against {attack_total}
    pt-BR: faça um Teste de Reação contra {attack_total}
  - {en: whether you succeed, pt-BR: se você passa}
  - {en: "{total} beats {attack_total}.", pt-BR: "{total} supera {attack_total}."}
  - {en: "{total} does not beat {attack_total}.", pt-BR: "{total} não supera {attack_total}."}
  - en: >-
      It is a d12 plus Reflexes, rolled after the attack. It is never halved or doubled, and a tie
      fails.
    pt-BR: >-
      É um d12 mais Reflexos, rolado depois do ataque. Nunca dobra nem cai pela metade, e empate é
      falha.
  - {en: Resist, pt-BR: Resistir}
  - {en: Stand there and trust your armor., pt-BR: Aguente firme e confie na armadura.}
  - {en: "{actor} takes the blow.", pt-BR: "{actor} aguenta o golpe."}
  - {en: Dodge, pt-BR: Esquivar, also: [esquiva]}
  - {en: price, pt-BR: preço}
  - {en: Twist out of the attack's path., pt-BR: Gire o corpo e deixe o ataque passar.}
  - {en: test, pt-BR: teste}
  - {en: opening, pt-BR: brecha}
  - {en: Counter-Attack, pt-BR: Contra-Atacar, also: [contra-ataque]}
  - {en: A clumsy attack leaves an opening., pt-BR: Um ataque desajeitado deixa uma brecha.}
  - {en: "{target} has left no opening", pt-BR: "{target} não deixou brecha"}
  - en: weapon (an item in your hands, if any)
    pt-BR: arma (um item nas suas mãos, se houver)
  - en: >-
      Only the target can take the opening, and only on a {opening}. The fumbled attack still lands
      afterwards, unless the attacker has fallen.
    pt-BR: >-
      Só o alvo aproveita a brecha, e só com um {opening}. O ataque desajeitado ainda acerta depois, a
      menos que o atacante tenha caído.
  - {en: Evade, pt-BR: Evadir}
  - en: Be somewhere else by the time that the attack arrives.
    pt-BR: Quando o ataque chegar, esteja em outro lugar.
  - {en: you have nowhere to go, pt-BR: você não tem para onde ir}
  - en: Evade is declared before the roll and needs no test, but you must have somewhere to go.
    pt-BR: Evadir é declarado antes da rolagem e dispensa teste, mas é preciso ter para onde ir.
  - {en: Protect, pt-BR: Proteger}
  - en: Put yourself in the way of a blow meant for a friend.
    pt-BR: Entre na frente de um golpe destinado a um amigo.
  - en: You must be near enough to step in, and may see the total first. Neither of you moves.
    pt-BR: >-
      Você precisa estar perto para se interpor, e pode ver o total antes de decidir. Nenhum dos dois
      se move.
  - {en: Parry, pt-BR: Aparar}
  - {en: Stop a strike before it lands., pt-BR: Detenha um golpe no meio do caminho.}
  - {en: only a strike can be parried, pt-BR: só é possível aparar um golpe}
  - en: >-
      Parry is a reaction test against strikes only. It needs no weapon, and covers an ally beside
      you.
    pt-BR: >-
      Aparar é um teste de reação que só vale contra golpes. Não exige arma, e cobre um aliado ao seu
      lado.
