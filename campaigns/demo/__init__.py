"""Sample campaigns: a TOML script for each shipped rulebook that has one, played through the usual actions.

Their pictures were drawn for Muster, and are under its licence.
"""
