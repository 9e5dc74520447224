format: 1
name: Axis & Allies Miniatures
credit: >-
  The base rules' numbers come from the publisher's FAQ and updates and from fan summaries, not
  from a rulebook. Where your rulebook differs, it wins.

# Where the two halves of a hex on a join differ, the row further down wins.
# A row is drawn with the art of its own name, unless it names another as its `art`.
terrain:
  clear: {symbol: .}
  beach: {symbol: e}
  desert: {symbol: d}
  brush: {symbol: b}  # Unconfirmed: taken to be no different from clear.
  shell-holes: {symbol: s, vehicle: {roll: 4}, cover: soldiers}
  marsh: {symbol: m, vehicle: {entry: road-only}, cover: soldiers}
  pond: {symbol: p, soldier: {entry: barred}, vehicle: {entry: barred}}
  hill: {symbol: h, vehicle: {cost: 2}, cover: yes, blocks-sight: yes}
  forest: {symbol: f, vehicle: {cost: 2, roll: 4}, cover: yes, blocks-sight: yes}
  ruins: {symbol: r, cover: yes, blocks-sight: yes}
  town: {symbol: t, cover: yes, blocks-sight: yes}
hexsides:
  bluff: {soldier: {roll: 4}, vehicle: {entry: barred}, colour: sand}
  cliff: {soldier: {entry: barred}, vehicle: {entry: barred}, colour: grey}

road-bonus: 1
stream-roll: 4
stream-factor: 2
hedge-roll: 5
damaged-speed-loss: 1
attack-roll: 4
range-bands: {short: 1, medium: 4, long: 8}

# To give a card an ability that hexaid does not play, name it here. The players apply it.
abilities: []

rulings:
  hexside-terrain:
    title: Terrain beside a hexside
    text: >-
      Our sources do not settle what blocks a line that runs exactly along a hexside. A flank off
      the map never blocks, and a hex touched only at a corner is ignored.
    options:
      both: Both flanks must block.
      either: One blocking flank is enough.
  soldiers-roll-at-streams:
    title: Soldiers at a stream
    text: Our sources do not settle whether soldiers roll to cross where there is no bridge.
    options:
      yes: They roll 4+, and just stop if they fail.
      no: They cross freely.
  stacking:
    title: Stacking
    text: >-
      The limit was raised at some point, and we could not confirm when. One vehicle or Large gun
      to a hex holds either way.
    options:
      3: Three units a side in a hex.
      2: Two units a side in a hex.
  brush:
    title: Brush
    text: We found no effect for brush, so it counts as clear ground.
  slow-vehicles:
    title: Vehicles with speed 1
    text: >-
      One may spend its whole phase on a single hex that costs 2. That never covers a ford or a
      failed smoke roll.
  overstacking:
    title: Who takes the hit for overstacking
    source: confirmed
    text: >-
      As a side's phase ends, its opponent puts one hit on any of its units in each overstacked hex.
      That is the update of January 2009. The hit falls again in each phase until the units part.
  dismounting:
    title: Leaving a transport in a full hex
    source: second-hand
    text: >-
      If there is no room, or the soldier cannot stand there, it may get down in a neighbouring hex
      that it could enter, and that has room and no enemy. We have that at second hand. It may
      instead get down as one unit too many, and risk the hit.
  failed-rolls:
    title: Facing after a failed roll
    source: second-hand
    text: >-
      A vehicle that fails a terrain, hedge or stream roll stays where it was, faces the hex that it
      tried, and may not turn again in that phase. We have that at second hand.
  defensive-facing:
    title: Facing under defensive fire
    text: >-
      A vehicle faces the way of its step in both of the step's hexes, and is left so if it is
      stopped. A shot with too few dice to hit is not offered.
  overrun:
    title: Overrun
    text: >-
      It falls at once on the dearest undisrupted enemy soldier in the first hex entered that has
      one, before any defensive fire.
  commanders:
    title: Commanders and spotters
    text: >-
      Tally-Ho! and Improved Accuracy help other units, and need the commander undisrupted. They
      and Initiative work from inside a transport, which we have at second hand. A spotter cannot
      spot from one, and may not move in an assault phase in which it has spotted.
  area-fire:
    title: Blast and Rocket Salvo
    text: >-
      Blast rolls at every unit in the target's hex, friends and passengers too. In defensive fire
      that is the hex that the firer chose, and it can only disrupt. We have that at second hand.
      A Rocket Salvo spares passengers, and is not used in defensive fire. Both spare the firer, and
      use the target's range band for all. Blind fire gets neither Close Assault nor the
      flamethrower's effects.
  more-terrain:
    title: Beach, desert, shell holes, ruins, bluffs and cliffs
    text: >-
      No source gave us their effects. Beach and desert are clear ground, and ruins are as a town.
      Shell holes cover soldiers, and a vehicle rolls to enter them. A soldier rolls to cross a
      bluff, and a vehicle needs a road. A cliff stops both. The editor can change any of these.
  auras:
    title: Abilities that help other units
    text: >-
      One that reaches nearby units leaves out its giver, and stops while the giver is disrupted.
      Abilities of one name never add up, and different ones do.
  flight:
    title: Aircraft
    source: confirmed
    text: >-
      After movement the sides take turns to place them, one to a hex, and each then attacks in its
      side's airstrike, before the assaults. They leave as the turn ends. One hit disrupts, which
      costs the next flight, and two destroy.
  air-details:
    title: Sight and Antiair
    source: second-hand
    text: >-
      Terrain never blocks sight to or from an aircraft, but a Smoke Screen does. An aircraft that
      Antiair disrupts as it is placed stays so through the next turn.
  air-guesses:
    title: What else aircraft do
    text: >-
      A player may keep one back. A disrupted one stays, and strikes with the usual penalties. Its
      targets keep their cover and facing, and a scenario's smoke hides as it does on the ground.
  obstacles:
    title: Obstacles
    text: >-
      Once placed they belong to nobody. They cannot be fired at, block no sight, and stand outside
      stacking, one to a hex and one to a hexside.
  obstacle-rolls:
    title: Failing at an obstacle
    source: second-hand
    text: >-
      That ends the unit's move, and draws no defensive fire. Two hazards on one step need two rolls.
  special-attacks:
    title: Special and extra attacks
    text: >-
      Sight, cover, facing, modifiers and the card's range apply to them as usual. None with dice of
      its own can be aimed at an aircraft. A unit that moves in place of attacking has no extra
      attack, unless the ability says so.
