"""From state to scene."""
