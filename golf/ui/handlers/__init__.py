"""What takes a command when the top layer does not, and what follows each one."""
