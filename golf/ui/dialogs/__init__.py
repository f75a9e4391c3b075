"""The dialogs. Each has an empty shell in static/parts/dialogs.html."""
