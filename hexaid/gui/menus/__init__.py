"""The menu bar with its keys, and the right-click menus."""
