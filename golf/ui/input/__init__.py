"""From what the browser reports to the command that the player meant."""
