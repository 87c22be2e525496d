"""The hall: judges' phones, the public page and the projector."""
