format: 1
id: qwixalted_rewritten
version: 1.0.0
extends: {qwixalted: ">=1,<2"}
