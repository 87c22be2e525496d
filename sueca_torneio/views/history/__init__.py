"""Changes in words: the history, confirmations and previews."""
