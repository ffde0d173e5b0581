"""`{{ text|prose }}` draws a sheet's long text, such as a background or a note."""

from django import template

from campaigns.events.prose import prose_html

register = template.Library()
register.filter("prose", prose_html)
