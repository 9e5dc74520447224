# What "Make a new scenario" starts from.
format: 1
title: My scenario
rules: aam

deck:
  format: 1
  credit: The first two cards of each side were stand-ins, to be changed.
  cards:
    north-tank: &tank
      {name: Northern tank, short: Tank, type: tracked, cost: 20, speed: 4, defence: 5/4,
       at-soldiers: 9/9/7, at-vehicles: 13/11/9}
    north-infantry: &infantry
      {name: Northern infantry, short: Inf, type: soldier, cost: 3, speed: 1, defence: 4/4,
       at-soldiers: 8/6/-, at-vehicles: 2/-/-}
    south-tank: {<<: *tank, name: Southern tank}
    south-infantry: {<<: *infantry, name: Southern infantry}

map:
  sheets:
    - sheet:
        format: 1
        letter: A
        labels: four-digit
        edges: whole
        rows:
          - . . . . . . . . . . . .
          -  . . . . . . . . . . . .
          - . . . . . . . . . . . .
          -  . . . . . . . . . . . .
          - . . . . . . . . . . . .
          -  . . . . . . . . . . . .
          - . . . . . . . . . . . .
          -  . . . . . . . . . . . .
          - . . . . . . . . . . . .
          -  . . . . . . . . . . . .
          - . . . . . . . . . . . .
          -  . . . . . . . . . . . .

clock:
  turns: 7
  set-up: [south, north]
  phases:
    - {name: Initiative, kind: initiative}
    - {name: movement, kind: movement, player: first}
    - {name: movement, kind: movement, player: second}
    - {name: assault, kind: assault, player: first}
    - {name: assault, kind: assault, player: second}
    - {name: Casualties, kind: casualties}

sides:
  north:
    name: Northerners
    adjective: Northern
    bank: north
    units: {north-tank: 1, north-infantry: 3}
    zones: [{name: near the northern edge, rows: 3}]
  south:
    name: Southerners
    adjective: Southern
    bank: south
    units: {south-tank: 1, south-infantry: 3}
    zones: [{name: near the southern edge, rows: 3}]

parts:
  combat: aam-combat
  score: {kind: score, destroyed: {share: 1}, damaged: {share: 0}}

rulings:
  contested:
    title: Contested objectives
    text: An objective scores only if no enemy contests it, unless it says otherwise.
    options:
      same-hex: An enemy unit in the hex.
      adjacent: An enemy unit in the hex or next to it.
