format: 1
id: minha_mesa
version: 0.1.0
extends: {tronos: ">=1.0.0,<2"}
