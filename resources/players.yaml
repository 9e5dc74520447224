# How the computer's levels weigh things. hexaid/ai/computer/levels.py says what each number means.
#
# A row of the doctrine has one number, or one for attack and one for defence. A row of the habits
# has one number, or one each for a tank, a light vehicle, rifles, a machine gun, a specialist and
# a gun; or those six in attack and then in defence.

computer:
  plans-jointly: no
  weighs-replies: no
  breadth: 2
  good-shot: 0.1
  oversights: 0
  doctrine: &doctrine
    whim: 0.8
    loyalty: 0.3
    holding: 0.6
    seconds: 0.4
    delay: 0.09
    gauntlet: 0.5
    queue: 0.07
    lane: 0.04
    resolve: 0.15
    overkill: 0
    focus: 0
    crowd: 1
    clearing: 1
    deep: 0
    decoys: 0.01
  habits: &habits
    fight: [0.6, 0.6, 0.6, 0.6, 1.5, 0.6]
    their-fight: 0.6
    their-disruption: 0.22
    their-damage: 0.55
    holder: [0.6, 0.6, 1, 1, 0.2, 0.2]
    zeal: 1
    unripe: 0
    possession: 0.75
    sideways: 0.04
    in-the-way: 0.015
    in-hand: 1.5
    next-shot: 1
    fleeting: 1
    patience: 0
    caution: [0.7, 0.7, 0.7, 0.7, 1.2, 0.7]
    caution-on-the-way: [0.4, 0.4, 0.4, 0.4, 1, 0.4]
    late-caution: 1
    replies: 0
    later: 0.3
    pinned: 0.6
    cover: 0.04
    inertia: 0.15
    outlook-gain: 0.5
    outlook-loss: 0.35
    outlook-on-the-way: 0
    outlook-in-assault: 0.5
    first-loss: 1
    ambush: 0.45
    overrun: [0, 0, 0, 0, 0.17, 0.5]
    open-ground: [0, 0, 0, 0, 0, 0, 0.35, 0.35, 0.1, 0.2, 0.2, 0.2]

novice:
  plans-jointly: no
  weighs-replies: no
  breadth: 2
  good-shot: 0.1
  oversights: 0.3
  doctrine: {<<: *doctrine, whim: 4, gauntlet: 0, queue: 0, lane: 0}
  habits:
    <<: *habits
    caution: 0.1
    caution-on-the-way: 0.05
    later: 0
    outlook-gain: 0.3
    outlook-loss: 0.02
    ambush: 0
    overrun: 0
    open-ground: 0

# The weights below were tuned by self-play. To refit them: python -m tests.benchmarks.fitting
expert:
  plans-jointly: yes
  weighs-replies: yes
  breadth: 3
  good-shot: 2
  oversights: 0
  doctrine:
    whim: [0.3, 0.5]
    loyalty: [0.3, 0.3]
    holding: [0.45, 0.85]
    seconds: [0.15, 0.22]
    delay: [0.06, 0.06]
    gauntlet: [0.27, 0.45]
    queue: [0.06, 0.04]
    lane: [0.045, 0.036]
    resolve: [0.12, 0.15]
    overkill: [0.83, 0.83]
    focus: [0.35, 0.55]
    crowd: [2.2, 1.4]
    clearing: [1, 0.6]
    deep: [0.6, 0.35]
    decoys: [0.008, 0.012]
  habits:
    fight: [0.45, 0.45, 0.6, 0.6, 2.2, 0.5, 0.9, 0.45, 0.6, 0.6, 1.5, 0.5]
    their-fight: [1.3, 0.68, 0.85, 0.85, 1.3, 0.85, 1.4, 0.83, 1, 1.4, 0.8, 1.4]
    their-disruption: [0.27, 0.27, 0.27, 0.27, 0.27, 0.27, 0.17, 0.22, 0.22, 0.22, 0.22, 0.22]
    their-damage: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.6]
    holder: [0.6, 0.6, 1, 1, 0.2, 0.2, 0.6, 0.6, 1, 1, 0.2, 0.2]
    zeal: [0.96, 0.96, 1.2, 1.2, 1.2, 1.2, 1.6, 1.6, 2.1, 2.1, 1.6, 1.6]
    unripe: [1.3, 1.3, 1.3, 1.3, 1.3, 1.3, 4, 4, 0.25, 0.25, 1, 1]
    possession: [0.82, 0.82, 0.82, 0.82, 0.82, 0.82, 0.95, 0.95, 0.95, 0.95, 0.95, 0.95]
    sideways: [0.067, 0.067, 0.067, 0.067, 0.067, 0.067, 0.035, 0.035, 0.035, 0.035, 0.035, 0.035]
    in-the-way: [0.026, 0.026, 0.026, 0.026, 0.026, 0.026, 0.013, 0.013, 0.013, 0.013, 0.013, 0.013]
    in-hand: [1.3, 0.9, 0.9, 1.5, 1.5, 1.5, 1.3, 1.3, 1.3, 1.3, 1.3, 1.3]
    next-shot: [0.83, 0.66, 0.66, 1.1, 1.1, 1.1, 0.51, 0.51, 0.51, 0.51, 0.51, 0.51]
    fleeting: [0.9, 0.9, 0.9, 0.9, 0.9, 0.9, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5]
    patience: [0.3, 0.3, 0.3, 0.3, 0.3, 0.3, 0.3, 0.3, 0.3, 0.3, 0.3, 0.3]
    caution: [0.61, 0.38, 0.58, 0.72, 0.96, 0.58, 0.72, 0.58, 0.72, 0.58, 0.96, 0.58]
    caution-on-the-way: [0.95, 0.51, 0.65, 0.6, 1.4, 0.78, 0.73, 0.73, 0.6, 0.6, 1, 0.73]
    late-caution: [0.85, 0.85, 0.85, 0.85, 0.85, 0.85, 1.2, 1.2, 1.2, 1.2, 1.2, 1.2]
    replies: [0.28, 0.28, 0.28, 0.28, 0.28, 0.28, 0.4, 0.4, 0.4, 0.4, 0.4, 0.4]
    later: [0.08, 0.08, 0.08, 0.08, 0.08, 0.08, 0.2, 0.2, 0.2, 0.2, 0.2, 0.2]
    pinned: [0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.7, 0.7, 0.7, 0.7, 0.7, 0.7]
    cover: [0.033, 0.033, 0.033, 0.033, 0.033, 0.033, 0.055, 0.055, 0.055, 0.055, 0.055, 0.055]
    inertia: [0.12, 0.12, 0.12, 0.12, 0.12, 0.12, 0.35, 0.6, 0.6, 0.6, 0.6, 0.6]
    outlook-gain: [0.42, 0.42, 0.42, 0.42, 0.42, 0.42, 0.6, 0.6, 0.6, 0.6, 0.78, 0.78]
    outlook-loss: [0.29, 0.21, 0.21, 0.21, 0.21, 0.21, 0.15, 0.3, 0.3, 0.2, 0.2, 0.2]
    outlook-on-the-way: [0.25, 0.25, 0.25, 0.25, 0.25, 0.25, 0.2, 0.2, 0.2, 0.2, 0.2, 0.2]
    outlook-in-assault: [0.4, 0.4, 0.4, 0.4, 0.4, 0.4, 0.35, 0.35, 0.35, 0.35, 0.35, 0.35]
    first-loss: [0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 0.75, 0.75, 0.75, 0.75, 0.75, 0.75]
    ambush: [0.3, 0.3, 0.3, 0.3, 0.3, 0.3, 0.42, 0.42, 0.42, 0.42, 0.42, 0.42]
    overrun: [0.03, 0.06, 0.04, 0.12, 0.17, 0.5, 0.015, 0.06, 0.04, 0.06, 0.17, 0.33]
    open-ground: [0.02, 0.02, 0.02, 0.02, 0.02, 0.02, 0.2, 0.3, 0.1, 0.1, 0.1, 0.6]
