"""The page as plain Python. It never imports `js` or `pyscript`, and is private to the game."""
