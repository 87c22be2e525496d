"""The setup.exe and the portable zip, built on Linux and tried under wine."""
