words:
  Acrobacia: {gender: f}
  adversário: {gender: m}
  ajudante: {gender: m}
  animal: {gender: m}
  Atletismo: {gender: m}
  barra: {gender: f}
  captor: {gender: m}
  carregador: {gender: m}
  cavaleiro: {gender: m}
  cobertura: {gender: f}
  corpo: {gender: m}
  Defeitos: {gender: m, plural: true}
  demais combatentes: {gender: m, plural: true}
  destinatário: {gender: m}
  diferença: {gender: f}
  empunhadura: {gender: f}
  FFF: {gender: m}
  limite: {gender: m}
  linha: {gender: f}
  medo: {gender: m}
  metros: {gender: m, plural: true}
  MOV: {gender: m}
  nova Intenção: {gender: f}
  oponente: {gender: m}
  outro: {gender: m}
  paciente: {gender: m}
  pausa: {gender: f}
  porte: {gender: m}
  projétil: {gender: m}
  QA: {gender: f}
  sentido: {gender: m}
  trecho: {gender: m}
  VA: {gender: m}
  VOO: {gender: m}
  posto: {gender: m}
  empacotado: {feminine: empacotada}
  preso: {feminine: presa}
  vestido: {feminine: vestida}
