"""A link as the squares of a QR code, for the screen and for paper."""

import segno


def qr_squares(link: str) -> list[list[bool]]:
    """Returns the code row by row, True where it is dark, with the border that a camera needs."""
    return [[bool(dark) for dark in row] for row in segno.make_qr(link, error="m").matrix_iter()]
