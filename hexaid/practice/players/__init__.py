"""Players that are not people, and a game between them."""
