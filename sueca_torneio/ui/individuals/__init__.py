"""An event for individuals in the window."""
