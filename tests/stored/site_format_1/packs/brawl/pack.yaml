# pack.yaml
format: 1
id: brawl
version: 1.0.0
name: Tavern Brawl
language: en                  # of its plain texts: en, pt-BR or ru
text: Fists, bottles and bad decisions.
credits: Made for this manual.
