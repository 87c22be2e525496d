"""The stated limits. Input past them is refused before any work is done."""

MAX_PAIRS = 2_048
MAX_MATCHES = 50_000
MAX_NAME = 120
MAX_NOTE = 2_000
MAX_TABLE = 9_999
MAX_SEED = 2**63 - 1
MAX_CLAUSES = 20_000
MAX_PICTURE_BYTES = 4_000_000
MAX_SPONSORS = 12
MAX_FEE_CENTS = 1_000_000
