translations:
  - {en: Wounds and aid, pt-BR: Ferimentos e ajuda}
  - {en: usual wound limit, pt-BR: limite padrão de Ferimentos}
  - {en: wounds per lost die, pt-BR: Ferimentos por dado perdido}
  - {en: wounds, pt-BR: Ferimentos, also: [ferimento]}
  - {en: The harm that you have taken so far., pt-BR: O dano que você sofreu até agora.}
  - {en: wound limit, pt-BR: limite de Ferimentos}
  - en: Your own limit, or 0 for the usual one.
    pt-BR: Seu próprio limite, ou 0 para usar o padrão.
  - {en: wound penalty, pt-BR: penalidade por Ferimentos}
  - en: Wounds cost dice on every roll, and never lower a defense.
    pt-BR: Os Ferimentos custam dados em todas as rolagens, e nunca reduzem uma defesa.
  - {en: incapacitated, pt-BR: incapacitado}
  - en: The chapter gives no health track. You are out when your wounds reach your limit.
    pt-BR: >-
      O capítulo não traz níveis de vitalidade. Você sai de combate quando seus Ferimentos atingem o
      limite.
  - {en: per success, pt-BR: por sucesso}
  - {en: Taking Wounds, pt-BR: Sofrendo Ferimentos}
  - en: "{actor} {actor:you=take|takes} wounds for {successes}"
    pt-BR: "{actor} sofre Ferimentos {successes:por}"
  - {en: Unavoidable Harm, pt-BR: Dano Inevitável}
  - en: A fall, or anything else that cannot be dodged. The narrator says how many dice it has.
    pt-BR: >-
      Uma queda, ou qualquer outra coisa de que não dá para se esquivar. O Mestre diz quantos dados
      ela tem.
  - {en: dice of harm, pt-BR: dados do perigo}
  - {en: harm, pt-BR: dano sofrido}
  - en: Such harm is an attack with no attacker. Only Damage Reduction comes off its dice.
    pt-BR: Esse dano é um ataque sem atacante. Só a Redução de Dano sai dos dados dele.
  - {en: Channeling Aid, pt-BR: Canalizar Ajuda}
  - en: channel {successes} to an ally as aid
    pt-BR: canalize {successes} para um aliado, como ajuda
  - {en: aided ally, pt-BR: aliado ajudado}
  - {en: "Who gets the aid dice?", pt-BR: "Quem recebe os Dados de Ajuda?"}
  - en: That ally has one aid die for each success given up, on its next roll only.
    pt-BR: Esse aliado tem um Dado de Ajuda por sucesso cedido, só na próxima rolagem dele.
  - {en: aid dice, pt-BR: Dados de Ajuda, also: [Dado de Ajuda]}
  - en: Each success given up is one die on an ally's next roll, of any kind and at any range.
    pt-BR: >-
      Cada sucesso cedido é um dado na próxima rolagem de um aliado, seja qual for a rolagem ou a
      distância.
