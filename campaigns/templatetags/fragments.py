from django import template
from django.template.loader import render_to_string

from campaigns.rendering.regions import cached_render

register = template.Library()


@register.simple_tag
def fragment(name: str, **values: object) -> str:
    """Like `include … only`, but drawn once for equal values, which their `repr` must show in full."""
    return cached_render((name, repr(values)), lambda: render_to_string(name, values))
