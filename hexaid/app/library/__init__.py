"""The card library, the army builder and the standard game, which stand in front of the map."""
