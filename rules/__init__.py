"""What a move does. Nothing here imports Django, but for the start-up check in `apps`."""
