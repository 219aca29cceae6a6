# friday_table/pack.yaml
format: 1
id: friday_table
version: 1.0.0
extends: {tronos: ">=1,<2"}
options: {degree_cap: 4}
