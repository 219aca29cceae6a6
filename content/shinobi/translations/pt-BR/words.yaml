words:
  empunhadura: {gender: f}
  multiplicador: {gender: m}
  Prontidão: {gender: f}
