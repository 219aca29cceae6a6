# pocket/pack.yaml
id: pocket
name: Pocket Preparo
extends: {preparo: "1"}
book: {paper: letter, colour: "#204060", appendices: [index]}
chapter: {name: At Our Table, text: Roll in the open.}
