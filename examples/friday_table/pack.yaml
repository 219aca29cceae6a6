# A homebrew that only tunes numbers. To see what it does:
#
#     rulewright diff tronos examples/friday_table
format: 1
id: friday_table
version: 1.0.0
name: Friday Table
text: Tronos with fewer deaths from a single blow, and more reason to strike back or to rest.
extends: {tronos: "2"}
options: {degree_cap: 4}
