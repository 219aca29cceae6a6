translations:
  - {en: Shooting and throwing, pt-BR: Tiro e arremesso}

  - {en: kinds of ammunition, pt-BR: tipos de munição}
  - {en: arrow, pt-BR: flecha}
  - {en: bolt, pt-BR: virote}

  - {en: ammunition needed, pt-BR: munição exigida}
  - en: >
      A weapon that names no ammunition, such as a sling, is taken to have enough at hand, and needs no
      Draw between shots.
    pt-BR: >
      Se a arma não indica munição, como uma funda, considera-se que há bastante à mão, e ela dispensa o
      Saque entre os tiros.

  - {en: kind of ammunition, pt-BR: tipo de munição}

  - {en: quantity, pt-BR: quantidade}
  - en: How many arrows or bolts are left in a bundle. Its bulk is that of the whole bundle.
    pt-BR: Quantas flechas ou virotes restam no feixe. O Volume é o do feixe inteiro.

  - {en: loaded, pt-BR: municiada}
  - en: Ready to shoot. A weapon starts empty unless its sheet says otherwise.
    pt-BR: Pronta para disparar. A arma começa vazia, a menos que a ficha diga o contrário.

  - {en: missile, pt-BR: projétil}
  - en: The bundle that the arrow or bolt on it came from.
    pt-BR: O feixe de onde veio a flecha ou o virote que está na arma.

  - {en: slow to load, pt-BR: recarga lenta}
  - {en: Reloading it takes a primary action., pt-BR: Recarregá-la custa uma Ação Primária.}

  - {en: Ranges, pt-BR: Distâncias}
  - en: >
      The target has +{defense} defense up to the first distance, and as much again for each step past
      it. Distance adds nothing against a weapon that has no range quality.
    pt-BR: >
      O alvo tem +{defense} de defesa até a distância inicial, e mais outro tanto a cada intervalo além
      dela. A distância não soma nada contra uma arma sem qualidade de distância.
  - {en: first distance, pt-BR: distância inicial}
  - {en: step, pt-BR: intervalo}
  - {en: short, pt-BR: curta}
  - {en: medium, pt-BR: média, in: tables.ranges}
  - {en: long, pt-BR: longa}
  - en: Part of a step counts as a whole one.
    pt-BR: Parte de um intervalo conta como um intervalo inteiro.

  - {en: Short Range, pt-BR: Curta Distância}
  - {en: It uses the short row of Ranges., pt-BR: Usa a linha curta da tabela de Distâncias.}

  - {en: Medium Range, pt-BR: Média Distância}
  - {en: It uses the medium row of Ranges., pt-BR: Usa a linha média da tabela de Distâncias.}

  - {en: Long Range, pt-BR: Longa Distância}
  - {en: It uses the long row of Ranges., pt-BR: Usa a linha longa da tabela de Distâncias.}

  - {en: Reloading, pt-BR: Recarga, also: [Recargar]}
  - {en: "{item} must be reloaded", pt-BR: "é preciso recarregar {item}"}
  - en: It must be reloaded before each shot.
    pt-BR: Precisa ser recarregada antes de cada tiro.

  - {en: range, pt-BR: distância}
  - en: A weapon's row of Ranges. Without a quality that gives it one, distance adds no defense.
    pt-BR: >
      A linha da arma na tabela de Distâncias. Sem uma qualidade que lhe dê uma, a distância não soma
      defesa.

  - {en: defense from range, pt-BR: defesa pela distância}

  - {en: ammunition, pt-BR: munição}

  - {en: able to be loaded with, pt-BR: capaz de disparar}
  - {en: bundle, pt-BR: feixe}

  - {en: empty bow, pt-BR: arco vazio}
  - en: The weapon in your hands that a Draw would put this ammunition on.
    pt-BR: A arma equipada em que um Saque poria esta munição.

  - {en: Shooting, pt-BR: Tiro}
  - en: >
      A bow shoots only after an arrow is drawn, and a crossbow after it is reloaded. The bonus ability
      is the bow's alone; the damage and qualities of bow and missile both count.
    pt-BR: >
      O arco só dispara depois de sacada uma flecha, e a besta, depois de recarregada. O atributo do
      Dano Bônus é só o do arco; o dano e as qualidades do arco e do projétil se somam.
  - en: The target of a shot or a throw adds its defense from range.
    pt-BR: O alvo de um tiro ou arremesso soma a defesa pela distância.
  - en: The missile's damage, with its own grade, is added to the weapon's.
    pt-BR: O dano do projétil, com a QA dele, soma-se ao da arma.
  - {en: "{weapon} has no {weapon.fires} on it", pt-BR: "{weapon} está sem {weapon.fires}"}
  - en: A weapon that needs ammunition cannot attack until it is loaded.
    pt-BR: Uma arma que exige munição não ataca enquanto não for municiada.
  - en: "{target} is beyond the longest range of {weapon}"
    pt-BR: "{target} está além do alcance máximo de {weapon}"
  - en: Nothing can be shot or thrown past the longest range of its grade.
    pt-BR: Nada pode ser disparado ou arremessado além do alcance máximo da sua QA.
  - en: A shot leaves the weapon empty. A thrown weapon ends up where its target is.
    pt-BR: O tiro deixa a arma vazia. Uma arma arremessada vai parar onde está o alvo.
  - en: A weapon is thrown if its specialty is Thrown, and it leaves your hand hit or miss.
    pt-BR: >
      Uma arma é arremessada se a especialidade dela é Arremesso, e sai da sua mão quer acerte, quer
      erre.
  - en: >
      A missile's grade changes its own damage, Piercing and Shattering. The roll and the longest range
      go by the grade of the bow.
    pt-BR: >
      A QA do projétil altera o dano, o Penetrante e o Estilhaçar dele. A rolagem e o alcance máximo
      seguem a QA do arco.

  - {en: Loading, pt-BR: Municiar}
  - en: "{weapon} cannot be loaded from {missile}"
    pt-BR: "não dá para municiar {weapon} com {missile}"
  - en: "{actor} loads {weapon} from {missile}, and has {missile.quantity} left."
    pt-BR: "{actor} municia {weapon} com {missile} e fica com {missile.quantity}."
  - en: >
      The weapon is ready to shoot. If it takes ammunition, one arrow or bolt leaves the bundle and goes
      on it.
    pt-BR: >
      A arma fica pronta para disparar. Se ela usa munição, uma flecha ou um virote sai do feixe e vai
      para ela.
  - en: >
      An arrow or bolt leaves its bundle as it is loaded, stays on the weapon until it is shot, and is
      not found again during the fight. Loading takes no free hand.
    pt-BR: >
      A flecha ou o virote sai do feixe ao municiar, fica na arma até o disparo e não se recupera
      durante o combate. Municiar não exige mão livre.

  - {en: Reload, pt-BR: Recarregar}
  - en: Span the weapon, and put the missile of your choice on it in the same action.
    pt-BR: Arme o mecanismo e, na mesma ação, encaixe o projétil que escolher.
  - {en: "{weapon} needs no reloading", pt-BR: "{weapon} não precisa de recarga"}
  - {en: "you have no {weapon.fires} at hand", pt-BR: "você não tem {weapon.fires} à mão"}
  - en: secondary action, or primary action if the weapon is slow to load
    pt-BR: Ação Secundária, ou Ação Primária se a arma for de recarga lenta
  - {en: an empty Reloading weapon in your hands, pt-BR: "uma arma com Recarga, equipada e vazia"}
  - en: you have its ammunition at hand, if it needs any
    pt-BR: você tem à mão a munição dela, se ela exigir alguma
  - {en: The weapon is loaded., pt-BR: A arma fica municiada.}
