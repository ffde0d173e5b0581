from django import template
from django.template.loader import render_to_string

from campaigns.live.regions import recall

register = template.Library()


@register.simple_tag
def fragment(name: str, **values: object) -> str:
    """Like `include … only`, but drawn once for equal values, which their `repr` must show in full."""
    return recall((name, repr(values)), lambda: render_to_string(name, values))
