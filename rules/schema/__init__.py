"""The shape of a rulebook file. The attribute docstrings here are the authors' reference."""
