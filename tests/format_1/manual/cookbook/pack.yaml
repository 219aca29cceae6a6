# cookbook/pack.yaml
id: cookbook
extends: {tronos: "1"}
