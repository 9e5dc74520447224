# What the words of an ability mean. N is the amount; where there is none, write `yes`.
mechanisms:
  dice: N more dice
  own-dice: N dice in place of the card's
  borrows-dice: The dice of a wreck in its hex, if those are more
  each-die: +N on each attack die
  steady: No −1 on each die for being disrupted
  success-worth: Each success counts N
  six-worth: Each 6 counts N successes
  free-success: N free successes, towards the first hit only
  reroll-ones: Re-rolls up to N 1s
  reroll-a-die: Re-rolls one attack die a turn
  jams: N or more 1s give it lasting disruption
  flames: Enough sixes destroy on the spot
  piercing: Two hits count as three
  stuns: N successes disrupt at once, whatever the defence, and do no more
  at-once: Its hits take effect at once
  guided: N dice must each exceed the range first
  salvo: Rolls at everything in and next to the target's hex
  suppresses: Its target has no defensive fire for the rest of the turn
  no-cover: Its target has no cover roll
  enemy-cover: +N on its target's cover roll
  short-range: Short range reaches N hexes
  medium-range: Medium range reaches N hexes
  improved-accuracy: Medium range reaches as far as the combat numbers say
  long-range: Long range reaches N hexes
  most-range: No attack beyond N hexes
  sees-through: Sees through one hex of terrain
  cannot-fire: Cannot attack
  reacts-to-soldiers: Has defensive fire at soldiers, though a vehicle
  reacts-to-leaving: Has defensive fire at a unit that leaves an adjacent hex
  defence: +N defence
  second-hit: A second hit on it needs N successes more than its defence
  enemy-die: +N on each die at it
  soft: Attackers may use their dice against soldiers
  ignites: Destroyed on a roll of N+ each time that it is attacked
  cover: +N on its cover rolls
  open-cover: Has a cover roll of N+ where there is no cover
  sure-cover: Always passes its cover roll
  fails-cover: Always fails its cover roll
  cannot-be-fired-at: Cannot be attacked
  speed: +N speed
  least-speed: Has speed N at least
  cannot-move: Cannot move
  moves-disrupted: May move while disrupted
  closes-on-soldiers: May move towards an enemy soldier while disrupted
  closes-on-nearest: May move towards the nearest enemy while disrupted
  charges: May step into a neighbouring hex and attack there, at +N on each die
  turns-after-attack: May turn after attacking
  rallies-first: Sheds disruption as its movement phase starts
  rallies-last: Sheds disruption as its movement phase ends
  antiair: Fires at aircraft with no −1, and reacts to those placed within N hexes
  scouting: +N on its side's initiative, on top of a commander's
  extra-shots: N more attacks, in defensive fire too
  initiative: +N on its side's initiative, if no commander gives more
  road-speed: +N speed for a move that is all by road
  assault-speed: Speed N in the assault phase
  disrupted-speed: Speed N while disrupted
  move-rolls: +N on its movement rolls
  move-and-attack: May move at speed N and then attack
  attack-and-move: May attack and then move at speed N
  vanguard: One move at speed N before turn 1
  seats: Carries N soldiers
  gun-seats: N of its passengers may be artillery
  recovers-on: Sheds disruption only on a roll of N+
  burns-on: On becoming damaged, destroyed on a roll of N+
  endures-on: Shrugs off destruction on a roll of N+
  hinders-soldiers: An obstacle on a hexside, which soldiers cross on N+
  hinders-vehicles: An obstacle whose hex vehicles enter on N+
  mines: An obstacle that disrupts a unit which stops in it or leaves it, unless that rolls N+
  shelter: An obstacle that gives one soldier cover, and +N on its cover rolls
conditions:
  soldier: it is a soldier
  vehicle: it is a vehicle
  aircraft: it is an aircraft
  artillery: it is a towed gun
  on-foot: it is a soldier, and no gun
  paratrooper: it is a paratrooper
  fast: its printed speed is 3 or more
  disrupted: it is disrupted
  damaged: it is damaged
  has-moved: it has moved in this game
  has-attacked: it has attacked in this game
  has-attacked-ground: it has attacked a ground unit in this game
  attacked-this-turn: it has attacked in this turn
  in-clear: it is in a clear hex
  in-forest: it is in forest
  in-marsh: it is in marsh
  in-town: it is in a town
  in-water: it is in water
  on-hill: it is on a hill
  beside-commander: a friendly commander is adjacent
  beside-slow-soldier: a friendly soldier of speed 1 is adjacent
  beside-enemy-soldier: an enemy soldier is adjacent
  near-enemy-soldier: an enemy soldier is within 2 hexes
  with-antiair: a friend in its hex has Antiair
  sees-enemy: it sees an enemy
  enemy-lost-a-unit: the enemy lost a unit last turn
  movement-phase: it is a movement phase
  assault-phase: it is an assault phase
  at-soldier: the target is a soldier
  at-vehicle: the target is a vehicle
  at-aircraft: the target is an aircraft
  at-commander: the target is a commander
  at-artillery: the target is artillery
  at-ss: the target's name begins with SS
  at-rear: the shot strikes rear armour
  by-soldier: the attacker is a soldier
  by-aircraft: the attacker is an aircraft
  by-artillery: the attacker is artillery
  by-close-assault: the attacker has Close Assault
  by-blast: the attacker has Blast
  by-antiair: the attacker has Antiair
  same-hex: both are in one hex
  short-range: the range is short
  long-range: the range is long
  seen-through: the range is medium, and the attacker sees through camouflage
  blind: the shot is blind
  defensive: the shot is defensive fire
  special-dice: the attack is a special one, with dice of its own
  target-ahead: the target is to the attacker's front
  target-behind: the target is behind the attacker
  target-impaired: the target is disrupted or damaged
  target-in-cover: the target has cover
  target-in-thick-ground: the target is in forest, town or marsh
  other-arc: just one of this target and the last is to the attacker's front
  beside-first-target: the target is a second soldier, adjacent to the first
  givers-target: the aura's giver has attacked the target in this turn
  giver-spots: the aura's giver sees the target, within a spotter's range
