translations:
  - {en: Equipment, pt-BR: Equipamento}
  - en: An item is held in one hand or two, worn, or carried. Only a held item attacks or defends.
    pt-BR: >
      Um item é empunhado com uma ou duas mãos, vestido ou carregado. Só um item empunhado (Equipado)
      ataca ou defende.
  - {en: worn, pt-BR: vestido, also: [vestida]}
  - {en: packed, pt-BR: empacotado, also: [empacotada]}
  - {en: ability, pt-BR: atributo, also: [habilidade]}
  - {en: specialty, pt-BR: especialidade}
  - {en: damage, pt-BR: dano, also: [Dano da Arma]}
  - {en: bonus ability, pt-BR: atributo de bônus, also: [atributo do Dano Bônus]}
  - {en: harm, pt-BR: tipo de dano}
  - en: It decides what else a wound does.
    pt-BR: Define o que mais uma Lesão provoca.
  - {en: reach, pt-BR: alcance}
  - {en: bulk, pt-BR: Volume}
  - {en: grade, pt-BR: QA, also: [qualidade]}
  - {en: armor, pt-BR: armadura, also: [VA]}
  - {en: armor shed, pt-BR: VA perdido, also: [armadura removida]}
  - en: The armor of the pieces that have been thrown off.
    pt-BR: A armadura das partes que foram soltas.
  - {en: armor penalty, pt-BR: Penalidade da Armadura, also: [PA, Penalidade de Armadura]}
  - {en: stuck, pt-BR: preso, also: [presa, engalhada, engalhado]}
  - en: Caught in someone or something, until it is pulled free.
    pt-BR: Enganchado em alguém ou em algo, até ser solto.
  - {en: spent on an attack, pt-BR: está com o ataque gasto}
  - {en: durability, pt-BR: Durabilidade}
  - {en: Grades, pt-BR: Níveis de QA, also: [Qualidades de Armas e Armaduras]}
  - en: >
      A grade counts before any maneuver or quality does. Add its damage to the weapon damage, its
      attack to the result of the test, and its bulk to the item's, down to 0. Add each share of the
      item's own figure to that figure, dropping any fraction of the change.
    pt-BR: >
      A QA conta antes de qualquer manobra ou qualidade. Some o dano dela ao Dano da Arma, o Ataque ao
      resultado do teste e o Volume ao do item, até o mínimo de 0. Some a cada valor do item a fração
      indicada dele mesmo, desprezando o que não der um ponto inteiro.
  - {en: rank, pt-BR: nível}
  - {en: share of armor, pt-BR: fração da armadura}
  - {en: share of Piercing and Shattering, pt-BR: fração de Penetrante e Estilhaçar}
  - {en: longest range, pt-BR: alcance máximo, also: [Alcance Máx.]}
  - en: "{n} m"
    pt-BR: "{n} m"
  - {en: improvised, pt-BR: improvisado, also: [improvisada]}
  - {en: standard, pt-BR: padrão}
  - {en: superior, pt-BR: superior}
  - {en: extraordinary, pt-BR: extraordinário, also: [extraordinária]}
  - en: >
      A grade's share is rounded toward no change, so armor 10 is 7 when improvised, 13 when superior
      and 16 when extraordinary. Bulk is never below 0.
    pt-BR: >
      A fração da QA é arredondada no sentido de mudar menos: armadura 10 vira 7 se improvisada, 13 se
      superior e 16 se extraordinária. O Volume nunca é menor que 0.
  - en: >
      Beside its armor formula the source says that a grade is worth −2 to +12. Its own table disagrees,
      and the table stands.
    pt-BR: >
      Junto à fórmula da armadura, o original diz que a QA vale de −2 a +12. A tabela dele diz outra
      coisa, e vale a tabela.
  - {en: amount, pt-BR: quantia}
  - {en: share, pt-BR: fração}
  - {en: graded armor, pt-BR: armadura com QA}
  - {en: graded bulk, pt-BR: Volume com QA}
  - {en: shot or thrown, pt-BR: de tiro ou arremesso}
  - {en: bulk of gear, pt-BR: Volume do equipamento}
  - {en: carried bulk, pt-BR: Volume Total, also: [Volume carregado]}
  - {en: gear, pt-BR: equipamento}
  - {en: free hands, pt-BR: mãos livres}
  - {en: strong enough to wield, pt-BR: com força para empunhar}
  - {en: Carrying, pt-BR: Carregar e Equipar, also: [Carregar, Equipar, Carregar/Equipar]}
  - en: "{weapon} is too bulky for you to wield"
    pt-BR: "{weapon} tem Volume demais para você empunhar"
  - {en: Lightening the Load, pt-BR: Aliviar o Peso}
  - en: While you are still overloaded, drop an item of your choice that has bulk and is not worn.
    pt-BR: >
      Enquanto continuar sobrecarregado, largue um item à sua escolha que tenha Volume e não esteja
      vestido.
  - {en: item dropped, pt-BR: item largado}
  - en: You are overloaded. What do you drop?
    pt-BR: Você está com peso demais. O que você larga?
  - en: Kept in a pack or a chest.
    pt-BR: Guardado em uma mochila ou em um baú.
  - {en: part of the body, pt-BR: parte do corpo}
  - en: Such as a fist.
    pt-BR: Como um punho.
  - {en: graded, pt-BR: valor ajustado pela QA}
  - en: "{self:possessive} armor"
    pt-BR: a armadura {self:de}
  - {en: graded piercing, pt-BR: Penetrante com QA}
  - en: "{self:possessive} Piercing"
    pt-BR: o Penetrante {self:de}
  - {en: graded shattering, pt-BR: Estilhaçar com QA}
  - en: "{self:possessive} Shattering"
    pt-BR: o Estilhaçar {self:de}
  - en: "{self:possessive} bulk"
    pt-BR: o Volume {self:de}
  - en: >
      Add up the bulk of everything that you hold, wear or carry. Ammunition that has run out does not
      count.
    pt-BR: Some o Volume de tudo o que você empunha, veste ou carrega. Munição que acabou não conta.
  - {en: hands in use, pt-BR: mãos ocupadas}
  - en: the hands that {self:possessive} items take
    pt-BR: o número de mãos que {self:you=os seus|os} itens ocupam
  - en: Those that hold nothing. Parts of the body take none.
    pt-BR: As que não seguram nada. Partes do corpo não as ocupam.
  - {en: longest reach, pt-BR: maior alcance}
  - en: "{self:possessive} longest reach"
    pt-BR: "{self:you=o seu|o} maior alcance"
  - en: "{self} is strong enough to wield {item}"
    pt-BR: "{self} tem força para empunhar {item}"
  - {en: ballast, pt-BR: itens que se pode largar}
  - en: it holds more than {values.free_hands.hands} hands can
    pt-BR: há mais itens empunhados do que cabem em {values.free_hands.hands} mãos
  - {en: "{actor} must lighten the load", pt-BR: "{actor} precisa aliviar o peso"}
  - en: All that weighs on you.
    pt-BR: Tudo o que pesa sobre você.
  - en: How much it takes to break an item.
    pt-BR: Quanto é preciso para quebrar um item.
  - en: How many metres away a weapon can strike.
    pt-BR: A quantos metros uma arma consegue golpear.
  - en: The one that a weapon is used with (Fighting or Marksmanship).
    pt-BR: Aquele com que a arma é usada (Luta ou Pontaria).
  - en: How much an item hampers whoever carries it.
    pt-BR: O quanto um item atrapalha quem o carrega.
  - en: How well an item is made.
    pt-BR: A qualidade com que um item foi feito.
