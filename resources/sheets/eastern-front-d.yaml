# Sheet D (14/D) of the Eastern Front maps, with its A labels upright.
# The grid and labels are deduced from the scenario's text. The terrain is a stand-in.
format: 1
letter: D
stand-in: yes
rows:
  - . . . . . . . . . . .
  -  . . . . . . . . . .
  - . . . . . . . . . . .
  -  . . . . . . . . . .
  - . b b b . . . . . . .
  -  . b b b . . . . . .
  - . . b b . . . . . . .
  -  . . . . . . . . f f
  - . . . . . . . . . . .
roads:
  - [0504, 0605, 0506, 0507, 0508]
