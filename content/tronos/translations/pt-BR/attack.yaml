translations:
  - {en: The attack, pt-BR: O ataque}
  - {en: size, pt-BR: Tamanho e Porte, also: [TP, tamanho, porte]}
  - en: An adult human is 0, a child −1, a horse 1 and a mammoth 2.
    pt-BR: Um humano adulto é 0; uma criança, −1; um cavalo, 1; e um mamute, 2.
  - en: >
      Two combatants differ by the gap between their sizes, up to three levels. A weapon has its
      wielder's size. The smaller one's bonus counts against Fighting only; the larger one's penalty
      counts against every attack from the smaller.
    pt-BR: >
      A diferença entre dois combatentes é a distância entre seus portes, até três níveis. Uma arma tem
      o porte de quem a empunha. O bônus do menor só vale contra Luta; a penalidade do maior vale contra
      todos os ataques do menor.
  - {en: Round given-up damage once, pt-BR: Arredondar o dano sacrificado uma só vez}
  - {en: Size Difference, pt-BR: Diferença de Porte}
  - {en: levels, pt-BR: níveis}
  - {en: defense gained or lost, pt-BR: defesa ganha ou perdida}
  - {en: armor of the larger, pt-BR: armadura do maior}
  - {en: weapon damage of the larger, pt-BR: Dano da Arma do maior}
  - {en: bonus damage of the larger, pt-BR: Dano Bônus do maior}
  - {en: bonus for trampling, pt-BR: bônus ao atropelar}
  - {en: factor for a carried body, pt-BR: fator de um corpo carregado}
  - {en: significant, pt-BR: significativa}
  - {en: great, pt-BR: grande}
  - {en: extreme, pt-BR: extrema}
  - {en: attacker, pt-BR: atacante}
  - {en: plain weapon damage, pt-BR: dano simples da arma}
  - en: One degree's worth of a weapon, where no attack is rolled with it.
    pt-BR: O que uma arma causa com um grau, quando não se rola ataque com ela.
  - {en: weapon, pt-BR: arma}
  - {en: other, pt-BR: outro}
  - en: >
      Add the weapon's damage, its missile's, and the damage of the weapon's grade. If you are the
      larger, add the weapon damage from Size Difference. It is at least 1.
    pt-BR: >
      Some o dano da arma, o do projétil e o da QA da arma. Se você for o maior, some o Dano da Arma da
      Diferença de Porte. O mínimo é 1.
  - {en: within reach, pt-BR: ao alcance}
  - en: >
      Someone is within reach if they are no farther from you than the weapon's reach, to the nearest
      metre, or are in a grapple with you.
    pt-BR: >
      Alguém está ao alcance se a distância até você, arredondada para o metro mais próximo, não passa
      do alcance da arma, ou se vocês estão agarrados.
  - en: >
      Distance is the straight line, to the nearest metre. A weapon reaches its reach or less; one of
      reach 0 needs the target touching you or in a grapple with you.
    pt-BR: >
      A distância é medida em linha reta e arredondada para o metro mais próximo. Uma arma atinge até o
      seu alcance; a de alcance 0 exige que o alvo esteja encostado em você ou agarrado com você.
  - {en: share per degree, pt-BR: fração por grau}
  - {en: obstacle, pt-BR: obstáculo}
  - {en: Attack, pt-BR: Ataque}
  - {en: roll carried on by a sweep, pt-BR: rolagem mantida por um Ataque Amplo}
  - en: you are not holding {weapon}
    pt-BR: você não está empunhando {weapon}
  - en: "{weapon} is stuck"
    pt-BR: é preciso soltar {weapon} primeiro
  - en: "{weapon} is broken"
    pt-BR: "{weapon} se quebrou"
  - en: "{target} is out of reach"
    pt-BR: "{target} está fora de alcance"
  - {en: weapons used, pt-BR: armas usadas}
  - {en: guard, pt-BR: guarda}
  - {en: the dice are about to be rolled, pt-BR: os dados estão para ser rolados}
  - {en: fresh roll, pt-BR: nova rolagem}
  - {en: its dice have been counted, pt-BR: os dados foram contados}
  - en: "{roll.total} against defense {defense}: a miss."
    pt-BR: "{roll.total} contra defesa {defense}: errou."
  - en: "{roll.total} against defense {defense}: a critical failure."
    pt-BR: "{roll.total} contra defesa {defense}: Falha Crítica."
  - en: "{roll.total} against defense {defense}: a hit of degree {degrees}."
    pt-BR: "{roll.total} contra defesa {defense}: acerto de grau {degrees}."
  - {en: fewest degrees to give up, pt-BR: mínimo de graus a sacrificar}
  - {en: most degrees to give up, pt-BR: máximo de graus a sacrificar}
  - {en: degrees given up, pt-BR: graus sacrificados}
  - en: How many of the {degrees} degrees are given up?
    pt-BR: Quantos graus sacrificar, de {degrees}?
  - {en: base damage, pt-BR: dano base}
  - {en: weapon damage, pt-BR: Dano da Arma}
  - {en: bonus damage, pt-BR: Dano Bônus}
  - {en: damage that is never given up, pt-BR: dano que nunca se sacrifica}
  - {en: the blow is about to land, pt-BR: o golpe está para atingir}
  - {en: bonus lost, pt-BR: bônus perdido}
  - {en: dealt, pt-BR: dano causado}
  - {en: wounds dealt, pt-BR: Lesões causadas}
  - {en: injuries dealt, pt-BR: Ferimentos causados}
  - en: >
      you hold the weapon; it is neither stuck nor broken; in close combat, the target is within its
      reach
    pt-BR: >
      você empunha a arma; ela não está presa nem quebrada; no corpo a corpo, o alvo está ao alcance
      dela
  - en: When two maneuvers both ask for degrees, those given up count for both.
    pt-BR: Quando duas manobras pedem graus, os sacrificados contam para ambas.
  - en: A stuck weapon cannot attack.
    pt-BR: Uma arma presa não pode atacar.
  - {en: victim, pt-BR: vítima}
  - {en: Critical Failure, pt-BR: Falha Crítica}
  - en: A wild swing leaves an opening for its target. A wild shot may hit someone else.
    pt-BR: >
      Um golpe desastrado abre uma brecha para o alvo. Um tiro desastrado pode acertar outra pessoa.
  - {en: stray target, pt-BR: alvo do tiro perdido}
  - en: Whom does the stray shot hit?
    pt-BR: Quem o tiro perdido atinge?
  - {en: foe, pt-BR: adversário}
  - {en: seeing an opening, pt-BR: vendo uma brecha}
  - {en: pressing an opening, pt-BR: explorando uma brecha}
  - {en: An attack from start to finish, pt-BR: Um ataque do começo ao fim}
  - en: >
      Ana has Fighting 4 and Long Blades 2, so she rolls six dice and keeps four. Her sword's damage is
      5, less 1 for a Light Attack, and her Athletics gives 3 bonus damage. Bruno has Agility, Athletics
      and Awareness 3, for a defense of 9, and wears armor 6. He takes the damage on his 12 health.
    pt-BR: >
      Ana tem Luta 4 e Lâminas Longas 2, então rola seis dados e fica com quatro. O dano da espada é 5,
      menos 1 pelo Ataque Leve, e o Atletismo dela dá 3 de Dano Bônus. Bruno tem 3 em Agilidade,
      Atletismo e Percepção, o que dá defesa 9, e veste armadura 6. Ele absorve o dano com seus 12 de
      Saúde.
  - {en: "Against a shield, and hurt", pt-BR: "Ferida, contra um escudo"}
  - en: >
      Ana has Fighting 4 and Long Blades 2, but her wound costs her a kept die, and her injury 1 from
      the result. Bruno's combat defense is 8: 9 from his abilities, less 1 for his 2 bulk. His shield's
      Defensive adds 3. Her Light Attack has weapon damage 4 and bonus damage 3, against armor 6.
    pt-BR: >
      Ana tem Luta 4 e Lâminas Longas 2, mas sua Lesão lhe custa um Dado Válido, e seu Ferimento, 1 no
      resultado. A Defesa de Combate de Bruno é 8: 9 dos atributos, menos 1 pelos 2 de Volume. O
      Defensivo do escudo soma 3. O Ataque Leve dela tem Dano da Arma 4 e Dano Bônus 3, contra armadura
      6.
  - {en: defense from size, pt-BR: defesa por porte}
  - en: "{self:possessive} defense from size"
    pt-BR: a defesa que {self} tem pelo porte
  - {en: attacker size, pt-BR: porte de quem ataca}
  - {en: is ranged, pt-BR: é à distância}
  - en: >
      If you are larger than the attacker, lose the defense that Size Difference gives. If you are
      smaller, gain it, in close combat only.
    pt-BR: >
      Se você é maior que o atacante, perca a defesa indicada em Diferença de Porte. Se é menor,
      ganhe-a, mas só no corpo a corpo.
  - {en: armor against a blow, pt-BR: proteção contra um golpe}
  - en: "{self:possessive} armor against the blow"
    pt-BR: a proteção que {self} tem contra o golpe
  - {en: attacker's size, pt-BR: porte do atacante}
  - en: "{self:possessive} plain weapon damage"
    pt-BR: "{self:you=o seu|o} dano simples da arma"
  - en: "{spot} is within {reach}"
    pt-BR: "{spot} está dentro {reach:de}"
  - en: "{spot} is beyond {reach}"
    pt-BR: "{spot} está além {reach:de}"
  - {en: spot, pt-BR: ponto visado}
  - en: attack {target}[ with {weapon}][ at {reach}][, clumsily{clumsy}]
    pt-BR: ataque {target}[ com {weapon}][ usando {reach}][, de modo desajeitado{clumsy}]
  - {en: a Clumsy Attack, pt-BR: um Ataque Desajeitado}
  - {en: a shot or throw, pt-BR: um tiro ou arremesso}
  - {en: it is out of reach, pt-BR: isso está fora de alcance}
  - {en: object struck, pt-BR: objeto golpeado}
  - {en: whether the target is getting out of the way, pt-BR: se o alvo está saindo do caminho}
  - {en: it is declared, pt-BR: ele é declarado}
  - {en: a sneak attack, pt-BR: um Ataque Furtivo}
  - {en: a blow with the staff, pt-BR: um golpe de bastão}
  - {en: a half of a Double Attack, pt-BR: uma metade de um Ataque Duplo}
  - {en: it has been rolled, pt-BR: ele é rolado}
  - {en: it has hit or missed, pt-BR: ele acerta ou erra}
  - {en: it hits, pt-BR: ele acerta}
  - {en: difference in size, pt-BR: diferença de porte}
  - {en: base bonus, pt-BR: bônus base}
  - {en: whether the damage can be taken as health, pt-BR: se o dano pode ser absorvido com Saúde}
  - en: whether the damage can be taken as injuries
    pt-BR: se o dano pode ser absorvido com Ferimentos
  - en: >
      Degrees are given up after the roll. Each takes {share_per_degree} of the bonus damage, rounded
      down first. With no degree left there is no damage.
    pt-BR: >
      Os graus são sacrificados depois da rolagem. Cada um leva {share_per_degree} do Dano Bônus, já
      arredondado para baixo. Se não restar nenhum grau, não há dano.
  - en: >
      Trampling and a blow at an object are attacks, for every rule that changes, answers or combines
      attacks. A rule that needs a weapon or a victim does not apply where there is none.
    pt-BR: >
      Atropelar e golpear um objeto são ataques, para toda regra que altere ataques, responda a eles ou
      os combine. Uma regra que precise de arma ou de vítima não se aplica quando não há uma.
  - {en: owe degrees, pt-BR: dever graus}
  - en: give up at least one degree[, but keep {kept}]
    pt-BR: sacrifique pelo menos um grau[, mas mantenha {kept}]
  - {en: kept, pt-BR: graus a manter}
  - {en: offer degrees, pt-BR: oferecer graus}
  - {en: you may give up any number of degrees, pt-BR: você pode sacrificar quantos graus quiser}
  - {en: A Plain Hit, pt-BR: Acerto Simples}
  - en: "{actor} {actor:you=deal|deals} {victim} a plain hit with {weapon}, of degree {degrees}"
    pt-BR: "{actor} causa {victim:a} um Acerto Simples de grau {degrees}, com {weapon}"
  - {en: whether it can lodge, pt-BR: se a arma pode ficar cravada}
  - en: >
      The victim takes your plain weapon damage for each degree. Bonus damage, Cruel, size and armor
      count; a maneuver's modifiers do not.
    pt-BR: >
      A vítima sofre, por grau, o dano simples da sua arma. Contam o Dano Bônus, Cruel, o porte e a
      armadura, mas não os modificadores de manobra.
  - {en: stray degrees, pt-BR: graus do tiro perdido}
  - en: >
      Several fumbles by one enemy leave a single opening. It serves in your next turn to start, and not
      for your reactions in other turns.
    pt-BR: >
      Várias Falhas Críticas do mesmo inimigo abrem uma só brecha. Ela vale no próximo turno seu que
      começar, e não nas suas Reações em outros turnos.
  - en: In your next turn, you are pressing an opening against that foe.
    pt-BR: No seu próximo turno, você fica explorando uma brecha contra esse adversário.
  - {en: defense, pt-BR: defesa, in: procedures.attack}
  - {en: It goes by the gap between the two sizes., pt-BR: Vale a diferença entre os dois portes.}
  - {en: hits, pt-BR: acerta}
  - {en: the attack hits, pt-BR: o ataque acerta}
  - {en: the attack misses, pt-BR: o ataque erra}
  - {en: it misses, pt-BR: ele erra}
  - en: the attack's ability
    pt-BR: o atributo do ataque
  - en: the attack's specialty
    pt-BR: a especialidade do ataque
  - en: attack ability
    pt-BR: atributo do ataque
  - en: attack specialty
    pt-BR: especialidade do ataque
  - en: >
      1. The target, or an ally of it, may react.

      2. Find the target's guard. That is its combat defense, which here may be below 0, and leaves out
      Awareness in a sneak attack. Add the Defensive of its items in close combat, or what Ranges gives for
      a shot or throw. An object's guard is its durability. The defense is the guard, plus any obstacle
      and the defense from size, and is at least 0.

      3. Test the weapon's ability and specialty against the defense, with any dice from the maneuver,
      the situation, and the qualities of the weapon and its missile. Add the attack of its grade. A
      weapon for close combat is thrown with Marksmanship (Thrown). Until your next turn, the weapon is spent on an attack.

      4. With no degrees, you miss. Missing by {procedures.test.critical_miss} or more is a Critical
      Failure.

      5. The weapon damage is the weapon's own, plus that of its grade, and that of Size Difference if
      you are the larger. With all of its modifiers it is at least 1.

      6. The bonus damage is the base bonus (your rank in the weapon's bonus ability),
      plus that of Size Difference if
      you are the larger, and modifiers such as a Charge.

      7. If the maneuver lets you give up degrees, choose how many. Round down {share_per_degree} of the bonus damage, and lose that much of it for each, down to 0. Then add any Cruel.

      8. Damage = weapon damage × the degrees that you kept + bonus damage − armor. If you kept no
      degree, there is none. The target takes it as in Taking Damage, or an object as in Damage to an
      Object.
    pt-BR: >
      1. O alvo, ou um aliado dele, pode reagir.

      2. Calcule a guarda do alvo. Ela é a Defesa de Combate dele, que aqui pode ficar abaixo de 0 e, num
      ataque furtivo, não conta a Percepção. Some o Defensivo dos itens dele no corpo a corpo, ou o que a
      tabela de Distâncias dá num disparo ou arremesso. A guarda de um objeto é a Durabilidade dele. A
      defesa é a guarda mais o obstáculo e a defesa por porte, e é no mínimo 0.

      3. Teste o atributo e a especialidade da arma contra a defesa, com os dados que vierem da manobra,
      da situação e das qualidades da arma e da munição. Some o ataque da QA dela. Uma arma de corpo a
      corpo é arremessada com Pontaria (Arremesso). Até o seu próximo turno, a arma fica com o ataque gasto.

      4. Sem nenhum grau, você erra. Errar por {procedures.test.critical_miss} ou mais é uma Falha
      Crítica.

      5. O Dano da Arma é o dela própria, mais o da QA dela e, se você for o maior, o da Diferença de Porte. Com todos os modificadores, é no mínimo 1.

      6. O Dano Bônus é o bônus base (a sua graduação no atributo de bônus da arma),
      mais o da Diferença de Porte se
      você for o maior, e modificadores como uma Carga.

      7. Se a manobra permite sacrificar graus, escolha quantos. Arredonde para baixo {share_per_degree} do Dano Bônus e perca esse tanto dele por grau, até chegar a 0. Depois some o Cruel, se houver.

      8. Dano = Dano da Arma × os graus que você manteve + Dano Bônus − armadura. Se não manteve nenhum
      grau, não há dano. O alvo o absorve como em Absorver Dano, e um objeto, como em Dano a um Objeto.
  - en: >
      In close combat, the target sees an opening against you. For a shot or throw, the narrator may
      have it strike someone else, as A Plain Hit of degree {stray_degrees}.
    pt-BR: >
      No corpo a corpo, o alvo vê uma brecha contra você. Num disparo ou arremesso, o narrador pode
      fazê-lo atingir outra pessoa, como um Acerto Simples de grau {stray_degrees}.
  - en: >
      Find the target's defense, and test your weapon's ability against it. A hit deals the weapon
      damage once for each degree, plus the bonus damage, less armor. The target takes what is left as
      health, injuries or wounds.
    pt-BR: >
      Calcule a defesa do alvo e teste contra ela o atributo da sua arma. Um acerto causa o Dano da Arma
      uma vez por Grau de Sucesso, mais o Dano Bônus, menos a armadura. O alvo absorve o que sobrar com
      Saúde, Ferimentos ou Lesões.
  - en: >
      An attack is always made through a maneuver, which changes something in these steps. So may the
      weapon's qualities, and the situation.
    pt-BR: >
      Um ataque é sempre feito por meio de uma manobra, que muda algo nestes passos. As qualidades da
      arma e a situação também podem mudá-los.
