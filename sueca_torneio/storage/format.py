"""What marks a file as a tournament, and as one that this release can open."""

APPLICATION_ID = 0x53554543  # "SUEC"
FORMAT_VERSION = 1
KIND_OF_EVENT = "pairs"
