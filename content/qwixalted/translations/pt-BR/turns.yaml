translations:
  - {en: Initiative and turns, pt-BR: Iniciativa e turnos}
  - en: In your turn you have one action and one movement, in either order.
    pt-BR: No seu turno, você tem uma ação e um movimento, em qualquer ordem.
  - {en: initiative, pt-BR: Iniciativa}
  - {en: initiative group, pt-BR: grupo de Iniciativa, also: [grupo]}
  - en: A number that the narrator gives to characters who are alike, or 0.
    pt-BR: Um número que o Mestre dá a personagens parecidos, ou 0.
  - {en: lot, pt-BR: sorteio}
  - {en: action, pt-BR: ação}
  - {en: movement, pt-BR: movimento}
  - {en: leader, pt-BR: líder}
  - {en: follower, pt-BR: seguidor}
  - {en: "{self} {self:you=follow|follows} a leader", pt-BR: "{self} segue um líder"}
  - {en: "{self} {self:you=follow|follows} no leader", pt-BR: "{self} não segue um líder"}
  - en: A group's first member rolls for it, and its members then act one after another.
    pt-BR: O primeiro membro rola pelo grupo, e depois os membros agem um após o outro.
  - {en: turn order, pt-BR: ordem dos turnos}
  - en: Ties are settled by lot, once, and the order holds for the whole fight.
    pt-BR: Os empates são sorteados uma só vez, e a ordem vale para o combate inteiro.
  - {en: Rolling Initiative, pt-BR: Rolagem de Iniciativa}
  - {en: roll initiative, pt-BR: role a Iniciativa}
  - {en: Settling the Order, pt-BR: Definição da Ordem}
