# The abilities that hexaid plays on hexes. docs/reference/formats.md explains a row, and mechanisms.yaml
# the words in it. X is the number after the ability's name on a card. An effect is second-hand
# unless its `source` says otherwise, and `ours` is what no source settles.

# The number of dice
Close Assault:
  says: "{X} dice at a vehicle in its own hex, with no cover roll."
  when: [same-hex, at-vehicle]
  unless: [blind, special-dice]
  does: {own-dice: X, no-cover: yes}
  traits: [close-assault]
Hand to Hand:
  says: "{X} dice at a soldier in its own hex, with no cover roll."
  when: [same-hex, at-soldier]
  unless: [blind, special-dice]
  does: {own-dice: X, no-cover: yes}
Flanking Attack:
  says: One more die at a vehicle's rear.
  when: [at-rear]
  does: {dice: 1}
Commander Hunter:
  says: Two more dice at commanders.
  when: [at-commander]
  does: {dice: 2}
Gun Crew Hunter:
  says: Two more dice at artillery.
  ours: Self-propelled artillery counts.
  when: [at-artillery]
  does: {dice: 2}
SS Hunter:
  says: Two more dice at SS units.
  ours: Those are the units whose names begin with SS.
  when: [at-ss]
  does: {dice: 2}
Steady Firing:
  says: Two more dice at soldiers.
  when: [at-soldier]
  does: {dice: 2}
Fury:
  says: "{X} more dice if the enemy lost a unit last turn."
  when: [enemy-lost-a-unit]
  does: {dice: X}
Coordinated Fire:
  says: One more die while a friendly commander is in or next to its hex.
  when: [beside-commander]
  does: {dice: 1}
Surprise Fire:
  says: One more die when it fires from forest.
  when: [in-forest]
  does: {dice: 1}
Quick Swivel:
  says: One more die in defensive fire.
  when: [defensive]
  does: {dice: 1}
Open Back:
  says: Attackers on its rear may use their dice against soldiers.
  ours: They take whichever dice are likelier to damage it, and it is still a vehicle.
  when: [at-rear]
  does: {soft: yes}
Open-exposed Crew:
  says: Attackers may use their dice against soldiers.
  ours: They take whichever dice are likelier to damage it, and it is still a vehicle.
  does: {soft: yes}
Improvisation:
  says: It may fire with the dice of a soldier or vehicle that was destroyed in its hex.
  ours: It takes whichever dice are likeliest to score two hits.
  unless: [special-dice]
  does: {borrows-dice: yes}

# The number needed
Inaccurate:
  says: −{X} on each attack die.
  does: {each-die: -X}
Ruthless:
  says: +1 on each die at a disrupted or damaged target.
  when: [target-impaired]
  does: {each-die: 1}
Crack Shot:
  says: +1 on each die, except at aircraft.
  unless: [at-aircraft]
  does: {each-die: 1}
Tank Hunter:
  says: +1 on each die at vehicles.
  when: [at-vehicle]
  does: {each-die: 1}
Gung Ho:
  says: +1 on each die in defensive fire.
  when: [defensive]
  does: {each-die: 1}
Shock Troop:
  says: +1 on each die in its first attack of the game on a ground unit.
  unless: [at-aircraft, has-attacked-ground]
  does: {each-die: 1}
Open Crew:
  says: −1 on each die while an enemy soldier is within 2 hexes.
  when: [near-enemy-soldier]
  does: {each-die: -1}
Slow:
  says: Enemy aircraft have +1 on each die at it.
  when: [by-aircraft]
  does: {enemy-die: 1}
Aircraft:
  says: It is placed afresh in each flight phase. Attackers use their dice against soldiers, at −1 on each.
  source: confirmed
  ours: It never has cover.
  when: [at-aircraft]
  unless: [by-antiair]
  does: {enemy-die: -1}
  also:
    - when: [at-aircraft, by-artillery]
      unless: [by-antiair]
      does: {cannot-be-fired-at: yes}
      refusal: is an Aircraft, at which artillery needs Antiair

# Re-rolls, and reading the dice
Shrapnel:
  says: Each success against soldiers counts {X}.
  when: [at-soldier]
  does: {success-worth: X}
Guard Crew:
  says: It re-rolls one 1 in each attack.
  does: {reroll-ones: 1}
Veteran Guard:
  says: It re-rolls up to two 1s in each attack. While disrupted it may move, and has no −1 on each die.
  does: {reroll-ones: 2}
  includes: [Veteran Crew]
Lead the Way:
  says: Once a turn it re-rolls one attack die or one movement roll.
  source: confirmed
  ours: It takes the first re-roll that could help, unless it is told to keep it for an attack.
  does: {reroll-a-die: yes}
  traits: [rerolls-moves]
Hardened Veteran:
  says: Once a turn it re-rolls one attack die. It may move while disrupted.
  ours: It takes the first re-roll that could help.
  does: {reroll-a-die: yes, moves-disrupted: yes}
Organization:
  says: Once a turn, having seen both initiative rolls, its side may roll again.
  ours: The side rolls again whenever it has lost, since that costs nothing.
  traits: [rerolls-initiative]
Vast Experience:
  says: Each 6 counts as two successes.
  does: {six-worth: 2}
Jet:
  says: Each 6 at an aircraft counts as two successes. It cannot attack soldiers in forest, town or marsh.
  when: [at-aircraft]
  does: {six-worth: 2}
  also:
    - when: [at-soldier, target-in-thick-ground]
      does: {cannot-fire: yes}
      refusal: is a Jet, and cannot attack soldiers in forest, town or marsh
Hull-Mounted Flamethrower:
  says: At short range there is no cover roll, and three sixes destroy. Not at a target behind it.
  when: [short-range]
  unless: [blind, target-behind, at-aircraft]
  does: {no-cover: yes, flames: yes}
Flamethrower:
  says: At short range there is no cover roll, and three sixes destroy, even in defensive fire.
  when: [short-range]
  unless: [blind, at-aircraft]
  does: {no-cover: yes, flames: yes}
Sirens:
  says: One free success at soldiers, which can earn the first hit but never the second.
  when: [at-soldier]
  does: {free-success: 1}

# Defence
Entrenched:
  says: +1 defence until it first moves.
  unless: [has-moved]
  does: {defence: 1}
Gun Shield:
  says: +1 defence against soldiers at long range.
  when: [long-range, by-soldier]
  does: {defence: 1}
Sideskirts:
  says: +1 defence against units with Close Assault.
  when: [by-close-assault]
  does: {defence: 1}
Elusive:
  says: +1 defence in forest or marsh.
  when: [in-forest]
  does: {defence: 1}
  also: [{when: [in-marsh], does: {defence: 1}}]
Mobility:
  says: +1 defence against defensive fire.
  when: [defensive]
  does: {defence: 1}
Superior Armor:
  says: A second hit needs {X} successes more than its defence.
  does: {second-hit: X}
Steely Resolve:
  says: A second hit needs {X} successes more than its defence.
  does: {second-hit: X}
Superior Frontal Armor:
  says: From the front, a second hit needs {X} successes more than its defence.
  unless: [at-rear]
  does: {second-hit: X}
Heavy Armor:
  says: It ignores the first damage of the game.
  traits: [shrugs-off-damage]

# Cover
Bombardment:
  says: Its targets get no cover roll. It cannot fire at aircraft.
  does: {no-cover: yes}
  also:
    - {when: [at-aircraft], does: {cannot-fire: yes}, refusal: "has Bombardment, and cannot fire at aircraft"}
Hard to Spot:
  says: +1 on its cover rolls.
  does: {cover: 1}
Large Silhouette:
  says: −1 on its cover rolls.
  does: {cover: -1}
Subtle:
  says: +1 on its cover rolls against long-range fire.
  when: [long-range]
  does: {cover: 1}
Urban Combat:
  says: +1 on its cover rolls in a town.
  when: [in-town]
  does: {cover: 1}
Seasoned Crew:
  says: Its targets have −1 on their cover rolls.
  does: {enemy-cover: -1}
Forest Camouflage:
  says: In forest, it always passes its cover roll against long-range fire.
  when: [in-forest, long-range]
  does: {sure-cover: yes}
Low Silhouette:
  says: In a clear hex it has a cover roll, which needs 6.
  when: [in-clear]
  does: {open-cover: 6}
Tall Silhouette:
  says: It always fails its cover rolls.
  does: {fails-cover: yes}
Backblast:
  says: It fails its cover rolls for the rest of a turn in which it has attacked.
  when: [attacked-this-turn]
  does: {fails-cover: yes}

# Range, sight and targets
Enhanced Range:
  says: Long range reaches {X} hexes.
  does: {long-range: X}
Extended Range:
  says: Long range reaches {X} hexes against vehicles.
  when: [at-vehicle]
  does: {long-range: X}
Limited Range:
  says: It cannot attack beyond {X} hexes.
  does: {most-range: X}
Agility:
  says: At aircraft, short range reaches 2 hexes and medium range 5.
  when: [at-aircraft]
  does: {short-range: 2, medium-range: 5}
Dismounted Attack:
  says: At vehicles, short range reaches 2 hexes, unless an enemy soldier is in or next to its hex.
  when: [at-vehicle]
  unless: [beside-enemy-soldier]
  does: {short-range: 2}
Concealed:
  says: In cover, it cannot be fired at from long range.
  when: [long-range, target-in-cover]
  does: {cannot-be-fired-at: yes}
  refusal: is Concealed from long-range fire
Camouflaged:
  says: Until it first moves or attacks, it can be attacked only at short range.
  unless: [short-range, seen-through, has-moved, has-attacked]
  does: {cannot-be-fired-at: yes}
  refusal: is Camouflaged, and can be attacked only at short range
Superior Camouflage:
  says: While it has cover, it can be attacked only at short range.
  when: [target-in-cover]
  unless: [short-range, seen-through]
  does: {cannot-be-fired-at: yes}
  refusal: has Superior Camouflage, and can be attacked only at short range
Experienced Recon:
  says: It may attack camouflaged units of either kind at medium range.
  traits: [sees-camouflage]
No Turret:
  says: It fires at vehicles only to its front.
  when: [at-vehicle]
  unless: [target-ahead]
  does: {cannot-fire: yes}
  refusal: has No Turret, and fires at vehicles only to its front
  traits: [fixed-gun]
Fixed Gun:
  says: It fires at vehicles only to its front.
  when: [at-vehicle]
  unless: [target-ahead]
  does: {cannot-fire: yes}
  refusal: has a Fixed Gun, and fires at vehicles only to its front
  traits: [fixed-gun]
Fixed Howitzer:
  says: It fires only to its front.
  unless: [target-ahead]
  does: {cannot-fire: yes}
  refusal: has a Fixed Howitzer, and fires only to its front
  traits: [fixed-gun]
Fixed Rear Gun:
  says: It fires at vehicles only behind it.
  when: [at-vehicle]
  unless: [target-behind]
  does: {cannot-fire: yes}
  refusal: has a Fixed Rear Gun, and fires at vehicles only behind it
Turret Lock:
  says: It cannot attack from a hill.
  when: [on-hill]
  does: {cannot-fire: yes}
  refusal: has Turret Lock, and cannot attack from a hill
Collapsible Screen:
  says: It cannot attack from water.
  when: [in-water]
  does: {cannot-fire: yes}
  refusal: has a Collapsible Screen, and cannot attack from water
Undermanned:
  says: It cannot attack while disrupted.
  when: [disrupted]
  does: {cannot-fire: yes}
  refusal: is Undermanned, and cannot attack while disrupted
Superior Optics:
  says: From a hill, it sees through the terrain of any one hex.
  when: [on-hill]
  does: {sees-through: yes}
Blast:
  says: It rolls separately at everything on the ground in the target's hex, friends included.
  traits: [blast]
Indirect Fire:
  says: It needs no line of sight to soldiers that a friendly spotter sees within 8 hexes.
  traits: [indirect-fire]
Improved Indirect Fire:
  says: It needs no line of sight to soldiers that a spotter sees within 8 hexes, or a US commander within 4.
  traits: [indirect-fire, directed-by-commanders]
Spotter:
  says: It directs Indirect Fire, and gives friendly aircraft one more die, at what it sees within 8 hexes.
  ours: Further spotters add nothing.
  aura: {within: army, to: [aircraft]}
  when: [giver-spots]
  does: {dice: 1}
  traits: [spotter]
Chatting on the Radio:
  says: It cannot both spot and move in the assault phase.
  traits: [spots-only-at-rest]

# Moving
High Gear:
  says: +{X} speed if the whole move is by road and out of the smoke.
  does: {road-speed: X}
Relocate:
  says: Speed {X} in the assault phase.
  does: {assault-speed: X}
Overrun:
  says: Once a phase, it disrupts a soldier in a hex that it enters.
  traits: [overruns]
Amphibious:
  says: It fords with no roll, and enters water at a cost of 2.
  ours: It does not open marsh.
  ground: {stream: {roll: none}, pond: {entry: open, cost: 2}}
Water Craft:
  says: It enters only water, at a cost of 1.
  ours: With no water in its set-up zone, it stays out of the game.
  ground: {pond: {entry: open, cost: 1}, stream: {roll: none}, elsewhere: {entry: barred}}
Trench Crossing:
  says: It fords with no roll.
  ground: {stream: {roll: none}}
Brushcutters:
  says: It enters forest with no roll.
  ground: {forest: {roll: none}}
Excellent Suspension:
  says: Hills cost it 1.
  ground: {hill: {cost: 1}}
Weak Suspension:
  says: It needs a roll of 4+ to enter a hill, except by road.
  ground: {hill: {roll: 4}}
Poor Suspension:
  says: It enters hills only by road.
  ground: {hill: {entry: road-only}}
Thin Wheels:
  says: It crosses streams and enters marsh only by road.
  ground: {stream: {entry: road-only}, marsh: {entry: road-only}}
Mountaineering:
  says: +1 on its movement rolls.
  ours: The rolls for smoke and for a minefield are not movement rolls.
  does: {move-rolls: 1}
Robust:
  says: +1 on its movement rolls. While disrupted it has speed 1.
  does: {move-rolls: 1, disrupted-speed: 1, moves-disrupted: yes}
Prone to Breakdown:
  says: It cannot move once it is damaged.
  when: [damaged]
  does: {cannot-move: yes}
  refusal: is Prone to Breakdown, and damaged
Command Dependent:
  says: It moves in the movement phase only if it starts in or next to a friendly commander's hex.
  when: [movement-phase]
  unless: [beside-commander]
  does: {cannot-move: yes}
  refusal: is Command Dependent, and no commander is beside it
Heavy Rifle:
  says: It has speed 1 while a friendly soldier of speed 1 is in or next to its hex.
  when: [beside-slow-soldier]
  does: {least-speed: 1}
Dug In:
  says: It never moves, and is never carried.
  source: confirmed
  does: {cannot-move: yes}
  refusal: is Dug In
  traits: [never-carried]
Aggression:
  says: In the assault phase it may move at speed {X}, and then attack.
  does: {move-and-attack: X}
Strike and Fade:
  says: In the assault phase it may attack, and then move at speed {X}. Damage takes 1 off that.
  does: {attack-and-move: X}
Vanguard:
  says: It has one move at speed 4, after both sides have set up and before turn 1.
  ours: The side that set up first moves first.
  does: {vanguard: 4}

# Carrying
Large:
  says: It stacks as a vehicle, and cannot be carried.
  traits: [large]
Transport:
  says: It carries one soldier unit, but no artillery.
  does: {seats: 1}
Gun Transport:
  says: It carries one soldier unit or a gun that is not Large.
  does: {seats: 1, gun-seats: 1}
Exposed Transport:
  says: It carries one soldier unit, but no artillery. That can be attacked, though not by defensive fire.
  ours: The passenger has the cover of its hex.
  does: {seats: 1}
  traits: [exposes-passengers]
Large Transport:
  says: It carries two soldier units, of which one may be artillery.
  ours: It takes no Large gun.
  does: {seats: 2, gun-seats: 1}
Heavy Transport:
  says: It carries two soldier units, of which both may be artillery.
  ours: It takes no Large gun.
  does: {seats: 2, gun-seats: 2}
Light Artillery:
  says: Any transport may carry it.
  traits: [light-gun]
Light Towing:
  says: It carries one unit of Light Artillery, and nothing else.
  does: {seats: 1}
  traits: [carries-light-guns]
Engineer Transport:
  says: It carries one unit of engineers.
  source: scenario
  does: {seats: 1}
  traits: [carries-engineers]
Fighting Platform:
  says: If it stays put, its passenger may fire. Artillery may not.
  traits: [fighting-platform]
Mechanized Tactics:
  says: It may get down after the ride, even in the phase in which it boarded.
  traits: [rides-and-leaves]

# Hit counters
Fanatic:
  says: A face-up disruption does nothing to it. Two hits in a turn still destroy it.
  traits: [fanatic]
SS Determination:
  says: It may move while disrupted.
  does: {moves-disrupted: yes}
Veteran Crew:
  says: While disrupted it may move, and has no −1 on each die.
  does: {moves-disrupted: yes, steady: yes}
Charge:
  says: It may move while disrupted, if it closes on an enemy soldier.
  ours: Each hex of the move must be nearer to one than it was.
  does: {closes-on-soldiers: yes}
Courage:
  says: It may move while disrupted, if it closes on the nearest enemy.
  ours: Each hex of the move must be nearer than it was.
  does: {closes-on-nearest: yes}
Determined Charge:
  says: Defensive fire disrupts it, but does not halt that move.
  traits: [unhalted]
Hard Charger:
  says: It sheds a face-up disruption at the end of its movement phase.
  does: {rallies-last: yes}
Green:
  says: It sheds disruption only on a roll of 4+.
  does: {recovers-on: 4}
Unreliable:
  says: The casualty phase never lifts its disruption.
  traits: [never-recovers]
Lack of Determination:
  says: A face-up disruption destroys it at once.
  traits: [brittle]
Fire Hazard:
  says: On becoming damaged, it is destroyed on a roll of 5+.
  does: {burns-on: 5}
Highly Flammable:
  says: On becoming damaged, it is destroyed on a roll of 3+.
  does: {burns-on: 3}
Flammable:
  says: Each time that it is attacked, it is destroyed at once on a roll of 5+.
  does: {ignites: 5}
Endurance:
  says: When its destruction turns up, it shrugs that off on a roll of 5+.
  ours: It keeps the hits short of that.
  does: {endures-on: 5}
Overheat:
  says: Three or more 1s in one attack disrupt it at once, and through the next casualty phase.
  does: {jams: 3}

# Extra attacks
Double Shot:
  says: It attacks twice, in the assault phase and in defensive fire.
  does: {extra-shots: 1}
All Guns Blazing:
  says: After its main attack, it has one more at a soldier.
  attack: {extra: yes, after: attack}
  unless: [at-soldier]
  does: {cannot-fire: yes}
  refusal: has All Guns Blazing only for soldiers
Extra Machine Guns:
  says: It has one more attack, at a soldier.
  attack: {extra: yes}
  unless: [at-soldier]
  does: {cannot-fire: yes}
  refusal: has its Extra Machine Guns only for soldiers
Additional Hull-Mounted Cannon:
  says: It has one more attack, with 12/10/8 dice at a vehicle to its front.
  attack: {extra: yes, at-vehicles: 12/10/8}
  unless: [target-ahead]
  does: {cannot-fire: yes}
  refusal: fires its Additional Hull-Mounted Cannon only to its front
Extra Hull-Mounted Cannon:
  says: It has one more attack, with 8/7/5 dice at a soldier or vehicle to its front.
  attack: {extra: yes, at-soldiers: 8/7/5, at-vehicles: 8/7/5}
  unless: [target-ahead]
  does: {cannot-fire: yes}
  refusal: fires its Extra Hull-Mounted Cannon only to its front
Multiturreted:
  says: It attacks twice. One target must be to its front, and one not.
  attack: {extra: yes, after: attack}
  unless: [other-arc]
  does: {cannot-fire: yes}
  refusal: is Multiturreted, and needs one target to its front and one not
Firepower:
  says: After either moving or attacking, it has one more attack in its own hex.
  attack: {extra: yes, after: move-or-attack}
  unless: [same-hex]
  does: {cannot-fire: yes}
  refusal: has Firepower only in its own hex
Rapid Fire:
  says: It has one more attack. A 1 in that disrupts it at once, and through the next casualty phase.
  attack: {extra: yes}
  does: {jams: 1}
Strafe:
  says: After attacking a soldier, it may attack a second in or next to that one's hex.
  attack: {extra: yes, after: attack}
  unless: [beside-first-target]
  does: {cannot-fire: yes}
  refusal: can Strafe only a second soldier, beside its first target

# Once a game
Rocket Salvo:
  says: Once a game, 10 dice at each soldier and 5 at each vehicle in or next to the target's hex, friends too.
  attack: {once-a-game: yes}
  does: {salvo: yes}
Top-Mounted Rockets:
  says: Once a game, 8 dice at each soldier and 4 at each vehicle in or next to the target's hex. It has Bombardment.
  attack: {once-a-game: yes, at-soldiers: 8/8/8, at-vehicles: 4/4/4}
  does: {salvo: yes}
  includes: [Bombardment]
Bombs:
  says: Once a game, 12 dice at a soldier or 8 at a vehicle in its own hex.
  attack: {once-a-game: yes, at-soldiers: 12/-/-, at-vehicles: 8/-/-}
  unless: [same-hex]
  does: {cannot-fire: yes}
  refusal: drops its Bombs only in its own hex
Rockets:
  says: Once a game, {X} dice at a soldier or vehicle within 4 hexes.
  attack: {once-a-game: yes}
  does: {own-dice: X, most-range: 4}
HE Round:
  says: Once a game, 15 dice at a soldier at medium or long range.
  attack: {once-a-game: yes, at-soldiers: "-/15/15"}
Headshot:
  says: Once a game, 6 dice at a vehicle. Three successes disrupt it at once, whatever its defence.
  attack: {once-a-game: yes, at-vehicles: 6/6/6}
  does: {stuns: 3}
Armor-Piercing Rounds:
  says: Once a game, an attack on a vehicle that scores two hits scores three.
  attack: {once-a-game: yes}
  does: {piercing: yes}
  also:
    - {unless: [at-vehicle], does: {cannot-fire: yes}, refusal: has Armor-Piercing Rounds only for vehicles}
Speed Boost:
  says: Once a game, an attack on an aircraft takes effect at once.
  ours: A disruption from it still costs the aircraft its next flight.
  attack: {once-a-game: yes}
  does: {at-once: yes}
  also:
    - {unless: [at-aircraft], does: {cannot-fire: yes}, refusal: has its Speed Boost only for aircraft}
Smoke Screen:
  says: Once a game, as its movement phase ends, it smokes its hex for the turn. Nothing sees into, out of or through that.
  traits: [smoke-screen]
Remote Control:
  says: In place of its attack it rolls two dice. If each exceeds the range, 12 dice at a vehicle or 8 at a soldier.
  ours: It must see its target.
  attack: {at-soldiers: 8/8/8, at-vehicles: 12/12/12}
  does: {guided: 2, most-range: 5}

# Reactions
Suppressive Fire:
  says: It may fire defensively any number of times in a phase.
  traits: [tireless-defence]
Overlapping Fire:
  says: Though a vehicle, it has defensive fire at soldiers.
  does: {reacts-to-soldiers: yes}
Awareness:
  says: Though a vehicle, it has defensive fire at a soldier that enters its hex.
  when: [same-hex]
  does: {reacts-to-soldiers: yes}
Battlefield Awareness:
  says: It has defensive fire at a vehicle that is about to leave an adjacent hex for anywhere.
  when: [at-vehicle]
  does: {reacts-to-leaving: yes}
Limited Ammo:
  says: It has no defensive fire.
  when: [defensive]
  does: {cannot-fire: yes}
  refusal: has Limited Ammo, and no defensive fire
Covering Fire:
  says: Soldiers that it attacks have no defensive fire for the rest of the turn.
  when: [at-soldier]
  does: {suppresses: yes}
Limited Covering Fire:
  says: Soldiers that it attacks at short range have no defensive fire for the rest of the turn.
  when: [at-soldier, short-range]
  does: {suppresses: yes}
Antiair:
  says: It has no −1 at aircraft, and has defensive fire at one that is placed in or next to its hex.
  source: confirmed
  also-called: [AA]
  does: {antiair: 1}
Ace:
  says: It has no −1 at aircraft, and has defensive fire at one that is placed within 4 hexes.
  does: {antiair: 4}
Antiair Support:
  says: It has Antiair while a friend in its hex does.
  when: [with-antiair]
  does: {antiair: 1}

# Command. An aura reaches the giver's own hex and those next to it, unless it says otherwise.
Initiative:
  says: +{X} on its side's initiative roll.
  also-called: [Commander Abilities, Initiative Bonus]
  does: {initiative: X}
Recon:
  says: +1 on its side's initiative roll while it sees an enemy, on top of a commander's bonus.
  when: [sees-enemy]
  does: {scouting: 1}
Improved Accuracy:
  says: Friendly soldiers in or next to its hex have medium range out to 6 hexes.
  aura: {to: [soldier]}
  does: {improved-accuracy: yes}
Tally-Ho!:
  says: Friendly infantry that starts in or next to its hex has +1 speed in the movement phase.
  aura: {to: [on-foot]}
  unless: [assault-phase]
  does: {speed: 1}
Tenacity:
  says: Adjacent friendly soldiers have one more die at targets in their own hex.
  aura: {to: [soldier]}
  when: [same-hex]
  does: {dice: 1}
Tides of War:
  says: Adjacent friendly soldiers have one more die if the enemy lost a unit last turn.
  aura: {to: [soldier]}
  when: [enemy-lost-a-unit]
  does: {dice: 1}
Coordinated Fire (C. A.):
  says: Adjacent friendly soldiers have one more die at whatever it has attacked this turn.
  aura: {to: [soldier]}
  when: [givers-target]
  does: {dice: 1}
Paratrooper Commander:
  says: Adjacent friendly paratroopers have one more die.
  aura: {to: [paratrooper]}
  does: {dice: 1}
Stalwart:
  says: Adjacent friendly soldiers have +1 on each die in defensive fire.
  aura: {to: [soldier]}
  when: [defensive]
  does: {each-die: 1}
Bravery Enforcement:
  says: Adjacent friendly soldiers have no −1 on each die for being disrupted.
  aura: {to: [soldier]}
  does: {steady: yes}
Pinpointer:
  says: The targets of adjacent friendly soldiers have −1 on their cover rolls.
  aura: {to: [soldier]}
  does: {enemy-cover: -1}
Elan:
  says: Adjacent friendly soldiers have +1 defence against defensive fire.
  also-called: [Élan]
  aura: {to: [soldier]}
  when: [defensive]
  does: {defence: 1}
Fearless:
  says: Adjacent friendly soldiers have +1 defence against defensive fire.
  aura: {to: [soldier]}
  when: [defensive]
  does: {defence: 1}
Terrain Expert:
  says: Adjacent friendly soldiers have +1 defence against long-range fire.
  aura: {to: [soldier]}
  when: [long-range]
  does: {defence: 1}
Dispersal:
  says: Adjacent friendly soldiers have +1 defence against attackers with Blast.
  aura: {to: [soldier]}
  when: [by-blast]
  does: {defence: 1}
Defensive Preparation:
  says: Adjacent friendly artillery has +1 defence.
  aura: {to: [artillery]}
  does: {defence: 1}
Exert Will:
  says: Adjacent friendly soldiers shed disruption at the start of their movement phase.
  aura: {to: [soldier]}
  does: {rallies-first: yes}
Angriff:
  says: In the assault phase, adjacent undisrupted infantry may step into a neighbouring hex and attack there, at +1 on each die.
  aura: {to: [on-foot]}
  unless: [disrupted]
  does: {charges: 1}
Banzai Charge:
  says: In the assault phase, adjacent infantry may step into a neighbouring hex and attack there, at +1 on each die.
  aura: {to: [on-foot]}
  does: {charges: 1}
Intimidation:
  says: Adjacent enemy soldiers have −1 on each die.
  aura: {to: [soldier], enemies: yes}
  does: {each-die: -1}
Command Leadership:
  says: Friendly vehicles within 2 hexes have one more die in the assault phase.
  aura: {within: 2, to: [vehicle]}
  unless: [defensive]
  does: {dice: 1}
Command Ruthless:
  says: Friendly vehicles within 2 hexes have Ruthless.
  aura: {within: 2, to: [vehicle]}
  includes: [Ruthless]
Command Awareness:
  says: Friendly vehicles within 2 hexes have Awareness.
  aura: {within: 2, to: [vehicle]}
  includes: [Awareness]
Command Quick Reactions:
  says: Friendly vehicles within 2 hexes may turn after attacking.
  aura: {within: 2, to: [vehicle]}
  does: {turns-after-attack: yes}
Plentiful Ammo:
  says: All friendly soldiers and vehicles re-roll their attack 1s, each die once.
  source: confirmed
  aura: {within: army}
  unless: [aircraft]
  does: {reroll-ones: 40}
Extra Fuel:
  says: All friendly vehicles of printed speed 3 or more have +1 speed.
  source: confirmed
  aura: {within: army, to: [vehicle, fast]}
  does: {speed: 1}

# Setting up and arriving
Paratrooper:
  says: It waits off the map, and drops in one of its movement phases, in a hex with no enemy in or next to it.
  ours: It may drop at any point of the phase, moves no further in that, and acts as usual in the assault phase.
  traits: [paratrooper]
Partisan:
  says: It sets up in any empty hex on the map's edge.
  traits: [partisan]
Gliderborne:
  says: It sets up in any empty hex outside the enemy's set-up zone.
  traits: [glider]
Hero:
  says: It appears as a movement phase starts, with a friendly soldier of its nation. Disruption does nothing to it.
  source: confirmed
  ours: The phase's start is any time before that soldier has moved.
  also-called: [Canadian Hero, German Hero, Italian Hero, Japanese Hero, Soviet Hero, U.K. Hero, U.S. Hero]
  traits: [hero, fanatic]

# Obstacles
Fortification:
  says: It is placed before other units, but not in or next to an objective's hex, nor on a side of it.
  ours: Wire may lie on any other hexside, even one of a hex that is next to the objective.
  source: confirmed
  traits: [fortification]
Barbed Wire:
  says: It lies on a hexside, which soldiers cross on a roll of 4+.
  source: confirmed
  ours: A road does not waive the roll.
  does: {hinders-soldiers: 4}
Tank Obstacle:
  says: Vehicles enter its hex on a roll of 4+.
  source: confirmed
  ours: A road does not waive the roll.
  does: {hinders-vehicles: 4}
Minefield:
  says: A unit that stops in it or leaves it is disrupted at once on a roll of 1 to 3.
  ours: One that is disrupted while leaving stays in it.
  does: {mines: 4}
Pillbox:
  says: It shelters one soldier, who has cover and +1 on cover rolls.
  ours: The first to arrive has it until leaving.
  does: {shelter: 1}

# Engineering
AVRE:
  says: It removes obstacles that it drives through. It recovers a vehicle only when ordered to.
  ours: It needs no roll to enter them.
  traits: [avre]
Demolitions:
  says: To end its movement or assault phase, it removes one obstacle in or beside its hex on a roll of 4+.
  traits: [clears-obstacles]
Bridge Demolition:
  says: In place of attacking, it may try to blow a bridge or an enemy's fascine.
  traits: [demolition]
Fascine Deployment:
  says: Once a game, for 1 point of speed, it lays a fascine, on which tracked vehicles ford with no roll.
  source: scenario
  traits: [fascine]
Surveying:
  says: +1 on the roll of a vehicle in its hex at a ford that can mire it.
  source: scenario
  traits: [surveying]
Winch:
  says: In place of attacking, it gives a vehicle that is stuck in its hex one try a turn to get out.
  source: scenario
  traits: [winch]
Vehicle Recovery:
  says: It frees a tracked vehicle that is stuck in its hex by the end of its next phase. Neither attacks meanwhile.
  source: scenario
  traits: [recovery]
