translations:
  - {en: Weapons, pt-BR: Armas}
  - en: The source page lists no equipment. These are samples, made for this pack.
    pt-BR: A página original não lista equipamento. Estes são exemplos, criados para este pacote.
  - {en: damage, pt-BR: dano}
  - {en: reach, pt-BR: alcance}
  - {en: How far it strikes or shoots., pt-BR: Até onde ela golpeia ou dispara.}
  - {en: Missile, pt-BR: De Disparo}
  - {en: It is made to be used at range., pt-BR: É feita para uso à distância.}
  - en: "{item} is no use in melee"
    pt-BR: "{item} não serve no corpo a corpo"
  - {en: Unthrowable, pt-BR: Sem Arremesso}
  - en: It is too long or too heavy to throw.
    pt-BR: É comprida ou pesada demais para arremessar.
  - en: "{item} cannot be thrown"
    pt-BR: não é possível arremessar {item}
  - {en: Two-handed, pt-BR: Duas Mãos}
  - {en: It takes both hands., pt-BR: Ocupa as duas mãos.}
  - {en: Technique, pt-BR: Técnica}
  - en: A power, and not an object. Holding it means keeping a hand on its seal.
    pt-BR: Um poder, e não um objeto. Empunhá-la é manter uma das mãos no selo.
  - {en: free hands, pt-BR: mãos livres}
  - {en: hands, pt-BR: mãos}
  - en: You have {hands} hands. Those that hold nothing are free.
    pt-BR: Você tem {hands} mãos. As que não seguram nada estão livres.
  - {en: Draw or Stow, pt-BR: Sacar ou Guardar, also: [Sacar, Guardar]}
  - en: Ready a weapon, or put one away.
    pt-BR: Empunhe uma arma, ou guarde-a.
  - en: you have no hand free for {weapon}
    pt-BR: você não tem mão livre para {weapon}
  - {en: Pick Up, pt-BR: Apanhar, also: [pegar]}
  - {en: Kunai, pt-BR: Kunai}
  - {en: Katana, pt-BR: Katana}
  - {en: Naginata, pt-BR: Naginata}
  - {en: Pouch of Shuriken, pt-BR: Bolsa de Shurikens}
  - {en: Longbow, pt-BR: Arco Longo}
  - {en: Fire Bolt, pt-BR: Rajada de Fogo}
  - {en: How hard it hits., pt-BR: Com que força ela fere.}
  - en: "{n} m"
    pt-BR: "{n} m"
  - {en: grip, pt-BR: empunhadura}
  - en: How many hands it takes to wield.
    pt-BR: Quantas mãos são precisas para empunhá-la.
  - en: If you hold the weapon, stow it. Otherwise draw it, in as many hands as {weapon.grip}.
    pt-BR: Se você empunha a arma, guarde-a. Senão, saque-a, com tantas mãos quanto {weapon.grip}.
  - en: Take a weapon from the ground, to draw it later.
    pt-BR: Pegue uma arma do chão, para sacá-la depois.
