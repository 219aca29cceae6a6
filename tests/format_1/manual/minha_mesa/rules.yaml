# minha_mesa/rules.yaml
changes:
  - change: maneuvers.counter_attack.params.penalty_dice
    to: 1

maneuvers:
  golpe_selvagem:
    name: Golpe Selvagem
    text: Toda a sua força, e nenhum cuidado.
    type: attack
    cost: primary
    params:
      dano_extra: 3
    inputs:
      target: enemy
      weapon: held item
    steps:
      - do: attack
        modify:
          bonus_damage: +dano_extra
      - give: off_balance
        until: start of next turn

  taunt:
    name: Provocar
    cost: secondary
    text: Zombe de um inimigo, que terá de encarar você ou passar vergonha.
