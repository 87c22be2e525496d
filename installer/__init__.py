"""Gets the program onto a computer. Nothing here is part of the installed package."""
