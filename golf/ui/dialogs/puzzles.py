"""The day's puzzles."""

from golf.ui.app import Dialog


class Puzzles(Dialog):
    name = "puzzles"
