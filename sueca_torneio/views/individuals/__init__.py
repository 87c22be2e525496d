"""An event for individuals in words and rows, for the window, the pages, papers and commands."""
