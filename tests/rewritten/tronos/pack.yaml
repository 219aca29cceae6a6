format: 1
id: tronos_rewritten
version: 1.0.0
extends: {tronos: ">=1,<2"}
