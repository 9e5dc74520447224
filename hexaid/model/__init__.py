"""The nouns of a game: cards, units, the clock, rulings and the log."""
