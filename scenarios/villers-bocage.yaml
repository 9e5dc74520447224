format: 1
title: Villers Bocage
subtitle: Normandy, 13 June 1944, for Command Decision
credit: After a fan scenario for Command Decision.

rules: open-table
deck: villers-bocage
map:
  scale: 1  # An inch is 50 metres.
  sheets:
    - {sheet: villers-bocage}

clock:
  turns: 21
  turns-by: last-turn
  hours: {from-turn: 5, at: "10:00", minutes: 30}
  set-up: [british, german]
  phases: [Orders and movement, General fire, Morale]
  opens-at: 1

sides:
  british:
    name: British
    adjective: British
    units:
      a-cromwell: 3
      a-firefly: 1
      rifle-brigade: 3
      stuart: 1
      hq-cromwell: 1
      b-cromwell: 3
      b-firefly: 1
      c-cromwell: 3
      c-firefly: 1
      queens: 4
    zones:
      - {name: on the road at the head of the column, units: [a-squadron], area: column-1}
      - {name: on the road behind A Squadron, units: [rifle-brigade], area: column-2}
      - {name: on the road east of the town, units: [headquarters], area: column-3}
      - {name: on the road in the town, units: [b-squadron], area: column-4}
      - {name: on the road at the tail of the column, area: column-5}
  german:
    name: Germans
    adjective: German
    units:
      wittmann: 1
      kp1-tiger: 2
      kp2-tiger: 1
      ersatz: 2
      stab-501: 1
      lex-panzer: 3
      recce-panzer: 1
      begleit: 1
      recce-kp3: 2
      grenadier-stab: 1
      grenadier-kp4: 1
      grenadier-kp5: 1
      grenadier-kp6: 1
      grenadier-kp7: 1
    zones:
      - {name: "within 6″ of his mark, against the hedge south of the road", area: ambush}

areas:
  town: {name: the town, corners: [12E 22S, 32E 34S], terrain: [town]}
  column-1: {name: the head of the column, road: [55E 18S, 70E 13S]}
  column-2: {name: the riflemen's place, road: [41E 23S, 53E 19S]}
  column-3: {name: the headquarters' place, road: [32E 25.5S, 39E 23.5S]}
  column-4: {name: B Squadron's place, road: [16E 29S, 30E 26S]}
  column-5: {name: the tail of the column, road: [1E 31S, 14E 29.5S]}
  ambush:  # Along the hedge, either way from 48.5E 21.5S.
    name: Wittmann's mark
    near: [
      43.5E 23.5S, 44.5E 23.5S, 45E 22.5S, 47E 22.5S, 47.5E 21.5S, 49.5E 21.5S, 50E 21S, 52E 21S,
      52.5E 20S, 53.5E 20S,
    ]
    within: 0
  kp1-road: {name: the edge by the east road, near: [72E 12S], within: 12, corners: [70E 0S, 72E 48S]}
  railway: {name: the edge by the railway, near: [72E 38S], within: 6, corners: [70E 0S, 72E 48S]}
  lex-road: {name: the south road, near: [26E 48S], within: 2.5}
  lex-other-road: {name: the road east of it, near: [42E 48S], within: 2.5}
  villy: {name: Villy Bocage, near: [31E 0S], within: 2.5}
  kp3-road: {name: the north-east road, near: [44E 0S], within: 2.5}
  corner: {name: the south-west corner, near: [0E 48S], within: 6}
  queens-road: {name: the west road, near: [0E 31S], within: 3}

marks: {shaken: S, demoralised: D, off-table: X}

parts:
  phase-1:
    kind: reminder
    heading: The battle
    pinned: yes
    name: Phase 1
    text: >-
      Wittmann is on cautious advance and takes no morale rolls; the British are on road march. A
      turn is 5 minutes, and the first opens at general fire.
    when: turn 0-3
  lull:
    kind: reminder
    heading: The battle
    pinned: yes
    name: Turn 4
    text: a longer turn, in which all the British are free.
    when: turn 4
  phase-2:
    kind: reminder
    heading: The battle
    pinned: yes
    name: Phase 2
    text: it lasts until 1 Kp is ineffective.
    when: turn 5-9
  phase-3:
    kind: reminder
    heading: The battle
    pinned: yes
    name: Phase 3
    text: the German reinforcements, from turn 11.
    when: turn 10+
  skip:
    kind: trigger
    heading: The battle
    shown-when: turn 5-10
    name: 1 Kp
    text: once it is dead, demoralised or gone, skip to 12:30.
    button: It is ineffective
    says: 1 Kp is ineffective. The British may redeploy and rally until 12:30.
    skips-to: 10
  wittmann-leaves:
    kind: trigger
    heading: The battle
    shown-when: turn 3
    name: Wittmann
    text: is removed after turn 3.
    says: Wittmann's Tiger is removed.
    when: turn 3+
    waits-for: turn-end
    marks: removed
    whom: {units: [wittmann]}

  a-awake: &squadron
    kind: trigger
    heading: Who is awake
    shown-when: turn 1-3
    name: A Squadron
    text: cannot move or fire until shot at.
    button: Shot at
    says: A Squadron is free.
    when: turn 4+
    waits-for: phase
  rifles-awake: {<<: *squadron, name: The Rifle Brigade, says: The Rifle Brigade is free.}
  hq-awake: {<<: *squadron, name: Headquarters, says: Headquarters is free.}
  b-awake: {<<: *squadron, name: B Squadron, says: B Squadron is free.}
  c-awake: {<<: *squadron, name: C Squadron, says: C Squadron is free., when: turn 3+,
    text: "cannot move or fire until shot at, or turn 3."}
  a-asleep: &asleep
    kind: reminder
    name: Unaware
    text: a squadron cannot move or fire until Wittmann has shot at it. C Squadron is free in turn 3.
    when: turn 1+ and not a-awake
    stops: {units: [a-squadron]}
  rifles-asleep: {<<: *asleep, when: turn 1+ and not rifles-awake, stops: {units: [rifle-brigade]}}
  hq-asleep: {<<: *asleep, when: turn 1+ and not hq-awake, stops: {units: [headquarters]}}
  b-asleep: {<<: *asleep, when: turn 1+ and not b-awake, stops: {units: [b-squadron]}}
  c-asleep: {<<: *asleep, when: turn 1+ and not c-awake, stops: {units: [c-squadron]}}

  kp1: &arrival
    kind: trigger
    heading: Arrivals
    name: 1 Kp 501
    text: turn 5 (printed as 10:30), within 12″ of the east road.
    when: turn 5+
    brings: [kp1-tiger]
    enter: [{area: kp1-road}]
  kp2:
    <<: *arrival
    name: 2 Kp and Ersatz Kp
    text: turn 11, within 6″ of the railway.
    when: turn 11+
    brings: [kp2-tiger, ersatz]
    enter: [{area: railway}]
  stab:
    <<: *arrival
    name: Stab 501
    text: turn 12, within 6″ of the railway.
    when: turn 12+
    brings: [stab-501]
    enter: [{area: railway}]
  queens-come:
    <<: *arrival
    name: 1/7th Queens
    text: turn 12, in trucks, by the west road.
    when: turn 12+
    brings: [queens]
    enter: [{area: queens-road}]
  lex-arrives: &roll
    kind: timed-roll
    heading: Arrivals
    shown-when: not lex-arrives
    name: KG Lex
    question: Does KG Lex arrive?
    from-turn: 11
    needs: [6, 4+, 2+]
  lex: &diced
    kind: trigger
    heading: Arrivals
    shown-when: lex
    name: KG Lex
    when: lex-arrives
    brings: [lex-panzer]
    enter: [{area: lex-road}, {area: lex-other-road}]
  recce-arrives:
    <<: *roll
    shown-when: not recce-arrives
    name: KG 130 recce
    question: Does KG 130 recce arrive?
  recce:
    <<: *diced
    shown-when: recce
    name: KG 130 recce
    when: recce-arrives
    brings: [recce-panzer, begleit, recce-kp3]
    enter: [{area: villy, units: [recce-panzer, begleit]}, {area: kp3-road, units: [recce-kp3]}]
  kp4-arrives:
    <<: *roll
    shown-when: not kp4-arrives
    name: 4 Kp, 2 PzG
    question: Does 4 Kp arrive?
    from-turn: 15
    needs: [5+]
  kp4: &grenadiers
    <<: *diced
    shown-when: kp4
    name: 4 Kp, 2 PzG
    when: kp4-arrives
    brings: [grenadier-kp4]
    enter: [{area: corner}]
  kp5-arrives: &company
    <<: *roll
    shown-when: not kp5-arrives
    name: 5 Kp, 2 PzG
    question: Does 5 Kp arrive?
    from-turn: 15
    needs: [6]
  kp5: {<<: *grenadiers, shown-when: kp5, name: "5 Kp, 2 PzG", when: kp5-arrives, brings: [grenadier-kp5]}
  kp6-arrives: {<<: *company, shown-when: not kp6-arrives, name: "6 Kp, 2 PzG", question: "Does 6 Kp arrive?"}
  kp6: {<<: *grenadiers, shown-when: kp6, name: "6 Kp, 2 PzG", when: kp6-arrives, brings: [grenadier-kp6]}
  kp7-arrives:
    <<: *company
    shown-when: not kp7-arrives
    name: Stab and 7 Kp, 2 PzG
    question: Do Stab and 7 Kp arrive?
  kp7:
    <<: *grenadiers
    shown-when: kp7
    name: Stab and 7 Kp, 2 PzG
    when: kp7-arrives
    brings: [grenadier-stab, grenadier-kp7]
  mortar:
    kind: reminder
    heading: Arrivals
    name: The 120mm mortar
    text: may be used once any company of 2 PzG is on the table.
    when: kp4 or kp5 or kp6 or kp7

  tanks-lost:
    kind: tally
    heading: Victory
    name: British tanks killed, demoralised or gone
    counts: {units: [british-tank], marked: [destroyed, demoralised, off-table]}
  tigers-lost:
    kind: tally
    heading: Victory
    name: Tigers killed, after phase 1
    counts: {units: [tiger], marked: [destroyed]}
  british-in-town:
    kind: tally
    heading: Victory
    name: British in town, not demoralised
    counts: {units: [british], inside: [town], not-marked: [demoralised, off-table]}
  afvs-in-town:
    kind: tally
    heading: Victory
    name: German AFVs in town, in good order
    counts: {units: [german-afv], inside: [town], not-marked: [shaken, demoralised, off-table]}
  conditions:
    kind: tally
    heading: Victory
    name: German conditions met
    of:
      tanks-lost 5+: five British tanks are lost
      not british-in-town: no steady British stand is in the town
      afvs-in-town: a German AFV is in the town
  victory:
    kind: result
    heading: Victory
    text: >-
      Three conditions are a decisive German win, two a normal one, one a draw, and none a normal
      British win. Two Tigers killed move that one step towards the British.
    rows:
      - {when: conditions 3 and tigers-lost 0-1, text: A decisive German win}
      - {when: conditions 3 or conditions 2 and tigers-lost 0-1, text: A normal German win}
      - {when: conditions 2 or conditions 1 and tigers-lost 0-1, text: A draw}
      - {when: conditions 1 and cancelled-condition is normal, text: A normal British win}
      - {when: tigers-lost 2+, text: A decisive British win}
      - {text: A normal British win}
  rallying:
    kind: reminder
    heading: Terrain and morale
    name: Rallying
    text: >-
      a British squadron or company commander may take over shaken or demoralised single stands, to
      rally them.
  tape:
    kind: tape
    heading: Terrain and morale
    most-sight: 12
    hedged-roads: yes
    cross-country: 2
    slow-move: cautious move
    features:
      hedge: {blocks: yes, cover: "light cover (−1, 5+)"}
      stream: {name: tree-lined stream, blocks: yes, moves: 1}
    ground:
      gully: {sunken: yes, moves: 1}
      cutting: {sunken: yes, moves: 1, easy: yes}
      railway: {easy: yes}
      orchard: {cover: open woods}
      forest: {name: wood, blocks: yes, cover: woods}
      town: {name: building, blocks: yes, cover: stone (−3)}

rulings:
  last-turn:
    title: The last turn
    text: >-
      The text ends the game at 20:00 and on turn 21, but its half-hour turns make turn 21 18:00.
    options:
      21: The turn number governs.
      25: The time governs.
  cancelled-condition:
    title: One condition, cancelled by Tigers
    text: The text can be read as using the two kills once or twice.
    options:
      normal: A normal British win.
      decisive: A decisive British win.
  times:
    title: The clock
    text: >-
      Turn numbers govern. Turn 5 is shown as 10:00, though printed as 10:30, so that turn 10 is
      12:30 and turn 11 is 13:00. Turns 1 to 4 have no time of day. The first rolls are on turn 11,
      and what they bring comes in that turn. The Queens come on turn 12.
  ineffective:
    title: When 1 Kp is ineffective
    text: >-
      The players say when. Ending on turn k gives the British 10 − k free turns, and arrivals keep
      their times whatever happens.
  missing-pages:
    title: What the text lacks
    text: >-
      It has no map or order of battle, so the stands, the entry roads and the number of 2 PzG's
      companies are our stand-ins. The Rifle Brigade starts with the column. The recce group has one
      roll of its own. Cover is shown as printed, and all buildings are stone.
  counting-losses:
    title: Counting losses
    text: >-
      Kills in phase 1 count, and so do Fireflies and tanks that have left the table. Stands are
      counted as they are at the end, so a rallied tank is not lost. Tigers cancel one condition at
      most. Wittmann returns only as part of 1 Kp, where his loss counts.
  waking:
    title: When a squadron wakes
    text: Hit or miss, it is free from the next phase on. C Squadron is free from turn 3.
  obstacles:
    title: The gully and the cutting
    text: >-
      The cutting takes two cautious moves to cross, and the gully, with its stream, three. These
      come off first, and the rest of the move is then halved.
