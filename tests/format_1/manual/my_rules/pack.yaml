format: 1
id: my_rules
version: 0.1.0
extends: {tronos: ">=1.0.0,<2"}
