translations:
  - {en: Damage, pt-BR: Dano}
  - {en: Armor, pt-BR: Armadura, also: [ARM]}
  - {en: What stands between you and a blow (ARM)., pt-BR: O que fica entre você e o golpe (ARM).}
  - {en: maximum hit points, pt-BR: Pontos de Vida máximos, also: [PV máximos]}
  - {en: hit points, pt-BR: Pontos de Vida, also: [PV, PVA, vida]}
  - {en: How much more you can stand (PV)., pt-BR: Quanto você ainda aguenta (PV).}
  - {en: fallen, pt-BR: caído}
  - {en: "{self} {self:you=fall|falls}", pt-BR: "{self} cai"}
  - en: At 0 hit points you are out of the fight.
    pt-BR: Com 0 Pontos de Vida, você está fora de combate.
  - {en: Taking Damage, pt-BR: Recebendo Dano}
  - en: "{actor} {actor:you=take|takes} {damage} as damage"
    pt-BR: "{actor} recebe {damage} como dano"
  - {en: damage past armor, pt-BR: Resultado do Dano}
  - en: "{damage} damage against armor {actor.armor}: {past_armor} gets through."
    pt-BR: "Dano {damage} contra Armadura {actor.armor}: o resultado é {past_armor}."
  - {en: part absorbed, pt-BR: parte absorvida}
  - en: Armor that is greater than the damage stops it all, and gives nothing back.
    pt-BR: Uma Armadura maior que o dano segura tudo, mas não devolve nada.
  - en: What you have when unhurt.
    pt-BR: Os que você tem quando está ileso.
