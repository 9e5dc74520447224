# How the computer's levels weigh things. hexaid/ai/computer/levels.py says what each number means.

computer: &computer
  plans-jointly: no
  breadth: 2
  oversights: 0
  whim: 0.8
  fight: 0.6
  their-fight: 0.6
  holding: 0.6
  unripe: 0
  possession: 0.75
  seconds: 0.4
  delay: 0.09
  gauntlet: 0.5
  queue: 0.07
  lane: 0.03
  sideways: 0.04
  in-the-way: 0.015
  in-hand: 1.5
  next-shot: 1
  fleeting: 1
  overkill: 0
  focus: 0
  patience: 0
  caution: 0.7
  caution-on-the-way: 0.4
  replies: 0
  later: 0.3
  pinned: 0.6
  crowd: 1
  cover: 0.04
  inertia: 0.15
  outlook-gain: 0.5
  outlook-loss: 0.35
  deep: 0
  decoys: 0.01
  ambush: 0.45
  overrun: 0.5
  first-loss: 1
  first-ambush: 1
  spotting: 0.25

novice:
  <<: *computer
  oversights: 0.3
  whim: 4
  caution: 0.1
  caution-on-the-way: 0.05
  later: 0
  gauntlet: 0
  queue: 0
  lane: 0
  outlook-gain: 0.3
  outlook-loss: 0.02
  ambush: 0
  overrun: 0

# The weights below are fitted by self-play: python -m tests.benchmarks.fitting
expert:
  <<: *computer
  plans-jointly: yes
  breadth: 4
  whim: 0.3
  fleeting: 0.7
  overkill: 0.7
  focus: 0.3
  patience: 0.5
  replies: 0.4
  deep: 0.4
  unripe: 0.5
