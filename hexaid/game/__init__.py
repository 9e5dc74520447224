"""The scenario, the state of play, the commands that change it, and each side's view of it."""
