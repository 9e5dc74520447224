# A shelled town. It is a stand-in for the standard game's layouts, and is our own.
format: 1
letter: A
labels: four-digit
edges: whole
stand-in: yes
rows:
  - . . . . . . . . . . . . .
  -  f f . . . . . . . . . .
  - . . . . . . . . h . f f .
  -  . . . . . s . . . . . f
  - . . t . . . . . s . . . .
  -  . . . s s . . r . . . .
  - . . . . r t . t . s s . .
  -  . s . . . r . . r . . .
  - . . s t . . r . . t s . .
  -  . . . r . . r . . . s .
  - . . s s . t . t r . . . .
  -  . . . . r . . s s . . .
  - . . . . s . . . . . t . .
  -  f . . . . . s . . . . .
  - . f f . h . . . . . . . .
  -  . . . . . . . . . . f f
  - . . . . . . . . . . . . .
roads:
  - [0701, 0602, 0703, 0604, 0705, 0606, 0707, 0708, 0709]
  - [0109, 0209, 0208, 0308, 0408, 0508, 0609, 0709]
  - [0717, 0716, 0715, 0714, 0713, 0712, 0711, 0610, 0709]
  - [1309, 1209, 1110, 1010, 0910, 0810, 0809, 0709]
