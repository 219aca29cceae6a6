translations:
  - en: Brace yourself now, and you can react later.
    pt-BR: Prepare-se agora para poder reagir depois.
  - {en: Readiness absorbs damage, pt-BR: Preparo absorve dano}
  - {en: Readiness, pt-BR: Preparo}
  - {en: The Preparo status., pt-BR: O status de quem está em guarda.}
  - en: Readiness is spent on reactions and stops no damage by itself. It lasts the whole fight.
    pt-BR: O Preparo é gasto em reações e, sozinho, não segura dano algum. Dura o combate inteiro.
  - {en: Prepare, pt-BR: Preparar}
  - {en: fumble, pt-BR: vacilo}
  - {en: best face, pt-BR: melhor face}
  - {en: best factor, pt-BR: multiplicador da melhor face}
  - {en: Brace for an attack., pt-BR: Firme-se à espera de um ataque.}
  - {en: result, pt-BR: resultado}
  - en: The roll is never added to the Readiness that you have. A {fumble} gives none, and takes none.
    pt-BR: A rolagem nunca se soma ao Preparo que você já tem. Um {fumble} não dá nem tira Preparo.
  - {en: extra damage, pt-BR: dano extra}
  - {en: Vulnerable, pt-BR: Vulnerável}
  - {en: You braced the wrong way., pt-BR: Você se armou para o lado errado.}
  - en: >-
      The next time that you take damage, add {extra_damage} to it before Armor. You are then no
      longer Vulnerable.
    pt-BR: >-
      Na próxima vez que receber dano, some {extra_damage} a ele antes da Armadura. Depois disso, você
      deixa de estar Vulnerável.
  - en: The {extra_damage} is extra damage, taken once and ahead of armor, before your next turn.
    pt-BR: >-
      O {extra_damage} é dano extra, recebido uma só vez, antes da Armadura e antes do seu próximo
      turno.
