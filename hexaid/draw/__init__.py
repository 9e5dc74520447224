"""Painting a view and plain overlays with QPainter. The window and the pictures share it."""
