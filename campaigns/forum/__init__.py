"""Markup out to a forum, and its dice back in."""
