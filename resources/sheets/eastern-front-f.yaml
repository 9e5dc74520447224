# Sheet F (16/F) of the Eastern Front maps, with its A labels upright.
# The grid and labels are deduced from the scenario's text. The terrain is a stand-in.
format: 1
letter: F
stand-in: yes
rows:
  - . . . . . . . . . . .
  -  . . . . . . . . . .
  - . . . . . . . . . . .
  -  . . . . . . . . . .
  - . . . . . h h . . . .
  -  . . . . h . . . . .
  - . . f . . . . . . . .
  -  . . f . . . . f f .
  - . . . . . . . . . . .
roads:
  - [0508, 0607, 0606, 0705, 0704]
