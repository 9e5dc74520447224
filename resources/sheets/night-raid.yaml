# A depot behind a village, with woods and a ridge on the way to it. It is our own.
format: 1
letter: A
labels: four-digit
edges: whole
rows:
  - . . . . f f . . . . . . f f . . .
  -  . . . f f . . . h h . . . f . . .
  - . . . . . . . . . h . . . . . . .
  -  . b . . . . f . . . . f . . . h .
  - . b b . . f f . . . . f f . . h .
  -  . . . . . . . . t . . . . . . . .
  - . . . . . . . t t t . . t t . . .
  -  . . . h . . . . t . . . t . . . .
  - . . . h h . . . . . . . . . . f .
  -  . . . . . . m m . . f . . . f f .
  - . f . . . . m p m . f f . . . . .
  -  f f . . . . m m . . . . . b b . .
  - . . . . . . . . . . . . b b . . .
roads:
  - [0107, 0207, 0307, 0407, 0507, 0607, 0707, 0807, 0907, 1007, 1107, 1207, 1307, 1407, 1507, 1607, 1707]
  - [0907, 0908, 1009, 1010, 1011, 1012, 1013]
