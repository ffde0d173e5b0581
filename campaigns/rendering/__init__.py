"""What a reader is shown: view-models, the regions that they make up, and their cache."""
