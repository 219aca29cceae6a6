format: 1
id: shinobi_rewritten
version: 1.0.0
extends: {shinobi: ">=1,<2"}
