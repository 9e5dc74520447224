"""Whether a scenario, or a state that was read from a file, makes sense as a whole."""
