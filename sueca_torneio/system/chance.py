"""Where chance comes from. The rules only ever see a seed, which is stored."""

import secrets


def fresh_seed() -> int:
    """Draws a seed of six digits, which is short enough to be read out to the hall."""
    return 100_000 + secrets.randbelow(900_000)
