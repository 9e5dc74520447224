format: 1
credit: The scenario's text has no orders of battle, so these forces are a stand-in.
stand-in: yes
cards:
  battalion-commander: {name: Battalion commander, short: Bn CO, type: commander, tags: [us-unit, headquarters, infantry]}
  jeep: {name: Jeep, short: Jeep, type: wheeled, tags: [us-unit, headquarters, vehicle]}
  rifles: {name: Rifles, short: Rif, type: soldier, tags: [us-unit, infantry]}
  machine-gun: {name: Machine gun, short: MG, type: soldier, tags: [us-unit, infantry]}
  mortar: {name: Mortar, short: Mor, type: artillery, tags: [us-unit, infantry]}
  gun-57mm: {name: 57mm gun, short: 57-, type: artillery, tags: [us-unit, anti-tank-gun, infantry]}
  gun-3-inch: {name: 3-inch gun, short: 3in, type: artillery, tags: [us-unit, anti-tank-gun, infantry]}
  reserve-gun: {name: Reserve 3-inch gun, short: Res, type: artillery, tags: [us-unit, reserve, infantry]}
  dummy: {name: Dummy, short: Dum, type: dummy}
  panther: {name: Panther, short: PzV, type: tracked, tags: [vehicle]}
  panzer: {name: Panzer IV, short: IV-, type: tracked, tags: [vehicle]}
  grenadiers: {name: Panzergrenadiers, short: PzG, type: soldier, tags: [infantry]}
  german-commander: {name: German commander, short: Kdr, type: commander, tags: [infantry]}
