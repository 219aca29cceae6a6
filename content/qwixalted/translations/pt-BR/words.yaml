words:
  captor: {gender: m}
  grupo de Iniciativa: {gender: m}
  líder: {gender: m}
  limite de Ferimentos: {gender: m}
  limite padrão de Ferimentos: {gender: m}
  sorteio: {gender: m}
