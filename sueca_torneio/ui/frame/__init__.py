"""The main window: the welcome, the menus, and the frame around the screens."""
