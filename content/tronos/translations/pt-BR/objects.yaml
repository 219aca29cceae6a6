translations:
  - {en: Breaking things, pt-BR: Quebrar objetos}
  - en: An object's durability is at once the number to hit, its armor and its health.
    pt-BR: A Durabilidade de um objeto serve de dificuldade para acertá-lo, de armadura e de Saúde.
  - {en: objects that you could break, pt-BR: objetos quebráveis à vista}
  - en: Anything whole that you can see, but for parts of a body and bundles of ammunition.
    pt-BR: Qualquer coisa inteira que você veja, exceto partes do corpo e feixes de munição.
  - {en: having hold of an object, pt-BR: ter um objeto nas mãos}
  - {en: object, pt-BR: objeto}
  - {en: Break Object, pt-BR: Quebrar Objeto}
  - en: you have no weapon that reaches {target}
    pt-BR: você não tem arma que alcance {target}
  - {en: Breaking by Hand, pt-BR: Quebrar com as Mãos}
  - en: >
      The source gives no damage for this. It is your Athletics and Strength together, for each degree.
    pt-BR: >
      O original não dá o dano deste caso. Ele é a soma do seu Atletismo com a sua Força, por Grau de
      Sucesso.
  - {en: dice per grade, pt-BR: dados por nível de QA}
  - {en: Swinging at an Object, pt-BR: Golpear um Objeto}
  - {en: swing, pt-BR: golpe}
  - {en: cruel, pt-BR: Cruel}
  - {en: Damage to an Object, pt-BR: Dano a um Objeto}
  - en: "{object} breaks."
    pt-BR: "{object} se quebra."
  - en: >
      The object loses a point of durability for each point of damage above its durability. Once it is
      down to the durability of a lower grade, it is of that grade.

      At 0 it breaks. Nobody can hold it, and anyone whom it impaled, encumbered or entangled is free of
      it.
    pt-BR: >
      O objeto perde um ponto de Durabilidade por ponto de dano acima da Durabilidade que tem. Ao cair
      para a Durabilidade de uma QA inferior, passa a ser dessa QA.

      Em 0, ele se quebra. Ninguém pode equipá-lo, e quem ele empalava, avolumava ou enredava fica
      livre.
  - en: >
      What durability an object has left is its defense and armor against the next blow. A broken one is
      no weapon and no armor, and keeps its bulk until it is dropped.
    pt-BR: >
      A Durabilidade que resta ao objeto é a defesa e a armadura dele contra o próximo golpe. Quebrado,
      ele não serve de arma nem de armadura, e mantém o Volume até ser largado.
  - en: Snap something that you hold, or smash something that you do not.
    pt-BR: Parta algo que você segura, ou arrebente algo que não segura.
  - en: "{self} has hold of {object}"
    pt-BR: "{self} tem {object} nas mãos"
  - en: "{self} has no hold of {object}"
    pt-BR: "{self} não tem {object} nas mãos"
  - {en: is entangled by, pt-BR: está enredado por}
  - en: "{object} entangles {self}"
    pt-BR: "{object} enreda {self}"
  - en: break {object} by hand
    pt-BR: quebre {object} com as mãos
  - en: swing at {object}
    pt-BR: golpeie {object}
  - en: >
      Make an Attack on the object, at −{dice_per_grade}D for each grade by which it is better than your
      weapon. You may give up bonus dice for force (see Winding Up). Whoever has the object may answer
      as if the attack were on them.
    pt-BR: >
      Faça um Ataque contra o objeto, com −{dice_per_grade}D para cada nível de QA que ele tenha acima
      da sua arma. Você pode sacrificar dados bônus (veja Tomar Impulso). Quem está com o objeto pode
      reagir como se fosse o alvo.
  - en: "{object} takes {amount} as damage"
    pt-BR: "{object} sofre dano igual {amount:a}"
