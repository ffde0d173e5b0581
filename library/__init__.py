"""Rulebooks that people keep: stored versions, each user's library, and the forms that edit them."""
