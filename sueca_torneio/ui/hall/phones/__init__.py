"""The phones' server as the window runs it: the switch, the judges and the public page."""
