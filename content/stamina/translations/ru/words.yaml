# The genders and cases of the words that the book does not know.
words:
  пул:
    {gender: m, genitive: пула, dative: пулу,
     accusative: пул, instrumental: пулом, prepositional: пуле}
  перевес:
    {gender: m, genitive: перевеса, dative: перевесу,
     accusative: перевес, instrumental: перевесом, prepositional: перевесе}
  предел:
    {gender: m, genitive: предела, dative: пределу,
     accusative: предел, instrumental: пределом, prepositional: пределе}
  ранг:
    {gender: m, genitive: ранга, dative: рангу,
     accusative: ранг, instrumental: рангом, prepositional: ранге}
  толчок:
    {gender: m, genitive: толчка, dative: толчку,
     accusative: толчок, instrumental: толчком, prepositional: толчке}
  атакующий:
    {gender: m, genitive: атакующего, dative: атакующему,
     accusative: атакующего, instrumental: атакующим, prepositional: атакующем}
  соперник:
    {gender: m, genitive: соперника, dative: сопернику,
     accusative: соперника, instrumental: соперником, prepositional: сопернике}
  другой боец:
    {gender: m, genitive: другого бойца, dative: другому бойцу,
     accusative: другого бойца, instrumental: другим бойцом, prepositional: другом бойце}
  наступающий противник:
    {gender: m, genitive: наступающего противника, dative: наступающему противнику,
     accusative: наступающего противника, instrumental: наступающим противником, prepositional: наступающем противнике}
  безоружный бой:
    {gender: m, genitive: безоружного боя, dative: безоружному бою,
     accusative: безоружный бой, instrumental: безоружным боем, prepositional: безоружном бое}
  тактика:
    {gender: f, genitive: тактики, dative: тактике,
     accusative: тактику, instrumental: тактикой, prepositional: тактике}
  длина:
    {gender: f, genitive: длины, dative: длине,
     accusative: длину, instrumental: длиной, prepositional: длине}
  борьба:
    {gender: f, genitive: борьбы, dative: борьбе,
     accusative: борьбу, instrumental: борьбой, prepositional: борьбе}
  смена:
    {gender: f, genitive: смены, dative: смене,
     accusative: смену, instrumental: сменой, prepositional: смене}
  стрельба:
    {gender: f, genitive: стрельбы, dative: стрельбе,
     accusative: стрельбу, instrumental: стрельбой, prepositional: стрельбе}
  подготовка:
    {gender: f, genitive: подготовки, dative: подготовке,
     accusative: подготовку, instrumental: подготовкой, prepositional: подготовке}
  подлая атака:
    {gender: f, genitive: подлой атаки, dative: подлой атаке,
     accusative: подлую атаку, instrumental: подлой атакой, prepositional: подлой атаке}
  физическая подготовка:
    {gender: f, genitive: физической подготовки, dative: физической подготовке,
     accusative: физическую подготовку, instrumental: физической подготовкой, prepositional: физической подготовке}
  действующая броня:
    {gender: f, genitive: действующей брони, dative: действующей броне,
     accusative: действующую броню, instrumental: действующей бронёй, prepositional: действующей броне}
  удобная дистанция:
    {gender: f, genitive: удобной дистанции, dative: удобной дистанции,
     accusative: удобную дистанцию, instrumental: удобной дистанцией, prepositional: удобной дистанции}
  минимальная дальность:
    {gender: f, genitive: минимальной дальности, dative: минимальной дальности,
     accusative: минимальную дальность, instrumental: минимальной дальностью, prepositional: минимальной дальности}
  чудо:
    {gender: n, genitive: чуда, dative: чуду,
     accusative: чудо, instrumental: чудом, prepositional: чуде}
  второе оружие:
    {gender: n, genitive: второго оружия, dative: второму оружию,
     accusative: второе оружие, instrumental: вторым оружием, prepositional: втором оружии}
  исходное место:
    {gender: n, genitive: исходного места, dative: исходному месту,
     accusative: исходное место, instrumental: исходным местом, prepositional: исходном месте}
  встречный толчок:
    {gender: m, genitive: встречного толчка, dative: встречному толчку,
     accusative: встречный толчок, instrumental: встречным толчком, prepositional: встречном толчке}
  встречные кости:
    {plural: true, genitive: встречных костей, dative: встречным костям,
     accusative: встречные кости, instrumental: встречными костями, prepositional: встречных костях}
