# Firing in Axis & Allies Miniatures. These numbers are second-hand: your rulebook wins.
format: 1
kind: combat
soldier-cover: 4
vehicle-cover: 5
impaired-penalty: 1
improved-medium-range: 6
spotter-range: 8
flame-sixes: 3
salvo-at-soldiers: 10
salvo-at-vehicles: 5
demolition-roll: 4
