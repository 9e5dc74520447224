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
  phases: [Initiative, First movement, Second movement, First assault, Second assault, Casualties]

# A count of 0 is a card that only the designer's balance options bring in.
sides:
  canadian:
    name: Canadians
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
  german:
    name: Germans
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

# The first option of a ruling is its default.
rulings:
  outside-cloud:
    title: A line that is partly outside the cloud
    text: >-
      The scenario gives its limits by range, for lines that are all in smoke. It does not say
      which applies when some of the line is clear. A clear hex counts 0 in any case.
    options:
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
      The scenario rolls density only in the assault phase, and overlooks defensive fire. You apply
      this one at the table.
    options:
      roll: Roll the dice when they are first needed, and keep them for the turn.
      never: There is no defensive fire along a smoky line.
  avre-recovers:
    title: The AVRE and Vehicle Recovery
    text: >-
      The force list gives the AVRE this ability, but the rule names only the Cavalier. You apply
      this one at the table.
    options:
      yes: Both recover vehicles.
      no: Only the Cavalier does.
  contested:
    title: Contested objectives
    text: The scenario does not say what contests a hex. You apply this one at the table.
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
      smoke roll adds its point after any doubling. The smoke does not make the other rolls harder.
  bridges:
    title: Bridges and roads
    text: >-
      A bridge counts as road between its two hexes. A road that meets the stream where there is no
      bridge is broken there. The Germans may not cross even by a bridge.
  southern-hills:
    title: The two hills on sheet F
    text: >-
      Neither pair of labels that the scenario gives for these objectives fits one hex. We take
      F37A (F43X) and F36X (F36A), which are next to each other at the fold.
