"""Practising alone: the lesson, the drills and the sandbox. It takes scenarios and returns data."""
