"""The computer's judgement, as numbers. They are no rules: they were settled by playtests."""

HARM = {"unharmed": 0.0, "disrupted": 0.22, "damaged": 0.55, "destroyed": 1.0}
"""The share of a unit's worth that each fate takes."""
FIGHT = 0.6
"""What a unit's fire is worth over a whole game, as a share of its cost."""
HOLDING = 0.6
"""The share of an objective's points that goes with the unit that is holding it."""

DELAY = 0.09
"""The share of a prize that is given up for each phase by which it is further away."""
GAUNTLET = 0.5
"""The share of defensive fire's chance to halt a unit that is counted against a route."""
IN_THE_WAY = 0.015
"""The share of its followers' prizes that a vehicle costs by stopping on a crossing."""
QUEUE = 0.07
"""The share of a prize given up for each vehicle that stands on the way to it."""
LANE = 0.03
"""The share of a prize given up for each hex of its way that a vehicle ahead will also take."""
SIDEWAYS = 0.04
"""The share of a prize given up for a move that brings the far bank no nearer."""
SPREAD = 0.04
"""The share of a prize given up for each vehicle that sets up next to another."""
UNDER_GUNS = 0.7
"""What each enemy within two hexes of a ford leaves of the worth of surveying it."""
POSSESSION = 0.75
"""What an errand's hex is worth from a step away, delay aside: the enemy may get there first."""
BLOCKED = 0.15
"""The share of the enemy vehicles' prizes that a vehicle in a bridge's mouth denies them."""
SECONDS = 0.4
"""What an objective is worth to the second unit sent there, against the first."""

IN_HAND = 1.5
"""How much a shot that can be fired now counts, against the hope of a better hex."""
CAUTION = 0.5
"""How much of the fire that a unit would draw this turn is counted against a hex."""
CAUTION_ON_THE_WAY = 0.4
"""The same before it has crossed: to hang back only puts the danger off."""
OUTLOOK = 0.5
"""The weight of the next turns' fire, against this turn's."""
AMBUSH = 0.9
"""What a defensive shot that halts an enemy at the stream takes of its prize."""
OVERRUN = 1.0
"""The share of a gun's or a spotter's worth that it costs to stand where the enemy will be."""
SPOTTING = 0.5
"""The share of a gun's fire that is put down to its spotter's view."""
IN_VIEW = 0.3
"""The share of a side's force that an enemy is expected to have in view in the turns to come."""
CROWD = 0.7
"""How strongly other targets draw an enemy's fire away."""
COVER = 0.04
"""The share of a unit's worth that cover is worth even with no enemy in sight."""
OVERSTACKING = 0.6
"""The share of a unit's worth that ending a phase overstacked is taken to cost."""
INERTIA = 0.15
"""The victory points that a move must gain; a tenth of that, on the way to the far bank."""
WHIM = 0.8
"""The victory points by which chance sways each choice of the set-up."""
SURVIVAL = 0.4
"""The share of its cost that a unit's survival is worth, where an objective decides the game."""
PRESENCE, PRESENCE_BY_COST = 2.0, 0.25
"""What it is worth there to have a unit at the objective: some points, and a share of its cost."""
URGENCY = (5.0, 3.0, 2.0, 1.5)
"""What that is multiplied by once the objective counts, a turn before, and so on."""
WINNING = 120.0
"""What the units that would win the game by leaving the table are worth, between them."""
HIDING = 0.35
"""The share of a unit's worth that it gives up by coming out of hiding to move."""
SMOKE = 2.0
"""The victory points of enemy fire that a smoke round must put a stop to."""
MINES = 0.2
"""The share of a unit's worth that stopping in a minefield is taken to cost."""
JAM = 0.35
"""The share of a unit's worth that a lasting disruption takes."""
FLAK = 0.35
"""The share of the fire that could reach an aircraft that is expected to be spent on it."""
