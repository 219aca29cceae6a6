# minha_mesa/examples.yaml
combatants:
  ana:
    side: vermelho
    luta: 3
    items:
      espada: {hands: 1, dano: 4}
  bruno:
    side: azul
    vigor: 5

examples:
  - name: O Golpe Selvagem bate forte e baixa a sua defesa
    steps:
      - turn: ana
      - do: golpe_selvagem
        with: {alvo: bruno, arma: espada}
        dice: [[4, 3, 1]]
        expect:
          bruno.saúde: 6
          ana.defesa_de_combate: 4
