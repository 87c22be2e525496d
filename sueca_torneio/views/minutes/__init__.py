"""The sentences of the final report (ata), for a reader who was not in the hall."""
