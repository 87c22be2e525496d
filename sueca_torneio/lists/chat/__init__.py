"""Finding the pairs in free text, such as a chat message."""
