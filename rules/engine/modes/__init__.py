"""Where a run gets its answers and dice.

`live` plays for real, `preview` stops before the dice, and `replay` reads an earlier roll again on top of either. Each
is a `rules.engine.run.Mode`. Only `rules.engine.commands` chooses among them; no effect can tell which one it runs in.
"""
