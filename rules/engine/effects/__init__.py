"""What each step does, one module for each family. `rules.engine` imports them all, which registers them."""
