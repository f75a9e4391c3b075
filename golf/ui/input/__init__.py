"""Taps, drags and keys, and the commands that they mean."""
