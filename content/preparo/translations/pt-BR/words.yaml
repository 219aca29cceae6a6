words:
  empunhadura: {gender: f}
  multiplicador: {gender: m}
  outro: {gender: m}
  Preparo: {gender: m}
  recarga: {gender: f}
  sorteio: {gender: m}
