# What a new scenario on an open table starts from. Its size and its sides' names are asked for.
format: 1
title: My scenario
rules: open-table
deck:
  format: 1
  cards:
    north-infantry: {name: Northern infantry, short: Inf, type: soldier}
    south-infantry: {name: Southern infantry, short: Inf, type: soldier}
map:
  scale: 1
  sheets: [{sheet: {format: 1, letter: A, rows: [. . ., . ., . . .]}}]
clock:
  turns: 8
  set-up: [south, north]
  first: north
  phases: [{name: turn, player: first}, {name: turn, player: second}]
sides:
  north: {name: Northerners, adjective: Northern, units: {north-infantry: 3}}
  south: {name: Southerners, adjective: Southern, edge: south, units: {south-infantry: 3}}
parts:
  terrain:
    kind: tape
    heading: Terrain
    features:
      hedge: {blocks: yes, cover: cover}
      wall: {cover: hard cover}
    ground:
      forest: {blocks: yes, cover: cover}
      town: {blocks: yes, cover: hard cover}
      hill: {blocks: yes, high: yes}
