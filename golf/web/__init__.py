"""The ports on PyScript: events in, scene differences out. Private to the game."""
