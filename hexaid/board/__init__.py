"""Terrain, sheets and labels; folding, turning and joining sheets into one board."""
