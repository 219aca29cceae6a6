# A game that uses dice as values, tables with effects, stats by a choice, and conditions as values.
id: delve
name: Delve
unit: ft
