format: 1
title: Operation Tractable
subtitle: Near Montboint, 14 August 1944
credit: A fan scenario by Bean965, who credits Geoteach with the idea of density dice.

rules: aam
deck: tractable

map:
  main-sheet: E
  sheets:  # From north to south.
    - {sheet: eastern-front-d, show: south}
    - {sheet: eastern-front-e}
    - {sheet: eastern-front-f, upright: X, show: north}

clock:
  turns: 7
  set-up: [german, canadian]
  first: canadian
  phases:
    - {name: Initiative, kind: initiative}
    - {name: movement, kind: movement, player: first}
    - {name: movement, kind: movement, player: second}
    - {name: assault, kind: assault, player: first}
    - {name: assault, kind: assault, player: second}
    - {name: Casualties, kind: casualties}

# A count of 0 is a card that only the designer's balance options bring in.
sides:
  canadian:
    name: Canadians
    adjective: Canadian
    bank: north
    units:
      sherman: 2
      firefly: 1
      crocodile: 1
      m10: 1
      churchill: 1
      kangaroo: 3
      carrier: 1
      infantry: 8
      nco: 1
      six-pounder: 1
      avre: 1
      engineers: 1
      arv: 1
      lieutenant: 0
      vickers: 0
    formations:
      - name: Fort Garry Horse
        units: [sherman-1, sherman-2, firefly]
      - name: 1st Hussars
        units: [crocodile, m10, churchill, firefly-2, sherman-3]
      - name: The infantry's carriers
        units: [kangaroo, carrier]
      - name: North Nova Scotia Highlanders
        units: [infantry, nco, lieutenant, six-pounder, vickers]
      - name: 80th Squadron, Royal Engineers
        units: [avre, engineers, arv]
    zones:
      - name: west of the road, in the first three rows
        units: [sherman-1, sherman-2, firefly]
        rows: 3
        road: west
      - name: on or east of the road, in the first three rows
        units: [crocodile, m10, churchill, firefly-2, sherman-3]
        rows: 3
        road: on-or-east
      - name: west of the road, in the first two rows
        units: [kangaroo-1, kangaroo-2]
        rows: 2
        road: west
      - name: on or east of the road, in the first two rows
        units: [kangaroo-3, carrier]
        rows: 2
        road: on-or-east
      - {name: in the first two rows, rows: 2}
  german:
    name: Germans
    adjective: German
    bank: south
    units:
      tiger: 1
      panzer: 2
      jagdpanzer: 1
      grenadier: 2
      mg42: 2
      flak: 1
      nebelwerfer: 1
      spotter: 1
      halftrack: 1
      mortar: 1
      panther: 0
      sandbagged-mg: 0
    zones:
      - {name: south of the Laison}

options:
  panther:
    text: A Panther for the Tiger
    favours: canadian
    remove: [tiger]
    add: {panther: panther}
  two-panthers:
    text: Two Panthers for the Tiger
    favours: canadian
    remove: [tiger]
    add: {panther-1: panther, panther-2: panther}
  panther-and-panzer:
    text: A Panther and a Panzer IV for the Tiger
    favours: canadian
    remove: [tiger]
    add: {panther: panther, panzer-3: panzer}
  lieutenant:
    text: The Lieutenant for the NCO
    favours: canadian
    remove: [nco]
    add: {lieutenant: lieutenant}
  vickers-for-gun:
    text: A Vickers for the 6-Pounder
    favours: canadian
    remove: [six-pounder]
    add: {vickers: vickers}
  vickers-for-infantry:
    text: A Vickers for one infantry
    favours: canadian
    remove: [infantry-8]
    add: {vickers: vickers}
  vickers-for-two-infantry:
    text: A Vickers for two infantry
    favours: canadian
    remove: [infantry-7, infantry-8]
    add: {vickers: vickers}
  sandbags:
    text: Sandbags for both MG 42s
    favours: german
    remove: [mg42-1, mg42-2]
    add: {sandbagged-mg-1: sandbagged-mg, sandbagged-mg-2: sandbagged-mg}
  firefly-for-churchill:
    text: A Firefly for the Churchill IV
    favours: german
    remove: [churchill]
    add: {firefly-2: firefly}
  sherman-for-churchill:
    text: A Sherman for the Churchill IV
    favours: german
    remove: [churchill]
    add: {sherman-3: sherman}

parts:
  smoke:
    kind: smoke
    thins-with: smoke-thins
    edge-depths: [1, 1, 2, 2, 3, 3]
    full: {move-roll: 5, limits: [4, 7, 9]}
    thinning: {move-roll: 4, limits: [automatic, 9, 11, 12]}
    move-penalty: 1
    facing-roll: 4
    blind-fire: {range: 4, penalty: 1}
  smoke-thins:
    kind: timed-roll
    name: The smoke
    question: Does the smoke thin?
    track: [full, thinning]
    from-turn: 3
    needs: [5+, 3+, automatic]
  laison:
    kind: ford
    name: Laison
    barred-to: [german]
    surveying: 1
    back-out: 3
    push-on: 5
    fascine-cost: 1
  combat: aam-combat
  score:
    kind: score
    destroyed: {share: 1/2}
    damaged: {share: 1/4, round: down}
    banks:
      - {side: canadian, units-of: canadian, bank: south, share: 1/3, round: half-up}
      - {side: german, units-of: canadian, bank: north, share: 1/2, round: half-up}
    objectives:
      - {name: Montboint, hex: E47A, side: canadian, points: 20}
      - {name: Hill E4A, hex: E4A, side: canadian, points: 10}
      - {name: Hill E12A, hex: E12A, side: canadian, points: 10}
      - {name: Hill E11A, hex: E11A, side: canadian, points: 10}
      - {name: Hill F43X, hex: F37A, side: canadian, points: 5, even-if-contested: yes,
         ruling: southern-hills}
      - {name: Hill F36X, hex: F36X, side: canadian, points: 5, even-if-contested: yes,
         ruling: southern-hills}
      - {name: Montboint, hex: E47A, side: german, points: 10, even-if-contested: yes}

# The first option of a ruling is its default.
rulings:
  outside-cloud:
    title: A line that is partly outside the cloud
    text: >-
      The scenario gives its limits by range, for lines that are all in smoke. It does not say
      which applies when some of the line is clear. A clear hex counts 0 in any case. Under
      the second and third settings, more smoke can make a target easier to see.
    options:
      last-limit: The printed limit at the printed ranges; further out, the last printed limit.
      by-range: The printed limit at the printed ranges; further out, the limit for a line as long as its smoky steps.
      by-depth: Count the smoky steps, and use the limit for a line of that many.
      table-only: The printed limit at the printed ranges; further out, blocked.
  after-thinning:
    title: After the smoke thins
    text: The scenario describes the turn on which the smoke thins, but not the turns after it.
    options:
      gone: It is thin for one turn, and then gone.
      stays: It stays thin to the end.
  defensive-fire-in-smoke:
    title: Defensive fire in smoke
    text: >-
      The scenario rolls density only in the assault phase, and overlooks defensive fire.
    options:
      roll: Roll the dice when they are first needed, and keep them for the turn.
      never: There is no defensive fire along a smoky line.
  avre-recovers:
    title: The AVRE and Vehicle Recovery
    text: >-
      The force list gives the AVRE this ability, but the rule names only the Cavalier.
    options:
      yes: Both recover vehicles.
      no: Only the Cavalier does.
  contested:
    title: Contested objectives
    text: The scenario does not say what contests a hex.
    options:
      same-hex: An enemy unit in the hex.
      adjacent: An enemy unit in the hex or next to it.
  edge:
    title: The southern edge
    text: >-
      Each file's depth is half a d6, rounded up, which fits the designer's example. The half hexes
      on the western edge share the roll of the file beside them.
  hexside-density:
    title: Density along a hexside
    text: >-
      At any range, the two flanks are one step, worth their mean rounded up. It is smoky if either
      flank is. If a flank is off the map, the other's die counts alone.
  blind-fire:
    title: Blind fire
    text: >-
      It is for the assault phase, needs a line that terrain does not block, and needs dice in the
      longer band. A vehicle has moved if it changed hex or tried a ford this turn.
  smoke-and-fords:
    title: The order of a step
    text: >-
      A vehicle that can pay rolls for smoke, then for the ford, then for the terrain. A failed
      smoke roll adds its point after any doubling. If the vehicle cannot pay that, the step is
      barred for the phase, and it keeps its points. The smoke does not make the other rolls harder.
  bridges:
    title: Bridges and roads
    text: >-
      A bridge counts as road between its two hexes. A road that meets the stream where there is no
      bridge is broken there. The Germans may not cross even by a bridge.
  southern-hills:
    title: The two hills on sheet F
    text: >-
      The scenario prints these objectives as F48X/F37A and F36X/F44A, and neither pair fits one
      hex. We take F37A (F43X) and F36X (F36A), which are next to each other at the fold.
  zones:
    title: Set-up zones
    text: >-
      The edge row is the first of "within two hexes". The text swaps two regiments' names, so we go
      by the vehicles: two Kangaroos west of the road, and one with the carrier on it or east. A
      tank that replaces the Churchill sets up where that would have.
  mired:
    title: Mired vehicles
    text: >-
      One may fire, and may wait, but not turn. Backing out costs nothing. Pushing on is an ordinary
      step with a harder ford roll, so it takes its smoke roll first. Mired vehicles count for
      stacking; stuck ones do not.
  surveying:
    title: Surveying
    text: >-
      The text says any attempt to ford, so it helps the first roll, backing out and pushing on. It
      is +1 at most, for another vehicle in the hex, and not from inside a transport.
  winch:
    title: Winch
    text: >-
      The rule's heading names both the AVRE and the Cavalier, so both winch. Being in the hex is
      enough, if the helper is not in the mud itself. Failure leaves the vehicle stuck.
  recovery:
    title: Vehicle Recovery
    text: >-
      The helper must stay, and the vehicle comes free on its own bank. Since neither may attack in
      such a phase, the count does not start in one in which either has already fired. The ARV
      recovers whatever is stuck in its hex. The AVRE does so only when its player chooses.
  parting:
    title: A helper and stacking
    text: >-
      The ARV or AVRE and a vehicle that it is helping are not overstacked until they have had a
      movement phase in which to part. Otherwise every rescue would cost a hit. The ARV is helping a
      mired vehicle, by Surveying, for as long as that stays mired.
  fascine:
    title: The fascine
    text: >-
      It goes on a side of the AVRE's own hex, and waives only the ford roll, for tracked vehicles.
      An AVRE that is in the mud cannot lay it.
  rounding:
    title: Counting the score
    text: >-
      Each unit is scored by itself, passengers too. A destroyed unit gives half its cost, unrounded,
      and nothing else. Both bank scores round halves up, and count surviving Canadians only. Level
      totals are a draw.
