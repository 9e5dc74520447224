format: 1
credit: >-
  Costs are the scenario's. The other numbers are second-hand, from two fan-kept lists that agree
  with each other and appear to derive from aamcardbase.com; the Cavalier's are the scenario's.
  Where your cards differ, they win.

# Defence is front/rear. Dice are short/medium/long.
cards:
  sherman:
    name: Sherman
    printed: M4A1 Sherman
    short: Sherman
    nation: US
    year: 1942
    type: tracked
    subtypes: [tank]
    cost: 21
    speed: 4
    defence: 5/4
    at-soldiers: 9/9/7
    at-vehicles: 13/11/9
  firefly:  # Its card is matched by cost.
    name: Sherman 17-Pounder
    printed: Sherman VC Firefly
    short: Firefly
    nation: UK
    year: 1944
    type: tracked
    subtypes: [tank]
    cost: 24
    speed: 4
    defence: 5/4
    at-soldiers: 7/7/6
    at-vehicles: 15/13/11
  crocodile:
    name: Churchill Crocodile
    short: Croc
    nation: UK
    year: 1944
    type: tracked
    subtypes: [tank]
    cost: 35
    speed: 2
    defence: 7/6
    at-soldiers: 10/5/4
    at-vehicles: 13/11/9
    abilities: [Superior Armor 2, Hull-Mounted Flamethrower]
  m10:
    name: M10
    short: M10
    nation: US
    year: 1943
    type: tracked
    subtypes: [tank destroyer]
    cost: 19
    speed: 4
    defence: 4/3
    at-soldiers: 6/6/5
    at-vehicles: 14/12/10
    abilities: [Flanking Attack]
  churchill:
    name: Churchill IV
    short: Churchill
    nation: UK
    year: 1942
    type: tracked
    subtypes: [tank]
    cost: 28
    speed: 2
    defence: 7/6
    at-soldiers: 7/7/6
    at-vehicles: 11/9/8
    abilities: [Superior Armor 2]
  kangaroo:
    name: Ram Kangaroo
    short: Ram
    nation: Canada
    year: 1944
    type: tracked
    cost: 10
    speed: 4
    defence: 5/4
    at-soldiers: 6/6/4
    at-vehicles: 2/2/2
    abilities: [Transport, Fighting Platform]
  carrier:
    name: Universal Carrier
    short: Carrier
    nation: UK
    year: 1940
    type: tracked
    cost: 8
    speed: 4
    defence: 2/2
    at-soldiers: 7/6/5
    at-vehicles: 5/4/3
    abilities: [Gun Transport, High Gear 1]
  infantry:
    name: Canadian Infantrymen
    short: Inf
    nation: Canada
    year: 1941
    type: soldier
    cost: 3
    speed: 1
    defence: 4/4
    at-soldiers: 8/6/-
    at-vehicles: 2/-/-
    abilities: [Close Assault 6]
  nco:
    name: Eagle-Eyed NCO
    short: NCO
    nation: Canada
    year: 1941
    type: commander
    cost: 7
    speed: 1
    defence: 4/4
    at-soldiers: 8/6/-
    at-vehicles: 2/-/-
    abilities: [Close Assault 7, Initiative 2, Improved Accuracy]
  six-pounder:
    name: 6-Pounder
    printed: 6 Pounder Anti-Tank Gun
    short: 6-pdr
    nation: UK
    year: 1942
    type: artillery
    cost: 7
    speed: 0
    defence: 3/3
    at-soldiers: 3/3/3
    at-vehicles: 11/9/8
    abilities: [Relocate 2]
  avre:
    name: Churchill AVRE
    short: AVRE
    nation: UK
    year: 1944
    type: tracked
    subtypes: [tank]
    cost: 25
    speed: 2
    defence: 7/6
    at-soldiers: 12/6/4
    at-vehicles: 10/-/-
    abilities: [AVRE, Blast, Bombardment, Winch, Fascine Deployment, Vehicle Recovery]
  engineers:
    name: Royal Engineers
    short: Engineer
    nation: UK
    year: 1940
    type: soldier
    cost: 8
    speed: 1
    defence: 4/4
    at-soldiers: 6/4/-
    at-vehicles: 2/-/-
    abilities: [Close Assault 16, Bridge Demolition, Surveying]
  arv:  # It has no official card.
    name: Cavalier ARV
    short: ARV
    nation: UK
    year: 1944
    type: tracked
    cost: 7
    speed: 4
    defence: 5/4
    at-soldiers: 6/6/4
    at-vehicles: -/-/-
    abilities: [Winch, Surveying, Vehicle Recovery, Engineer Transport]
  tiger:
    name: Tiger I
    short: Tiger
    nation: Germany
    year: 1942
    type: tracked
    subtypes: [tank]
    cost: 56
    speed: 3
    defence: 7/6
    at-soldiers: 7/7/6
    at-vehicles: 17/15/12
    abilities: [Overrun, Extended Range 10, Heavy Armor]
  panzer:
    name: Panzer IV Ausf. G
    short: Pz IV-
    nation: Germany
    year: 1942
    type: tracked
    subtypes: [tank]
    cost: 23
    speed: 3
    defence: 5/3
    at-soldiers: 7/7/6
    at-vehicles: 15/13/11
    abilities: [Extended Range 10, Sideskirts]
  jagdpanzer:
    name: Jagdpanzer IV/48
    short: Jagdpz
    nation: Germany
    year: 1944
    type: tracked
    subtypes: [tank destroyer]
    cost: 22
    speed: 3
    defence: 5/3
    at-soldiers: 5/5/4
    at-vehicles: 15/13/11
    abilities: [No Turret, Superior Frontal Armor 2, Hard to Spot]
  grenadier:
    name: SS Panzergrenadier
    short: Gren
    nation: Germany
    year: 1940
    type: soldier
    cost: 7
    speed: 1
    defence: 5/5
    at-soldiers: 10/8/-
    at-vehicles: 2/-/-
    abilities: [Close Assault 7, Ruthless]
  mg42:
    name: MG 42 Team
    printed: MG 42 Machine Gun Team
    short: MG
    nation: Germany
    year: 1942
    type: soldier
    cost: 10
    speed: 1
    defence: 4/4
    at-soldiers: 10/8/7
    at-vehicles: 3/3/2
    abilities: [Double Shot, Suppressive Fire]
  flak:  # Its card is matched by cost.
    name: Flak 88/36
    printed: 88 w/Gun Shield
    short: Flak 88
    nation: Germany
    year: 1939
    type: artillery
    cost: 20
    speed: 0
    defence: 3/3
    at-soldiers: 7/7/6
    at-vehicles: 18/15/13
    abilities: [Large, Antiair, Gun Shield, Large Silhouette, Extended Range 20]
  nebelwerfer:
    name: Nebelwerfer 41
    short: Nebel
    nation: Germany
    year: 1941
    type: artillery
    cost: 11
    speed: 0
    defence: 3/3
    at-soldiers: 7/13/10
    at-vehicles: 7/7/7
    abilities: [Enhanced Range 16, Inaccurate 1, Relocate 2, Bombardment, Blast, Rocket Salvo]
  spotter:
    name: Disciplined Spotter
    short: Spotter
    nation: Germany
    year: 1939
    type: spotter
    cost: 6
    speed: 1
    defence: 3/3
    at-soldiers: 7/5/-
    at-vehicles: 2/-/-
    abilities: [Spotter, Chatting on the Radio, Concealed]
  halftrack:
    name: Sd Kfz 251
    short: 251
    nation: Germany
    year: 1939
    type: half-track
    cost: 7
    speed: 4
    defence: 2/2
    at-soldiers: 8/7/6
    at-vehicles: 2/2/2
    abilities: [Gun Transport, High Gear 2, Fighting Platform]
  mortar:
    name: 81mm Mortar
    printed: sGrW 34 81mm Mortar
    short: Mortar
    nation: Germany
    year: 1939
    type: artillery
    cost: 11
    speed: 0
    defence: 3/3
    at-soldiers: 3/8/8
    at-vehicles: -/6/5
    abilities: [Indirect Fire, Enhanced Range 16, Inaccurate 1, Shrapnel 2, Relocate 2]
  panther:
    name: Panther Ausf. D
    short: Panther
    nation: Germany
    year: 1943
    type: tracked
    subtypes: [tank]
    cost: 35
    speed: 4
    defence: 6/4
    at-soldiers: 7/7/6
    at-vehicles: 15/13/11
    abilities: [Extended Range 12, Superior Armor 2]
  lieutenant:
    name: Inspiring Lieutenant
    short: Lt
    nation: UK
    year: 1940
    type: commander
    cost: 10
    speed: 1
    defence: 4/4
    at-soldiers: 8/6/-
    at-vehicles: 2/-/-
    abilities: [Close Assault 7, Initiative 2, Tally-Ho!]
  vickers:
    name: Vickers Team
    printed: Vickers Machine Gun Team
    short: Vickers
    nation: UK
    year: 1940
    type: soldier
    cost: 8
    speed: 1
    defence: 4/4
    at-soldiers: 9/8/6
    at-vehicles: 3/3/2
    abilities: [Double Shot]
  sandbagged-mg:
    name: Sandbagged Machine Gun Team
    short: MG
    nation: Germany
    year: 1939
    type: soldier
    cost: 12
    speed: 1
    defence: 4/4
    at-soldiers: 10/8/7
    at-vehicles: 3/3/2
    abilities: [Entrenched, Double Shot, Suppressive Fire]
