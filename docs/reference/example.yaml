format: 1
title: The depot
rules: open-table
map:
  scale: 3
  sheets:
    - sheet:
        format: 1
        letter: A
        rows:
          - . . f f . . . . . . .
          -  . f f . . . . h h .
          - . . . . . . . t t . .
          -  . . . . . . t t . .
          - . . . m m . . . . . .
          -  . . m . . . . f f .
          - . . . . . . . . f . .
        roads: [[0002, 0102, 0202, 0302, 0402, 0502, 0602, 0702]]
deck:
  format: 1
  cards:
    sentry: {name: Sentry, type: soldier}
    lorry: {name: Relief lorry, short: Lorry, type: wheeled, tags: [relief]}
    raider: {name: Raider, type: soldier}
clock:
  turns: 6
  hours: {at: 23:30, minutes: 15}
  set-up: [garrison, raiders]
  first: raiders
  phases: [{name: move, player: first}, {name: move, player: second}]
sides:
  garrison:
    name: Garrison
    adjective: Garrison
    units: {sentry: 3, lorry: 2}
    zones: [{name: in the depot, area: depot}]
  raiders:
    name: Raiders
    adjective: Raider
    hides: unseen
    units: {raider: 4}
    zones: [{name: in the west, area: west}]
areas:
  depot: {name: the depot, terrain: [town]}
  west: {name: the west, corners: [0E 0S, 9E 16S]}
  gate: {name: the west road, near: [0E 5S], within: 3}
marks: {pinned: P}
parts:
  moon: {kind: timed-roll, heading: Night, name: Moon, question: "Does the moon come out?",
         track: [dark, dim, bright], needs: [5+, 3+]}
  patrol:
    kind: table
    heading: Night
    name: Patrol
    rolled: each-turn
    when: garrison
    dice: 2d6
    rows:
      quiet: {on: 2-6, text: All quiet}
      dog: {on: 7-8, text: A dog barks}
      flare: {on: 9+, text: A flare goes up}
  alarm: {kind: trigger, heading: Night, name: Alarm, when: patrol is flare or moon,
          button: Sound the alarm, says: The alarm is raised.}
  relief: {kind: trigger, heading: Night, name: Relief, when: alarm, waits-for: turn,
           brings: [relief], enter: [{area: gate}], says: The lorries arrive.}
  inside:
    kind: tally
    heading: Victory
    name: Raiders in the depot
    counts: {units: [raiders], inside: [depot], not-marked: [pinned]}
    drawn: yes
  lurking:
    kind: tally
    heading: Victory
    name: Raiders in the west
    secret-of: raiders
    counts: {units: [raiders], inside: [west]}
  fuse: {kind: countdown, heading: Victory, name: Fuse, turns: 2, when: inside 1+, unbroken: yes}
  victory:
    kind: result
    heading: Victory
    rows:
      - {when: fuse, text: The depot burns and the Raiders win, at-once: yes}
      - {when: lurking 1+, text: A draw}
      - {text: The Garrison wins}
  tape:
    kind: tape
    most-sight: 12
    ground: {forest: {blocks: yes}, town: {blocks: yes, cover: hard cover}}
