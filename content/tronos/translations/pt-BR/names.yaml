# The names in the printed examples, and the tables of chances.
translations:
  - {en: Ana, pt-BR: Ana}
  - {en: Bruno, pt-BR: Bruno}
  - {en: Carla, pt-BR: Carla}
  - {en: Hawk, pt-BR: Falcão}
  - {en: Horse, pt-BR: Cavalo}
  - {en: Chances of a Test, pt-BR: Chances de um Teste}
  - en: The chance of a success against each difficulty, with no bonus dice and no modifiers.
    pt-BR: A chance de sucesso contra cada dificuldade, sem dados bônus nem modificadores.
  - {en: Dice, pt-BR: Dados}
