"""The Help menu: the manual, offline, and the way to start hexaid again."""
