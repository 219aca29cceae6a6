format: 1
id: cinderhall
version: 1.0.0
name: Cinderhall
language: en
unit: pace|paces
text: Short, sharp fights in the halls under a mountain of fire.
credits: An original game, model-written as the example of Rulewright's manual.
chapters: [welcome.md, delvers, rolling.md, fighting.md, conditions, gear, bestiary]

book:
  paper: a5
  bleed: 3
  theme: quiet
  colour: "#a13d12"
  cover: mountain.png
  sample: {Ana: warden, Clinker: slag_brute}
  appendices: [glossary, index]
  icons: {attack: sword, spell: star, defense: shield, movement: arrow, preparation: eye}

balance:
  attacker: {might: 2, agility: 2, will: 2, sorcery: 2}
  target: {vigor: 60}
  attack: strike
  weapon: sword
  harm: -target.hit_points
