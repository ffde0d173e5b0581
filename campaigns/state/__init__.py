"""A campaign at one moment, unfiltered, and telling other workers that it has moved on."""
