# A town where two roads cross. It is a stand-in for the standard game's layouts, and is our own.
format: 1
letter: A
labels: four-digit
edges: whole
stand-in: yes
rows:
  - . . . . . . . . . . . . .
  -  . . . . . b b . . . . b
  - . f f . . . . . . . b . .
  -  . f f . . . . . . . . .
  - . . . . . . . . f f f . .
  -  . . . h . . . . . f . .
  - f . . . h . . . . . . . .
  -  . f . . . t . . . . h .
  - . h . . . t t t . . . h .
  -  . h . . . . t . . . f .
  - . . . . . . . . h . . . f
  -  . . f . . . . . h . . .
  - . . f f f . . . . . . . .
  -  . . . . . . . . . f f .
  - . . b . . . . . . . f f .
  -  b . . . . b b . . . . .
  - . . . . . . . . . . . . .
roads:
  - [0701, 0602, 0703, 0604, 0705, 0706, 0707, 0708, 0709]
  - [0110, 0209, 0309, 0409, 0509, 0609, 0709]
  - [0717, 0716, 0715, 0714, 0713, 0612, 0711, 0610, 0709]
  - [1208, 1209, 1109, 1009, 0909, 0809, 0709]
