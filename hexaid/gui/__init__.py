"""The window: gestures into questions and commands. No rule lives here."""
