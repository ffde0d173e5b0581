"""Telling people, away from the page, that it is their turn. docs/notices.md has the design."""
