# cookbook/cast.yaml
items:
  sabre: {specialty: long_blades, damage: 4, harm: cut}

creatures:
  hero:
    fighting: 3
    items:
      sabre: {from: sabre, hands: 1}
  dummy: {endurance: 7}
