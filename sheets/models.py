from django.db import models

from rules import state


class Sheet(models.Model):
    """A stored sheet. Import it as `SheetRow`. `rules.sheet.kinds` says what `values` can hold for each `kind`."""

    kind = models.CharField(max_length=16)
    values = models.JSONField(default=dict)
    # Rises with every change, so that a rendered sheet can be kept until it does.
    revision = models.BigIntegerField(default=0)

    def __str__(self) -> str:
        return str(self.values.get(state.Sheet.name.path, self.kind))

    def as_state(self, key: str) -> state.Sheet:
        return state.Sheet(key, self.kind, self.values)
