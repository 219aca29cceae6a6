# forge/pack.yaml
id: forge
extends: {tronos: "1"}
items: armory.csv
tables:
  brawls:
    key: roll
    columns: {bruises: number, share: fraction}
    rows: brawls.csv
