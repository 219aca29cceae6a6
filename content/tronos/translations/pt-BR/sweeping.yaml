translations:
  - {en: ways to sweep, pt-BR: sentidos do Ataque Amplo}
  - {en: from right to left, pt-BR: da direita para a esquerda}
  - {en: from left to right, pt-BR: da esquerda para a direita}
  - {en: from above to below, pt-BR: de cima para baixo}
  - en: >
      A sweep comes to everyone within the weapon's reach, and still in the fight, in the half circle
      that starts at the target. It takes them in the order that the weapon passes them. A downward
      sweep finds those in line with the target and no higher, from the top down.
    pt-BR: >
      Um Ataque Amplo chega a todos os que estão ao alcance da arma, e ainda em combate, no meio círculo
      que começa no alvo. Ele os pega na ordem em que a arma passa. De cima para baixo, chega aos que
      estão alinhados com o alvo e não mais altos que ele, a começar do mais alto.
  - {en: alignment, pt-BR: alinhamento}
  - {en: busier side, pt-BR: lado com mais inimigos}
  - {en: toward the side with more enemies, pt-BR: para o lado com mais inimigos}
  - {en: in arc, pt-BR: no arco do golpe}
  - {en: leftward of, pt-BR: desvio para a esquerda}
  - {en: ahead of, pt-BR: desvio para a frente}
