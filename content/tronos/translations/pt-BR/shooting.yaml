translations:
  - {en: Shooting and throwing, pt-BR: Tiro e arremesso}
  - {en: kinds of ammunition, pt-BR: tipos de munição}
  - {en: arrow, pt-BR: flecha}
  - {en: bolt, pt-BR: virote}
  - en: >
      A weapon that names no ammunition, such as a sling, is taken to have enough at hand, and needs no
      Draw between shots.
    pt-BR: >
      Se a arma não indica munição, como uma funda, considera-se que há bastante à mão, e ela dispensa o
      Saque entre os tiros.
  - {en: kind of ammunition, pt-BR: tipo de munição}
  - {en: quantity, pt-BR: quantidade}
  - {en: loaded, pt-BR: está com munição, also: [municiada]}
  - {en: missile, pt-BR: projétil}
  - en: The bundle that the arrow or bolt on it came from.
    pt-BR: O feixe de onde veio a flecha ou o virote que está na arma.
  - {en: slow to load, pt-BR: tem recarga lenta, also: [recarga lenta]}
  - {en: Ranges, pt-BR: Distâncias}
  - en: >
      The target has +{defense} defense up to the first distance, and as much again for each step past it, or part of one. Distance adds nothing against a weapon that has no range quality.
    pt-BR: >
      O alvo tem +{defense} de defesa até a distância inicial, e mais outro tanto a cada intervalo além dela, mesmo incompleto. A distância não soma nada contra uma arma sem qualidade de distância.
  - {en: first distance, pt-BR: distância inicial}
  - {en: step, pt-BR: intervalo}
  - {en: short, pt-BR: curta}
  - {en: medium, pt-BR: média, in: tables.ranges}
  - {en: long, pt-BR: longa}
  - en: Part of a step counts as a whole one.
    pt-BR: Parte de um intervalo conta como um intervalo inteiro.
  - {en: Short Range, pt-BR: Curta Distância}
  - {en: Medium Range, pt-BR: Média Distância}
  - {en: Long Range, pt-BR: Longa Distância}
  - {en: Reloading, pt-BR: Recarga, also: [Recargar]}
  - en: "{item} must be reloaded"
    pt-BR: é preciso recarregar {item}
  - {en: range, pt-BR: distância}
  - {en: ammunition, pt-BR: munição}
  - {en: bundle, pt-BR: feixe}
  - {en: Shooting, pt-BR: Tiro}
  - en: "{weapon} has no {weapon.fires} on it"
    pt-BR: "{weapon} está sem {weapon.fires}"
  - {en: Loading, pt-BR: Municiar}
  - en: "{weapon} cannot be loaded from {missile}"
    pt-BR: não dá para municiar {weapon} com {missile}
  - en: "{actor} loads {weapon} from {missile}, and has {missile.quantity} left."
    pt-BR: "{actor} municia {weapon} com {missile} e fica com {missile.quantity}."
  - {en: Reload, pt-BR: Recarregar}
  - en: "{weapon} needs no reloading"
    pt-BR: "{weapon} não precisa de recarga"
  - en: you have no {weapon.fires} at hand
    pt-BR: você não tem {weapon.fires} à mão
  - {en: kind of missile, pt-BR: tipo de projétil}
  - en: How many arrows or bolts are left in a bundle.
    pt-BR: Quantas flechas ou virotes restam no feixe.
  - en: For a throw.
    pt-BR: Para um arremesso.
  - en: For a javelin or a light bow.
    pt-BR: Para uma azagaia ou um arco leve.
  - en: For a war bow.
    pt-BR: Para um arco de guerra.
  - {en: row of Ranges, pt-BR: linha de Distâncias}
  - {en: range defense, pt-BR: defesa pela distância}
  - {en: the defense from range, pt-BR: a defesa pela distância}
  - {en: shooting or throwing, pt-BR: atirar ou arremessar}
  - en: "{self} is shot or thrown"
    pt-BR: o ataque com {self} é um tiro ou arremesso
  - en: "{self} is used in close combat"
    pt-BR: o ataque com {self} é corpo a corpo
  - en: >
      A weapon whose ability is Marksmanship is always shot or thrown. One for close combat that has a
      range is thrown at what it cannot reach.
    pt-BR: >
      Uma arma cujo atributo é Pontaria é sempre de tiro ou arremesso. Uma arma corpo a corpo com
      qualidade de distância é arremessada contra o que não alcança.
  - {en: leaves the hand, pt-BR: sai da mão}
  - en: "{self} leaves your hand"
    pt-BR: "{self} sai da sua mão"
  - {en: business end, pt-BR: item que atinge}
  - en: "{self} or its missile"
    pt-BR: "{self} ou do projétil"
  - {en: is ammunition, pt-BR: é munição}
  - en: "{self} is ammunition"
    pt-BR: "{self} é munição"
  - {en: takes, pt-BR: aceita}
  - en: "{self} can be loaded from {bundle}"
    pt-BR: "{self} pode disparar a munição {bundle:de}"
  - {en: ammunition for, pt-BR: munição adequada}
  - en: the bundles at hand that fit {weapon}
    pt-BR: os feixes à mão que servem {weapon:em}
  - {en: bow for, pt-BR: arco vazio}
  - en: the target is beyond the longest range of {weapon}
    pt-BR: o alvo está além do alcance máximo de {weapon}
  - en: >
      A weapon that needs ammunition cannot attack until it is loaded: a bow by drawing an arrow, and a
      crossbow by reloading. The missile's damage, with its own grade, is added to the weapon's.

      The target of a shot or a throw adds its defense from Ranges. Nothing can be shot or thrown past
      the longest range of its grade.

      A shot leaves the weapon empty. A thrown weapon ends up where its target is.
    pt-BR: >
      Uma arma que exige munição só ataca depois de municiada: o arco, sacando uma flecha, e a besta,
      recarregando. O dano do projétil, com a QA dele, soma-se ao da arma.

      O alvo de um tiro ou arremesso soma a defesa da tabela de Distâncias. Nada é disparado ou
      arremessado além do alcance máximo da sua QA.

      O tiro deixa a arma vazia. A arma arremessada vai parar onde está o alvo.
  - en: >
      A missile's grade changes its own damage, Piercing and Shattering. The roll, the bonus ability and
      the longest range go by the bow.
    pt-BR: >
      A QA do projétil altera o dano, o Penetrante e o Estilhaçar dele. A rolagem, o atributo de bônus e
      o alcance máximo seguem o arco.
  - en: load {weapon}[ with {missile}]
    pt-BR: municie {weapon}[ com {missile}]
  - en: An arrow or bolt that is shot is not found again during the fight. Loading takes no free hand.
    pt-BR: >
      A flecha ou o virote disparado não é recuperado durante o combate. Municiar não exige mão livre.
  - en: Span the weapon, and put a missile on it.
    pt-BR: Arme a besta e encaixe um projétil.
  - {en: Heft to Throw, pt-BR: Improvisar Arremesso}
  - en: Anything can be thrown, if you are willing to part with it.
    pt-BR: Tudo pode ser arremessado, se você aceitar ficar sem.
  - en: "{weapon} already has a range"
    pt-BR: "{weapon} já tem uma qualidade de distância"
  - {en: hefting, pt-BR: pronto para arremessar}
  - en: Until the end of this turn, the weapon has short range, so an attack can throw it.
    pt-BR: >
      Até o fim deste turno, a arma tem Curta Distância, e por isso pode ser arremessada em um ataque.
  - en: The source lets any item be thrown, and gives no range for one. It is short.
    pt-BR: O original permite arremessar qualquer item, mas não diz a que distância. Vale a curta.
  - en: What a bow or a crossbow is loaded with.
    pt-BR: Aquilo com que se municia um arco ou uma besta.
