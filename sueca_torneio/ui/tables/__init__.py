"""The desk during play: typing results, and who is at which table."""
