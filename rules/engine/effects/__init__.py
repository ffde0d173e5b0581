"""What each step does, with one module for each family of effects."""

from importlib import import_module
from pkgutil import walk_packages


def register_handlers() -> None:
    """Import every module of this package, which runs its `@does` decorators."""
    for module in walk_packages(__path__, prefix=f"{__name__}."):
        import_module(module.name)
