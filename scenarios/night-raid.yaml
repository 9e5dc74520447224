format: 1
title: Night raid
subtitle: In by dark, wreck the depot, and get two vehicles home
credit: Our own invention. Only the computer has playtested it.

rules: aam
deck: tractable
map:
  sheets:
    - {sheet: night-raid}

clock:
  turns: 8
  set-up: [garrison, raiders]
  first: raiders
  phases:
    - {name: Initiative, kind: initiative}
    - {name: movement, kind: movement, player: first}
    - {name: movement, kind: movement, player: second}
    - {name: assault, kind: assault, player: first}
    - {name: assault, kind: assault, player: second}
    - {name: Casualties, kind: casualties}

sides:
  raiders:
    name: Raiders
    adjective: Raider
    edge: west
    units: {sherman: 2, firefly: 1, kangaroo: 2, infantry: 2}
    zones:
      - {name: within two hexes of the west edge, rows: 2}
  garrison:
    name: Defenders
    adjective: Defender
    edge: east
    hides: unseen
    units: {grenadier: 3, mg42: 1, flak: 1, panzer: 2, jagdpanzer: 1}
    zones:
      - {name: in or behind the village, area: posts}

areas:
  posts: {name: the defenders' ground, corners: [0701, 1513]}
  depot: {name: the depot, hexes: [1307, 1407, 1308]}
  east: {name: the east edge, edge: east}
  home: {name: the west edge, edge: west}

parts:
  combat: aam-combat
  night: {kind: night, heading: Night, sight: 2, until: dawn}
  dawn:
    kind: timed-roll
    heading: Night
    shown-when: not dawn
    name: The dawn
    question: Does the dawn come?
    from-turn: 4
    needs: [5+, 4+, 3+, 2+, automatic]
  smoke: {kind: smoke-rounds, name: Smoke rounds, side: raiders, rounds: 1}
  relief-roll:
    kind: timed-roll
    heading: Arrivals
    shown-when: not relief-roll
    name: The relief column
    question: Does the relief column come?
    from-turn: 3
    needs: [5+, 4+, 3+]
  relief:
    kind: trigger
    heading: Arrivals
    shown-when: relief-roll
    name: The relief column
    when: relief-roll
    brings: [panzer, jagdpanzer]
    enter: [{area: east}]
  wreckers:
    kind: tally
    heading: Victory
    shown-when: not wrecking
    name: Raiders in the depot
    counts: {units: [raiders], inside: [depot]}
    drawn: yes
  wrecking:
    kind: countdown
    heading: Victory
    name: Wrecking the depot
    turns: 2
    unbroken: yes
    when: wreckers
  home:
    kind: exit
    heading: Victory
    name: Vehicles home
    area: home
    units: [raiders]
    only: vehicles
    when: wrecking
  lost:
    kind: tally
    heading: Victory
    name: Vehicles lost
    counts: {units: [raiders], only: vehicles, marked: [destroyed]}
  victory:
    kind: result
    rows:
      - {when: home 2+, winner: raiders, at-once: yes}
      - {when: lost 4+, winner: garrison, at-once: yes}
      - {winner: garrison}
