format: 1
title: Red Dawn
subtitle: A Napoleonic raid on a sleeping camp
credit: After a fan's table-top teaser, for any horse-and-musket rules.

rules: open-table
deck: red-dawn
map:
  scale: 1
  sheets:
    - {sheet: red-dawn}

clock:
  turns: 60
  set-up: [blue]
  first: red
  phases:
    - {name: move, player: first}
    - {name: move, player: second}

sides:
  red:
    name: Reds
    adjective: Red
    units: {red-north: 2, red-cavalry: 3, red-infantry: 1, red-battery: 1}
  blue:
    name: Blues
    adjective: Blue
    units: {blue-infantry: 5, blue-cavalry: 2, commander: 1, horse-battery: 1, foot-battery: 1}
    zones:
      - {name: in the south-east camp, units: [commander], area: south-east-camp}
      - {name: in camp, area: camp}

areas:
  west: {name: west of the road, road: [56E 0S, 9E 40S], side-with: 1E 20S}
  east: {name: east of the road, road: [56E 0S, 9E 40S], side-with: 59E 30S}
  road: {name: on the road, road: [56E 0S, 9E 40S]}
  north: {name: north of the river, bank: north}
  bridge: {name: the bridge, near: [41E 12S], within: 1.5}
  camp: {name: the camp, corners: [26E 3S, 52E 28S]}
  south-east-camp: {name: the south-east camp, near: [50E 30S], within: 3}
  entry-a: {name: A, near: [0E 5S], within: 4}
  entry-b: {name: B, near: [0E 26S], within: 5}

marks: {unformed: U, disorganised: D, routed: R, surrendered: S, abandoned: A, off-table: X, horses-bolt: H}

parts:
  spotted:
    kind: countdown
    heading: The alarm
    shown-when: not alarm
    secret-of: blue
    name: Turns until Red is spotted
    dice: d6
    when: blue
    text: The alarm follows Red's move in the last of them.
  half-speed:
    kind: reminder
    heading: The alarm
    pinned: yes
    name: Not spotted yet
    text: Red moves at half speed. Turn 1 is at 07:00.
    when: not alarm
    urgent: yes
  alarm:
    kind: trigger
    heading: The alarm
    name: The alarm
    text: fire or contact raises it at once.
    button: Raise it
    says: The alarm is raised. All movement is now at full speed.
    when: spotted
  raid:
    kind: trigger
    heading: The alarm
    name: Red
    text: enters on turn 1, two cavalry at A and the rest at B.
    when: turn 1+
    brings: [red]
    enter:
      - {area: entry-a, units: [red-north]}
      - {area: entry-b, units: [red-cavalry, red-infantry, red-battery]}
  activation:
    kind: activation
    heading: Blue's camp
    name: Activation
    when: alarm and blue
    needs: [5, 3, 2]
    places:
      west: {area: west, adds: 1}
      road: {area: road}
      east: {area: east, adds: -1}
    bonus: {commander: 3}
    asleep: routs; may rally
    unready: unformed
    out-when: [routed, surrendered, abandoned, off-table]
    tables:
      infantry:
        2: {text: flees east unarmed and cannot rally, then: stays, marks: [routed], attacked: [no rally]}
        3:
          text: flees east with its arms; may rally next turn if left alone
          then: stays
          marks: [routed]
          attacked: [may rally if left alone]
        4: {text: "waits 3, then throws again; runs if attacked", waits: 3, then: again,
          attacked: [runs; may rally]}
        5-6: {text: "waits 2, then throws again; defends", waits: 2, then: again}
        7-9: {text: "waits 2, then is deployed", waits: 2}
        10-11: {text: "waits 1, then is deployed", waits: 1}
        12: {text: is deployed next turn}
      cavalry:
        2-3:
          text: the horses bolt; it routs east and cannot rally
          then: stays
          marks: [routed, horses-bolt]
          attacked: [no rally]
        4:
          text: routs east while mounting; may rally next turn
          then: stays
          marks: [routed]
          attacked: [may rally]
        5: {text: "waits 4, and routs if attacked", waits: 4, attacked: [routs]}
        6:
          text: waits 4; defends, disorganised in the first 3
          waits: 4
          attacked: [&ragged defends disorganised, *ragged, *ragged, defends]
        7-8:
          text: waits 3; defends, disorganised in the first 2
          waits: 3
          attacked: [*ragged, *ragged, defends]
        9: {text: waits 2; defends, waits: 2}
        10:
          text: waits 2; may countercharge in the second
          waits: 2
          attacked: [defends, may countercharge]
        11: {text: waits 1; may countercharge, waits: 1, attacked: [may countercharge]}
        12: {text: is deployed next turn}
      artillery:
        2:
          text: the horses bolt, the crew flee for good, and the guns are left
          then: stays
          marks: [abandoned, horses-bolt]
          attacked: [no rally]
        3:
          text: the horses bolt and the guns are left; the crew rout east and may rally next turn
          then: stays
          marks: [routed, horses-bolt]
          attacked: [crew may rally; guns cannot move]
        4:
          text: half the horses bolt; 6 to limber, and runs if attacked
          waits: 6
          marks: [horses-bolt]
          attacked: [runs]
        5:
          text: 6 to limber; fights in the last 3
          waits: 6
          attacked: [&early routs; may rally, *early, *early, fights]
        6: {text: 5 to limber; fights in the last 3, waits: 5, attacked: [*early, *early, fights]}
        7: {text: "cannot move, but fights in place", then: stays, attacked: [fights in place]}
        8: {text: 4 to limber; fights after the first, waits: 4, attacked: [*early, fights]}
        9-10: {text: 3 to limber; fights, waits: 3, attacked: [fights]}
        11-12: {text: 2 to limber; fights, waits: 2, attacked: [fights]}
  in-camp:
    kind: reminder
    name: In camp
    text: a Blue unit stays where it is until it is deployed, unless it routs.
    when: turn 1+
    stops: {units: [blue], marked: [unformed], not-marked: [routed]}
  horses:
    kind: stampede
    heading: Bolting horses
    name: Bolting horses
    begins-with: horses-bolt
    inches: 12
    needs: 4
    unformed: unformed
    if-unformed: routed
    if-formed: disorganised

  on-bridge:
    kind: tally
    heading: The bridge
    shown-when: not bridge-held
    name: Red infantry holding it
    counts:
      units: [red-infantry]
      inside: [bridge]
      not-marked: [routed, surrendered, off-table, disorganised, unformed]
      in-contact: no
    drawn: yes
  bridge-held:
    kind: countdown
    heading: The bridge
    name: Bridge held
    turns: 3
    unbroken: yes
    when: on-bridge
    text: Then all Blue units north of the river surrender.
  surrender:
    kind: trigger
    name: Surrender
    says: All Blue units north of the river surrender.
    when: bridge-held
    marks: surrendered
    whom: {units: [blue], inside: [north]}

  red-east:
    kind: tally
    name: Red east of the road
    counts: &red {units: [red], not-marked: &out [destroyed, routed, surrendered, abandoned, off-table], inside: [east]}
  red-west: {kind: tally, name: Red west of the road, counts: {<<: *red, inside: [west]}}
  red-road:
    kind: tally
    name: Red on the road, or yet to enter
    counts: {units: [red], not-marked: *out, outside: [east, west]}
  red-left: {kind: tally, name: Red still fighting, counts: {units: [red], not-marked: *out}}
  blue-east:
    kind: tally
    name: Blue east of the road
    counts: &blue {units: [blue], not-marked: *out, inside: [east]}
  blue-west: {kind: tally, name: Blue west of the road, counts: {<<: *blue, inside: [west]}}
  blue-road: {kind: tally, name: Blue on the road, counts: {<<: *blue, inside: [road]}}
  blue-left: {kind: tally, name: Blue still fighting, counts: {units: [blue], not-marked: *out}}
  red-aim:
    kind: countdown
    heading: Victory
    name: Red's aim
    turns: 3
    unbroken: yes
    text: As printed, all Red east of the road, and no Blue west of it.
    when: >-
      road-sides is as-printed and red-east and not red-west and not red-road and not blue-west or
      road-sides is swapped and red-west and not red-east and not red-road and not blue-east
  blue-aim:
    kind: countdown
    heading: Victory
    name: Blue's aim
    turns: 3
    unbroken: yes
    text: As printed, all Blue west of the road, and no Red east of it.
    when: >-
      road-sides is as-printed and blue-west and not blue-east and not blue-road and not red-east or
      road-sides is swapped and blue-east and not blue-west and not blue-road and not red-west
  blue-gone: {kind: trigger, heading: Victory, name: Red wins, text: if Blue is driven off., button: Red has won, when: not blue-left}
  red-gone: {kind: trigger, heading: Victory, name: Blue wins, text: if Red is driven off., button: Blue has won, when: not red-left}
  agreed: {kind: trigger, heading: Victory, name: A draw, text: may be agreed at any time., button: Agree a draw}
  victory:
    kind: result
    rows:
      - {when: red-aim or blue-gone, text: Red wins, at-once: yes}
      - {when: blue-aim or red-gone, text: Blue wins, at-once: yes}
      - {when: agreed, text: A draw, at-once: yes}
      - {text: A draw}
  tape:
    kind: tape
    heading: Terrain
    features:
      stream: {name: river, barred: yes}
    ground:
      town: {name: village, blocks: yes}
      forest: {name: wood, blocks: yes}
      hill: {high: yes, blocks: yes}

rulings:
  periods:
    title: Periods
    text: >-
      A period is a turn. If the turn of the throw were the first, several rows of the tables would
      mean the same. In that turn a unit acts as in its first period.
    options:
      from-next-turn: A wait is counted from the turn after the throw.
      from-this-turn: The turn of the throw is its first period.
  road-sides:
    title: The sides of the road
    text: >-
      The victory conditions look swapped, but make sense if Red attacks from the west, as the +1
      for western units suggests.
    options:
      as-printed: Red must be east of the road, and Blue west.
      swapped: Red must be west of the road, and Blue east.
  table-dice:
    title: The tables' dice
    text: >-
      They are 2d6, without the road's modifier. The commander's 3 is for the table only, and the
      total stops at 12.
  the-alarm:
    title: The alarm
    text: >-
      Red makes as many half moves as the d6 shows. The alarm and the first activation rolls follow
      the last. Fire or contact raises it at once.
  activating:
    title: Activating
    text: >-
      A roll at or above the number passes, and nothing fails automatically. The north-west side of
      the road is west, a unit on the road adds 0, and its place is fixed as play begins.
  holding:
    title: Holding and winning
    text: >-
      Routed, surrendered and abandoned units are ignored. Runs of three turns are tested as each
      turn ends, and any break starts the count again. To hold the bridge is to stand formed on it
      with no enemy in contact. The surrender is not itself a win. The text has no turn limit.
  bolting:
    title: Bolting horses
    text: >-
      As a house rule, 2d6 is read as a clock face with 12 to the north. They run one cavalry move a
      turn, taken to be 12″, until they leave the table, and test each unit of either side once. Gun
      teams bolt too. Nothing stops them, not even the river.
  gaps:
    title: Gaps in the tables
    text: >-
      A unit that is attacked before it activates, or guns before they will fight, rout and may
      rally. Every wait that does not end in a new throw ends deployed. Waiting infantry defends,
      and all routs go east. Guns on a 7 never move. A rallied crew may fire its guns but not move
      them.
  missing-pages:
    title: What the text lacks
    text: >-
      It has no base rules, rally test, map or places for Blue. Red has one infantry regiment, which
      can be edited.
