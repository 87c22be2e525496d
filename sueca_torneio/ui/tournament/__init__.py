"""What a tournament of pairs puts in the window's frame, and its dialogs that have no screen."""
