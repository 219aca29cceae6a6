translations:
  - {en: Miracles and blood magic, ru: Чудеса и магия крови}
  - en: >
      These rules say what magic costs, and leave what it does to the narrator. A homebrew can add real
      miracles and spells, as the two sample qualities do.
    ru: >
      Эти правила задают цену магии, а её действие оставляют на усмотрение ведущего. В домашних правилах
      можно описать настоящие чудеса и заклятия; образцом служат два свойства из этой главы.
  - {en: effects of magic, ru: эффекты магии}
  - {en: story, ru: сюжет}
  - {en: harm, ru: вред}
  - {en: restore, ru: восстановление сил}
  - {en: concentration, ru: концентрация}
  - en: A sheet says how much you bring to the fight.
    ru: Сколько её у вас к началу боя, записано в листе персонажа.
  - {en: blood, ru: кровь}
  - en: A sheet says how many points you have.
    ru: Сколько у вас пунктов, записано в листе персонажа.
  - {en: Cost of Miracles, ru: Цена чудес}
  - {en: basic, ru: базовое}
  - {en: mighty, ru: могущественное}
  - {en: divine, ru: божественное}
  - {en: miracle cost, ru: цена чуда}
  - {en: rank, ru: ранг}
  - {en: inspired, ru: вдохновение}
  - en: >
      The source says that a miracle usually needs concentration. The narrator makes an exception by
      giving this condition.
    ru: >
      По первоисточнику концентрация для чуда нужна обычно, то есть не всегда. Чтобы сделать исключение,
      ведущий даёт это состояние.
  - {en: Healing, ru: Исцеление}
  - en: A sample miracle, for whoever carries it.
    ru: Образец чуда для того, кто носит этот предмет.
  - {en: Withering, ru: Иссушение}
  - en: A sample spell, for whoever carries it.
    ru: Образец заклинания для того, кто носит этот предмет.
  - {en: most, ru: максимум}
  - {en: What Magic Does, ru: Действие магии}
  - en: ask what the magic does to {target}
    ru: спросите, как магия действует на {target:accusative}
  - {en: effect, ru: эффект}
  - en: What does the magic do to {target}?
    ru: Как магия действует на цель ({target})?
  - {en: amount, ru: количество}
  - en: How much stamina?
    ru: Сколько выносливости?
  - en: >
      The source lists no miracles or spells. The narrator may have one take or restore stamina, even in
      a wrestler; otherwise its effect belongs to the story.
    ru: >
      Чудес и заклинаний в первоисточнике нет. По решению ведущего они отнимают или возвращают
      выносливость, даже в борьбе; прочие их последствия — дело сюжета.
  - {en: Miracle, ru: Чудо}
  - {en: Call on a higher power., ru: Воззовите к высшей силе.}
  - en: a matter for the narrator
    ru: верно ли, что это дело ведущего
  - {en: it takes effect, ru: магия срабатывает}
  - {en: Blood Magic, ru: Магия крови}
  - en: Work a spell, and pay for it in blood.
    ru: Сотворите заклятие и заплатите за него кровью.
