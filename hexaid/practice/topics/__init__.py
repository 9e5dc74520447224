"""The makers of drills. Each gives a case near a limit, or None if its draw came to nothing."""
