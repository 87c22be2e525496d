"""Publishing a post of any kind of event: its dialog and its pictures."""
