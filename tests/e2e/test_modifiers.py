"""Modifiers at the table: the GM puts one on a sheet, a player ticks it, and a comrade changes the roll afterwards."""
