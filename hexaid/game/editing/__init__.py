"""Edits to a scenario, as pure functions; and what must follow from one."""
