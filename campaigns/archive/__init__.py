"""Exporting and importing a campaign or one character, in the formats that docs/record.md describes."""
