"""What the author of a rulebook needs: its outline, edits that keep comments, and faults in plain words."""
