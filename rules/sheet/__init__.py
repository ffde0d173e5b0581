"""What a sheet can hold, and what follows from its values."""
