format: 1
id: stamina_rewritten
version: 1.0.0
extends: {stamina: ">=1,<2"}
