format: 1
title: Thiersville
subtitle: The Ardennes, 05:30 on 16 December 1944, for Crossfire
credit: After a fan scenario for Crossfire.

rules: winter-table
deck: thiersville
map:
  scale: 1
  sheets:
    - {sheet: thiersville}

clock:
  turns: 40
  called: Initiative
  set-up: [american]
  first: german
  phases:
    - {name: initiative, player: first}
    - {name: initiative, player: second}

sides:
  american:
    name: Americans
    adjective: American
    hides: unseen
    units:
      us-commander: 1
      us-leader: 3
      us-rifles: 9
      engineer-leader: 1
      engineers: 3
      us-hmg: 1
      sniper: 1
      bazooka: 1
      gun-57mm: 1
      us-observer: 1
      m10: 3
    zones:
      - {name: in the left-hand part of the table, area: american-ground}
  german:
    name: Germans
    adjective: German
    hides: arrivals
    units:
      battalion-commander: 1
      smg-squad: 1
      german-observer: 1
      german-commander: 2
      german-hmg: 3
      german-leader: 6
      german-rifles: 18
      panzer: 2
      stug: 2

areas:
  american-ground: {name: the American ground, corners: [0E 0S, 30E 36S]}
  village: {name: the village, corners: [8E 13S, 20E 23S], terrain: [town]}
  east-edge: {name: the right edge, corners: [46E 0S, 48E 36S]}
  north-road: {name: the north road, near: [0E 5S], within: 2.5}
  middle-road: {name: the middle road, near: [0E 18S], within: 2.5}
  south-road: {name: the south road, near: [0E 31S], within: 2.5}
  north-wood: {name: north wood, corners: [28E 0S, 48E 10S], terrain: [forest]}
  east-wood: {name: east wood, corners: [28E 22S, 48E 36S], terrain: [forest]}
  south-wood: {name: south wood, corners: [6E 27S, 22E 36S], terrain: [forest]}
  north-hill: {name: north hill, corners: [12E 0S, 26E 9S], terrain: [hill]}
  south-hill: {name: south hill, corners: [20E 21S, 32E 31S], terrain: [hill]}
  scrub: {name: the scrub, terrain: [brush]}
  orchard: {name: the orchard, terrain: [orchard]}
  north-east-field: {name: north-east field, corners: [32E 0S, 44E 18S]}
  south-east-field: {name: south-east field, corners: [32E 18S, 44E 36S]}
  north-field: {name: north field, corners: [17E 0S, 32E 18S]}
  south-field: {name: south field, corners: [17E 18S, 32E 36S]}
  north-west-field: {name: north-west field, corners: [4E 0S, 17E 18S]}
  south-west-field: {name: south-west field, corners: [4E 18S, 17E 36S]}

marks: {snowbound: "*", pinned: P, suppressed: S}

parts:
  surprise:
    kind: reminder
    heading: Surprise
    pinned: yes
    name: Surprise holds
    text: roll for each German move that the Americans could see.
    when: turn 1+ and not alarm
    urgent: yes
  spot-open:
    kind: table
    heading: Surprise
    shown-when: not alarm
    name: Spot in the open
    asked-for: {moves-of: german, seen-in: open}
    when: not alarm
    repeats-when: spot-tries is per-stand
    rows:
      spotted: {on: 4+, text: spotted}
      unseen: {on: 1-3, text: unseen}
  spot-cover:
    kind: table
    heading: Surprise
    shown-when: not alarm
    name: Spot in cover
    asked-for: {moves-of: german, seen-in: cover}
    when: not alarm
    repeats-when: spot-tries is per-stand
    rows:
      spotted: {on: 5+, text: spotted}
      unseen: {on: 1-4, text: unseen}
  armour-moved:
    kind: tally
    name: Armour that has moved
    counts: {units: [armour], marked: [moved]}
  alarm:
    kind: trigger
    heading: Surprise
    name: Surprise
    text: ends with a spot, moving armour, German fire or close combat, or if they pass.
    button: End it
    says: Surprise is lost. The Americans may use reaction fire.
    when: spot-open is spotted or spot-cover is spotted or armour-moved or american
  asleep:
    kind: reminder
    name: While surprise holds
    text: the Americans do not act.
    when: turn 1+ and not alarm
    stops: {units: [american]}
  attack:
    kind: trigger
    heading: Arrivals
    name: German infantry
    text: enter from the right edge.
    says: The Germans enter from the right edge.
    when: turn 1+
    brings:
      - battalion-commander
      - smg-squad
      - german-observer
      - german-commander
      - german-hmg
      - german-leader
      - german-rifles
    enter: [{area: east-edge}]
  panzers:
    kind: trigger
    secret-of: german
    heading: Arrivals
    name: German armour
    text: enters from the right edge, and that ends surprise.
    says: Their armour may follow, but that ends surprise.
    when: turn 1+
    brings: [armour]
    enter: [{area: east-edge}]
  m10-roll:
    kind: timed-roll
    secret-of: american
    heading: Arrivals
    shown-when: not m10s-due
    name: The M10 troop
    question: Are the M10s on their way?
    track: [awaited, on-its-way]
    when: alarm and american
    dice: 2d6
    needs: [2 or 12, 2-3 or 11-12, 2-4 or 10-12, 2-5 or 9-12, 2-6 or 8-12, automatic]
  m10s-due:
    kind: trigger
    secret-of: american
    heading: Arrivals
    shown-when: m10-roll and not m10s-due
    name: The M10s arrive
    text: >-
      in the American initiative after the roll succeeds, by a road chosen with a d6. The rolls
      begin once surprise is lost.
    when: m10-roll
    waits-for: american
  m10-road:
    kind: table
    secret-of: american
    name: The M10s' road
    rolled: once
    when: m10s-due
    rows:
      north: {on: 1-2, text: the north road}
      middle: {on: 3-4, text: the middle road}
      south: {on: 5-6, text: the south road}
  m10s:
    kind: trigger
    secret-of: american
    heading: Arrivals
    shown-when: m10s
    name: Three M10s
    when: m10-road
    brings: [m10]
    enter:
      - {area: north-road, when: m10-road is north}
      - {area: middle-road, when: m10-road is middle}
      - {area: south-road, when: m10-road is south}
  defenders:
    kind: tally
    name: US fighting stands in the village
    counts: {units: [us-fighter], inside: [village]}
  attackers:
    kind: tally
    name: German stands in the village
    counts: {units: [german], inside: [village]}
  cleared:
    kind: trigger
    heading: Victory (a house rule)
    name: The village
    text: is cleared once a German is in it, and no US fighting stand.
    button: It is cleared
    when: attackers and not defenders
  conceded:
    kind: trigger
    heading: Victory (a house rule)
    name: The Americans
    text: win if the Germans concede, or if the initiatives run out.
    button: Germans concede
  victory:
    kind: result
    rows:
      - {when: cleared, text: The Germans win, at-once: yes}
      - {when: conceded, text: The Americans win, at-once: yes}
      - {text: The Americans win}
  snow:
    kind: snow
    heading: Deep snow
    name: Deep snow
    areas: [
      north-wood, east-wood, south-wood, north-hill, south-hill, scrub, orchard, north-east-field,
      south-east-field, north-field, south-field, north-west-field, south-west-field,
    ]
    never-in: [town, courtyard, pond]
    deep-up-to: 3
    mark: snowbound
    rally-bonus: 2
  leaders:
    kind: reminder
    heading: Reminders
    name: US leaders
    text: their bonuses are for morale only, never for close combat.
  tape:
    kind: tape
    heading: Reminders
    features:
      wall: {name: farm wall, blocks: yes, cover: −1 die against direct fire}
      hedge: {blocks: yes, cover: cover}
    ground:
      courtyard: {enclosed: yes}
      hill: {high: yes, blocks: yes}
      town: {name: building, blocks: yes, cover: cover}
      forest: {name: wood, blocks: yes, cover: cover}
      orchard: {blocks: yes, cover: cover}
      brush: {name: scrub, cover: cover}

rulings:
  spot-tries:
    title: Tries to spot
    text: A group's move is one action. A move through both open ground and cover uses the open.
    options:
      per-move: One roll for each move action.
      per-stand: One roll for each American stand that could see it.
  snow-rolls:
    title: Rolling for snow
    text: >-
      The text rolls at every entry, yet speaks of fixed places. Open ground is divided into named
      fields. Each entry into deep snow pins, and leaving does not. A referee's plot replaces the
      rolls.
    options:
      every-entry: Roll at every entry, as printed.
      remember: Roll once for each area, and remember it.
  snow-roads:
    title: Snow on roads
    text: Vehicles are caught as others are. A unit that sets up in snow is not pinned.
    options:
      clear: Roads are clear, as a house rule.
      deep: A road is as deep as the area round it.
  winning:
    title: Victory
    text: >-
      The text has no test, time limit or map. As a house rule, the Germans win when they have a
      stand in the village and the Americans have no fighting stand there. The Americans win if the
      Germans concede, or after the agreed number of initiatives.
  losing-surprise:
    title: Losing surprise
    text: >-
      German fire or close combat ends it. The Americans get no initiative until then, so passing
      gives it up. Spotting does not reveal the spotter.
  snow-pins:
    title: Snow pins
    text: >-
      The pin does not pass the initiative, so while surprise holds the unit waits. The +2 to rally
      adds to a leader's bonus, and is for snow pins only.
  m10-rolls:
    title: The M10s
    secret-of: american
    text: >-
      They are rolled for in American initiatives only, and the sixth try is automatic. All three
      come by one road, chosen with a d6 as they arrive.
  forces:
    title: The forces
    secret-of: referee
    text: >-
      There are four German vehicles in all. A stand with no quality listed is regular, and there
      are no veterans. The text gives the mortars no number of missions.
  farm:
    title: The farm wall
    text: High ground sees into the courtyard, but not beyond the far wall.
