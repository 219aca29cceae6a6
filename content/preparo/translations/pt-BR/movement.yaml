translations:
  - {en: Movement, pt-BR: Movimento}
  - {en: Speed, pt-BR: Deslocamento, also: [velocidade]}
  - {en: "{n} m", pt-BR: "{n} m"}
  - en: The rules give no distances. Speed, and every figure in metres, are this pack's own.
    pt-BR: As regras não dão distâncias. O Deslocamento e todas as medidas em metros são deste pacote.
  - {en: open place, pt-BR: lugar livre}
  - {en: place, pt-BR: lugar}
  - {en: "{place} is open to {self}", pt-BR: "{place} está livre para {self}"}
  - en: You can squeeze in with an ally, but cannot stop where an enemy stands.
    pt-BR: Você pode dividir o espaço com um aliado, mas não pode parar onde está um inimigo.
  - {en: change place, pt-BR: mudar de lugar}
  - {en: "go to {to}", pt-BR: "vá até {to}"}
  - en: you need a new place, with no enemy in it
    pt-BR: é preciso um lugar novo, sem nenhum inimigo
  - {en: Move, pt-BR: Movimentar, also: [mover]}
  - {en: Run, pt-BR: Correr}
  - {en: moves, pt-BR: movimentos}
  - {en: Put your head down and cover ground., pt-BR: Abaixe a cabeça e ganhe terreno.}
  - en: A Run covers {moves} times your Speed.
    pt-BR: Correr cobre {moves} vezes o seu Deslocamento.
  - en: How fast you are on your feet.
    pt-BR: A rapidez dos seus pés.
