"""A playtest report as charts, which the window and the picture share."""
