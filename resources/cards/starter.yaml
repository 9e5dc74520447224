format: 1
credit: >-
  The numbers are second-hand, from a fan-kept list. Where your cards differ, they win.

# With Tractable's, these are the cards that hexaid comes with. Dice are short/medium/long.
cards:
  wire: {name: Barbed Wire, short: Wire, type: obstacle, year: 1939, cost: 0.5, abilities: [Fortification, Barbed Wire]}
  teeth: {name: Tank Obstacle, short: Obstacle, type: obstacle, year: 1939, cost: 1, abilities: [Fortification, Tank Obstacle]}
  mines: {name: Minefield, short: Mines, type: obstacle, year: 1939, cost: 2, abilities: [Fortification, Minefield]}
  pillbox: {name: Pillbox, short: Pillbox, type: obstacle, year: 1939, cost: 2, abilities: [Fortification, Pillbox]}
  garand:
    name: M1 Garand Rifle
    short: Garand
    nation: US
    year: 1942
    type: soldier
    cost: 4
    speed: 1
    defence: 4/4
    at-soldiers: 8/7/-
    at-vehicles: 2/-/-
    abilities: [Close Assault 7, Coordinated Fire]
  bazooka:
    name: Bazooka
    short: Bazooka
    nation: US
    year: 1942
    type: soldier
    cost: 4
    speed: 1
    defence: 4/4
    at-soldiers: 4/-/-
    at-vehicles: 9/4/-
    abilities: [Close Assault 10]
  captain:
    name: '"Red Devil" Captain'
    short: Captain
    nation: US
    year: 1942
    type: commander
    cost: 7
    speed: 1
    defence: 4/4
    at-soldiers: 8/6/-
    at-vehicles: 2/-/-
    abilities: [Close Assault 7, Initiative 2, Pinpointer]
  para:
    name: '"Screaming Eagle" Paratroopers'
    short: Para
    nation: US
    year: 1944
    type: soldier
    subtypes: [paratrooper]
    cost: 9
    speed: 1
    defence: 5/5
    at-soldiers: 9/7/-
    at-vehicles: 2/-/-
    abilities: [Paratrooper, Close Assault 8, Hard Charger]
  jeep:
    name: Jeep
    short: Jeep
    nation: US
    year: 1941
    type: wheeled
    subtypes: [car]
    cost: 3
    speed: 5
    defence: 1/1
    abilities: [High Gear 2, Transport]
  hellcat:
    name: M18 Hellcat
    short: Hellcat
    nation: US
    year: 1944
    type: tracked
    subtypes: [tank destroyer]
    cost: 24
    speed: 5
    defence: 3/2
    at-soldiers: 6/6/4
    at-vehicles: 14/12/10
    abilities: [High Gear 2, Flanking Attack, Strike and Fade 1]
  p51:
    name: P-51 C Escort
    short: P-51
    nation: US
    year: 1943
    type: aircraft
    cost: 13
    defence: 4/4
    at-soldiers: 8/6/-
    at-vehicles: 3/2/-
    abilities: [Aircraft, Antiair]
  typhoon:
    name: Hawker Typhoon
    short: Typhoon
    nation: UK
    year: 1943
    type: aircraft
    cost: 21
    defence: 4/4
    at-soldiers: 8/6/-
    at-vehicles: 7/5/-
    abilities: [Aircraft, Antiair, Rockets 8]
  cromwell:
    name: Cromwell IV
    short: Cromwell
    nation: UK
    year: 1944
    type: tracked
    subtypes: [tank]
    cost: 22
    speed: 4
    defence: 5/4
    at-soldiers: 7/7/6
    at-vehicles: 14/11/9
    abilities: [Vanguard]
  mosin:
    name: Mosin-Nagant 1891/30
    short: Mosin
    nation: USSR
    year: 1939
    type: soldier
    cost: 3
    speed: 1
    defence: 4/4
    at-soldiers: 8/6/-
    at-vehicles: 2/-/-
    abilities: [Close Assault 8, Command Dependent]
  ppsh:
    name: PPSh-41 SMG
    short: PPSh
    nation: USSR
    year: 1941
    type: soldier
    cost: 3
    speed: 1
    defence: 4/4
    at-soldiers: 10/5/-
    at-vehicles: 2/-/-
    abilities: [Limited Range 2]
  commissar:
    name: Commissar
    short: Commissar
    nation: USSR
    year: 1939
    type: commander
    cost: 5
    speed: 1
    defence: 4/4
    at-soldiers: 5/-/-
    at-vehicles: 2/-/-
    abilities: [Close Assault 6, Initiative 1, Bravery Enforcement]
  t34:
    name: T-34/76
    short: T-34
    nation: USSR
    year: 1941
    type: tracked
    subtypes: [tank]
    cost: 28
    speed: 4
    defence: 5/5
    at-soldiers: 7/7/6
    at-vehicles: 13/11/10
    abilities: [Exposed Transport, Superior Armor 2]
  il2:
    name: IL-2 Sturmovik
    short: IL-2
    nation: USSR
    year: 1941
    type: aircraft
    cost: 21
    defence: 4/4
    at-soldiers: 8/6/-
    at-vehicles: 7/5/-
    abilities: [Aircraft, Superior Armor 2]
  mauser:
    name: Mauser Kar 98k
    short: Mauser
    nation: Germany
    year: 1939
    type: soldier
    cost: 3
    speed: 1
    defence: 4/4
    at-soldiers: 8/6/-
    at-vehicles: 2/-/-
    abilities: [Close Assault 6]
  faust:
    name: Panzerfaust 30
    short: Faust
    nation: Germany
    year: 1943
    type: soldier
    cost: 4
    speed: 1
    defence: 4/4
    at-soldiers: 4/-/-
    at-vehicles: 10/6/-
    abilities: [Close Assault 11, Limited Range 2]
  haupt:
    name: SS Hauptsturmführer
    short: Haupt
    nation: Germany
    year: 1939
    type: commander
    cost: 7
    speed: 1
    defence: 4/4
    at-soldiers: 6/-/-
    at-vehicles: 2/-/-
    abilities: [Fanatic, Initiative 3, Exert Will]
  sniper:
    name: Wehrmacht Expert Sniper
    short: Sniper
    nation: Germany
    year: 1939
    type: soldier
    subtypes: [sniper]
    cost: 11
    speed: 1
    defence: 3/3
    at-soldiers: 6/6/6
    at-vehicles: 1/1/1
    abilities: [Crack Shot, Headshot, Superior Camouflage]
  pak38:
    name: PaK 38 Anti-Tank Gun
    short: PaK 38
    nation: Germany
    year: 1941
    type: artillery
    cost: 8
    speed: 0
    defence: 3/3
    at-soldiers: 3/3/3
    at-vehicles: 11/9/7
    abilities: [Relocate 2, Seasoned Crew]
  flak:
    name: 20mm FlaK 38
    short: FlaK
    nation: Germany
    year: 1939
    type: artillery
    cost: 7
    speed: 0
    defence: 3/3
    at-soldiers: 9/8/7
    at-vehicles: 4/4/3
    abilities: [Antiair, Relocate 2, Light Artillery]
  stug:
    name: StuG III Ausf. G
    short: StuG
    nation: Germany
    year: 1943
    type: tracked
    subtypes: [tank destroyer]
    cost: 19
    speed: 3
    defence: 5/3
    at-soldiers: 7/7/6
    at-vehicles: 15/13/11
    abilities: [No Turret, Sideskirts]
  stuka:
    name: JU-87 Stuka
    short: Stuka
    nation: Germany
    year: 1939
    type: aircraft
    cost: 16
    defence: 4/4
    at-soldiers: 8/6/-
    at-vehicles: 6/4/-
    abilities: [Aircraft, Sirens, Slow]
