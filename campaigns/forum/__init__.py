"""Playing by post: the log and the sheets in a forum's markup, and dice pasted from a forum."""
