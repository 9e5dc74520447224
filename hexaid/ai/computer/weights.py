"""The judgement that all the computer's levels share. It is no rule, and was set by playtests."""

HARM = {"unharmed": 0.0, "disrupted": 0.22, "damaged": 0.55, "destroyed": 1.0}
"""The share of a unit's worth that each fate takes."""
DELAY = 0.09
"""As a doctrine's `delay`, for the ways that are worked out once and for all."""
SPOTTING = 0.3
"""The share of a gun's fire that is put down to its spotter's view."""
COMING_BACK = {False: 0.75, True: 0.5}
"""The most that a held objective is worth from a step away, by whether it is the last turn."""
SPREAD = 0.04
"""The share of a prize given up for each vehicle that sets up next to another."""
UNDER_GUNS = 0.7
"""What each enemy within two hexes of a ford leaves of the worth of surveying it."""
BLOCKED = 0.15
"""The share of the enemy vehicles' prizes that a closed bridge denies them."""
OVERSTACKING = 0.6
"""The share of a unit's worth that ending a phase overstacked is taken to cost."""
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
