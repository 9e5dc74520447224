"""The widgets that show a tool's blocks."""
