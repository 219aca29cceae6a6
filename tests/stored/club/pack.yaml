format: 1
id: club
version: 1.0.0
name: The Club
extends: {preparo: ">=2.0.0,<3"}
chapters: [welcome.md]
balance: {duellists: [shield_bearer], party: [shield_bearer]}
