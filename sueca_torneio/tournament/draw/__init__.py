"""Making a draw: the draft, the seeding of brackets and groups, and the pairing of rounds."""
