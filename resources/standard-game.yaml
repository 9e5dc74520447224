# What the standard game is made from. The window puts in the armies, the map and the objective.
format: 1
title: Standard game
credit: The rules are second-hand, and the maps are our own stand-ins. Your rulebook wins.
rules: aam
deck:
  format: 1
  credit: Where your own cards differ, they win.
  cards: {}
map:
  sheets: [{sheet: standard-crossroads}]
clock:
  turns: 7
  set-up: [axis, allied]
  toss: yes
  phases:
    - {name: Initiative, kind: initiative}
    - {name: movement, kind: movement, player: first}
    - {name: movement, kind: movement, player: second}
    - {name: assault, kind: assault, player: first}
    - {name: assault, kind: assault, player: second}
    - {name: Casualties, kind: casualties}
sides:
  allied:
    name: Allies
    adjective: Allied
    bank: south
    zones: [{name: within five hexes of its own edge, rows: 5, whole-hexes: yes}]
  axis:
    name: Axis forces
    adjective: Axis
    bank: north
    zones: [{name: within five hexes of its own edge, rows: 5, whole-hexes: yes}]
parts:
  combat: aam-combat
  objective: {kind: hold, hex: "0709"}
rulings:
  holding:
    title: Holding the objective
    text: >-
      Disrupted units count, and aircraft, obstacles and passengers do not. In a total of survivors,
      damaged units and aircraft count in full, and obstacles and units that never arrived count
      nothing. If it is still level after turn 20, the game is a draw.
  wiped-out:
    title: A side with no units left
    source: second-hand
    text: It loses at once. We take it that a unit which is waiting to arrive still counts.
  half-hexes:
    title: Half hexes
    source: second-hand
    text: Those on the table's outer edge are out of play.
  standard-set-up:
    title: Setting up
    text: >-
      Soldiers may start aboard transports. The map is about 17 hexes deep and 13 across, with the
      objective midway. We have none of the rulebook's layouts, so the six maps are our own.
  army-limits:
    title: Armies
    text: >-
      Heroes and copies of a card are not rationed, and obstacles do not count among the 15 units of
      the original limit. Finland, Bulgaria and Croatia serve with Germany, New Zealand with the UK
      and US, and Yugoslavia alone.
