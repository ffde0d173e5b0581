"""The log: reading it, describing an event in words, and reverting one."""
