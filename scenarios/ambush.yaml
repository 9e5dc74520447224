format: 1
title: Ambush
subtitle: A convoy, a misty bridge and three bands of partisans
credit: Our own invention, for any skirmish rules. It has not been playtested.

rules: open-table
deck: ambush
map:
  scale: 1
  sheets:
    - {sheet: ambush}

clock:
  turns: 10
  set-up: [partisans]
  first: escorts
  phases:
    - {name: turn, player: first}
    - {name: turn, player: second}

sides:
  escorts:
    name: Escorts
    adjective: Escort
    units: {convoy-commander: 1, rifle-squad: 4, armoured-car: 1, lorry: 3}
  partisans:
    name: Partisans
    adjective: Partisan
    hides: unseen
    units: {woodsmen: 2, machine-gun: 1, millers: 2, rocket-team: 1, shepherds: 2, mortar: 1}
    zones:
      - {name: in the north wood, units: [wood-group], area: north-wood}
      - {name: round the mill, units: [mill-group], area: mill}
      - {name: on the hill, units: [hill-group], area: hill}

areas:
  west-road: {name: the west road, near: [0E 27S], within: 4}
  river-meadows: {name: the river meadows, near: [42E 31S, 40E 37S, 40E 43S], within: 5.5}
  bridge: {name: the bridge, near: [41E 22.5S, 42E 22.5S], within: 3}
  north-wood: {name: the north wood, corners: [18E 2S, 38E 20S], terrain: [forest]}
  mill: {name: the mill, near: [51E 16S], within: 4}
  hill: {name: the hill, corners: [48E 26S, 68E 44S], terrain: [hill]}

marks: {unready: U, routed: R}

parts:
  mist:
    kind: mist
    heading: Weather
    name: The mist
    area: river-meadows
    depth: 3
    drifts: 4
    towards: north
    until: sun
  sun:
    kind: timed-roll
    heading: Weather
    shown-when: not sun
    name: The sun
    question: Does the sun break through?
    track: [hidden, out]
    from-turn: 5
    needs: [6+, 5+, 4+]
  column:
    kind: trigger
    heading: Arrivals
    name: The convoy
    when: turn 1+
    brings: [escorts]
    enter: [{area: west-road}]
  alarm:
    kind: trigger
    heading: The alarm
    name: The alarm
    text: any shot raises it.
    button: Raise it
    says: The alarm is raised.
    when: holders
  waking:
    kind: activation
    heading: The alarm
    name: Activation
    when: alarm and partisans
    needs: [4, 3, 2]
    groups: [wood-group, mill-group, hill-group]
    dice: d6
    asleep: defends itself
    unready: unready
    out-when: [routed]
    tables:
      partisans:
        1: {text: it melts away, then: stays, marks: [routed], attacked: [runs]}
        2-3: {text: it argues, waits: 1, then: again}
        4-6: {text: it stands to}
  lying-low:
    kind: reminder
    name: Lying low
    text: a Partisan unit stays where it is until it is ready.
    when: turn 1+
    stops: {units: [partisans], marked: [unready], not-marked: [routed]}
  holders:
    kind: tally
    heading: Victory
    name: Escorts at the bridge
    counts: {units: [escorts], inside: [bridge], not-marked: [routed]}
    drawn: yes
  rivals:
    kind: tally
    heading: Victory
    name: Partisans at the bridge
    counts: {units: [partisans], inside: [bridge], not-marked: [routed]}
  held:
    kind: countdown
    heading: Victory
    name: Bridge held
    turns: 2
    unbroken: yes
    when: holders and not rivals
  lorries-lost:
    kind: tally
    heading: Victory
    name: Lorries lost
    counts: {units: [lorry], marked: [destroyed]}
  victory:
    kind: result
    heading: Victory
    rows:
      - {when: lorries-lost 3+, text: The Partisans win, at-once: yes}
      - {when: held, text: The Escorts win, at-once: yes}
      - {text: The Partisans win}
  terrain:
    kind: tape
    heading: Terrain
    cross-country: 2
    features:
      stream: {name: river, barred: yes}
      hedge: {blocks: yes, cover: cover, moves: 1}
      wall: {cover: hard cover, moves: 1}
    ground:
      forest: {name: wood, blocks: yes, cover: cover}
      town: {name: building, blocks: yes, cover: hard cover}
      hill: {blocks: yes, high: yes}
      brush: {name: scrub, cover: cover}

rulings:
  periods:
    title: Counting a wait
    text: A group that argues waits before it throws again.
    options:
      from-next-turn: The wait is counted from the turn after the throw.
      from-this-turn: The turn of the throw is the first of the wait.
