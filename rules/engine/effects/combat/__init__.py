"""Attacks, from aiming to the harm that they deal."""
