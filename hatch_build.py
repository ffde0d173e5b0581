"""Compiles the translations without gettext, and carries the top-level asset folders into the wheel."""

from pathlib import Path
from typing import Any

import polib
from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class AssetsHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        for catalogue in Path(self.root).glob("locale/*/LC_MESSAGES/*.po"):
            polib.pofile(str(catalogue)).save_as_mofile(str(catalogue.with_suffix(".mo")))
        # An editable install reads the checkout, so copies would only go stale.
        if version != "editable":
            build_data["force_include"] |= {name: f"muster/{name}" for name in ("templates", "static", "locale")}
