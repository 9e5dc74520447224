"""Dice and exact odds. They know no game.

A procedure is written once, against `Dice`. The generator, the player's real dice and the
enumerator of odds each drive that same code.
"""
