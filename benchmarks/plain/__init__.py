"""The plainest Django + Channels move: a logged-in POST, one locked update, one insert, one partial to the group."""
