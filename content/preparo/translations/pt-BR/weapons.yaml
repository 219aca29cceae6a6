translations:
  - {en: Weapons and spells, pt-BR: Armas e magias}
  - en: A spell is held like a bow, and conjuring it is the same as reloading.
    pt-BR: Uma magia é empunhada como um arco, e conjurá-la equivale a recarregar.
  - {en: kinds of weapon, pt-BR: tipos de arma}
  - {en: melee, pt-BR: corpo a corpo}
  - {en: ranged, pt-BR: de disparo}
  - {en: reloading times, pt-BR: tempos de recarga}
  - {en: no action, pt-BR: nenhuma ação}
  - {en: either action, pt-BR: qualquer ação}
  - {en: the simple action, pt-BR: a Ação Simples}
  - {en: the move action, pt-BR: a Ação Movimento}
  - {en: both actions, pt-BR: as duas ações}
  - {en: damage, pt-BR: dano}
  - {en: damage, pt-BR: dano, in: stats.damage, also: [Dano da Arma, DA, weapon damage]}
  - {en: How hard it hits (DA)., pt-BR: O quanto a arma fere (DA).}
  - {en: kind, pt-BR: tipo}
  - {en: reach, pt-BR: alcance}
  - {en: throwing range, pt-BR: alcance de arremesso}
  - {en: grip, pt-BR: empunhadura}
  - {en: The hands that it needs., pt-BR: Quantas mãos ela exige.}
  - {en: time to reload, pt-BR: recarga, also: [tempo de recarga]}
  - en: loaded
    pt-BR: tem carga
    also: [carregada, conjurada, carregada ou conjurada, loaded or conjured]
  - {en: longest melee, pt-BR: maior alcance corpo a corpo}
  - {en: ranged weapon, pt-BR: arma de disparo}
  - {en: "{self} is a ranged weapon", pt-BR: "{self} é de disparo"}
  - {en: "{self} is a melee weapon", pt-BR: "{self} é de corpo a corpo"}
  - en: A spell counts as a ranged weapon. A weapon of no stated kind is judged by its reach.
    pt-BR: Uma magia conta como arma de disparo. A arma sem tipo declarado é classificada pelo alcance.
  - {en: ready weapon, pt-BR: arma pronta}
  - {en: "{self} is ready", pt-BR: "{self} está {self:f=pronta|pronto}"}
  - {en: "{self} is not ready", pt-BR: "{self} não está {self:f=pronta|pronto}"}
  - {en: range, pt-BR: alcance máximo}
  - {en: striking reach, pt-BR: alcance do golpe}
  - {en: bare hands, pt-BR: mãos nuas}
  - {en: "{self:possessive} striking reach", pt-BR: o alcance do golpe}
  - en: You strike as far as your weapon reaches, or {bare_hands} m with bare hands.
    pt-BR: Seu golpe chega até onde a arma alcança, ou a {bare_hands} m com as mãos nuas.
  - {en: free hands, pt-BR: mãos livres}
  - {en: all hands, pt-BR: total de mãos}
  - en: You have {all_hands} hands. Those that hold nothing are free.
    pt-BR: Você tem {all_hands} mãos. As que não seguram nada estão livres.
  - {en: items within grasp, pt-BR: itens à mão}
  - en: You can grasp any item that you have stowed, or that lies on the ground within {metres} m.
    pt-BR: Está à mão qualquer item que você tenha guardado ou que esteja no chão a até {metres} m.
  - {en: Swap Weapon or Take Item, pt-BR: Trocar Arma/Pegar Item, also: [Trocar Arma, Pegar Item]}
  - {en: item, pt-BR: item}
  - {en: whether you stow what you hold, pt-BR: se você guarda o que tem nas mãos}
  - {en: "you have no hand free for {item}", pt-BR: "você não tem mão livre para {item}"}
  - {en: old, pt-BR: item anterior}
  - {en: an item within grasp, pt-BR: um item à mão}
  - en: You may first stow everything that you hold. Take the item in as many hands as its grip needs.
    pt-BR: >-
      Antes, você pode guardar tudo o que tem nas mãos. Segure o item com quantas mãos a empunhadura
      exigir.
  - en: Putting away what you held is part of the same action. So is picking something up.
    pt-BR: Guardar o que você segurava faz parte da mesma ação, assim como apanhar algo do chão.
  - {en: Reload or Conjure, pt-BR: Recarregar/Conjurar, also: [Recarregar, Conjurar]}
  - en: Nock an arrow, wind a crossbow or gather a spell.
    pt-BR: Encaixe uma flecha, arme uma besta ou concentre uma magia.
  - en: "{weapon} is not a ranged weapon or a spell"
    pt-BR: "{weapon} não é arma de disparo nem magia"
  - {en: the weapon's time to reload, pt-BR: o que a recarga da arma exigir}
  - en: Both actions of a slow reload are spent in the same turn.
    pt-BR: As duas ações de uma recarga lenta são gastas no mesmo turno.
