"""The pairing of one round of a `rounds` stage, Swiss or by lot."""
