"""The main window, and all that surrounds the screens of an event of any kind."""
