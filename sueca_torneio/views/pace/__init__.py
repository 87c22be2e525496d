"""Calls, the hall as it stands and the forecast, in words."""
