"""Rulebooks that people keep: stored versions, a personal shelf, and the forms that edit them."""
