"""The rules, as pure functions whose answers carry their reasons."""
