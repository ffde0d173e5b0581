from typing import Any

from django.apps import AppConfig
from django.core import checks

from rules.loading import BadBook, load, shipped


class RulesConfig(AppConfig):
    name = "rules"

    def ready(self) -> None:
        checks.register(shipped_rulebooks_load)


def shipped_rulebooks_load(**_kwargs: Any) -> list[checks.CheckMessage]:
    errors: list[checks.CheckMessage] = []
    for name, source in shipped().items():
        try:
            load(source)
        except BadBook as error:
            hint = f"Run `muster checkbook` on rules/books/{name}.toml, or reinstall Muster."
            errors.append(checks.Error(f"The rulebook {name} has faults: {error.faults}", hint=hint, id="rules.E001"))
    return errors
