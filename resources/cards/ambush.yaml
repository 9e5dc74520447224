format: 1
credit: The forces are our own invention.
cards:
  convoy-commander: {name: Convoy commander, short: Cmdr, type: commander}
  rifle-squad: {name: Rifle squad, short: Rifles, type: soldier}
  armoured-car: {name: Armoured car, short: Car, type: wheeled}
  lorry: {name: Lorry, short: Lorry, type: wheeled}
  woodsmen: {name: Woodsmen, short: Wood, type: soldier, tags: [wood-group], marked: [unready]}
  machine-gun: {name: Machine gun, short: MG, type: soldier, tags: [wood-group], marked: [unready]}
  millers: {name: Millers, short: Mill, type: soldier, tags: [mill-group], marked: [unready]}
  rocket-team: {name: Rocket team, short: Rocket, type: soldier, tags: [mill-group], marked: [unready]}
  shepherds: {name: Shepherds, short: Hill, type: soldier, tags: [hill-group], marked: [unready]}
  mortar: {name: Mortar, short: Mortar, type: artillery, tags: [hill-group], marked: [unready]}
