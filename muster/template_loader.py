"""Loads the project's templates without their indentation, which would only lengthen every page and pushed frame."""

import re

from django.template import Origin
from django.template.loaders import filesystem

INDENTATION = re.compile(r"^ +", re.MULTILINE)


class UnindentingLoader(filesystem.Loader):
    """Line breaks stay, so a page looks the same and errors name the right line. Users' text is not touched."""

    def get_contents(self, origin: Origin) -> str:
        return INDENTATION.sub("", super().get_contents(origin))
