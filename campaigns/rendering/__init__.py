"""What a reader is shown. Everything here is built from the filter's output, and never from unfiltered state."""
