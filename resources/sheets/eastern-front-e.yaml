# Sheet E (15/E) of the Eastern Front maps, with its A labels upright.
# The grid and labels are deduced from the scenario's text. The terrain is a stand-in.
format: 1
letter: E
stand-in: yes
rows:
  - . . . . . . . . . . .
  -  . f f . . . . p . .
  - . . . . . . . . . . .
  -  . h . . . . . . . .
  - . h h . . . . . . . .
  -  . . . f . . . . . .
  - . . . . . . . . f . .
  -  . f . . . t . f . .
  - . . . . . . . . . . .
roads:
  - [0500, 0601, 0502, 0603, 0604, 0605, 0606, 0607, 0508]
streams:
  - 0002/0103
  - 0102/0103
  - 0102/0203
  - 0202/0203
  - 0202/0303
  - 0302/0303
  - 0403/0303
  - 0403/0304
  - 0403/0404
  - 0503/0404
  - 0503/0504
  - 0603/0504
  - 0603/0604
  - 0703/0604
  - 0704/0604
  - 0704/0705
  - 0704/0805
  - 0804/0805
  - 0804/0905
  - 0904/0905
  - 0904/1005
  - 1004/1005
bridges:
  - 0603/0604
places:
  - {name: Montboint, hex: 0607}
