"""The treasurer's dialogs, for an event of pairs or of individuals."""
