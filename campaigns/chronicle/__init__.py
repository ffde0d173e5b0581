"""The log laid out for reading: chapters, search, the fallen, dice statistics and sheets as they stood."""
