"""PDF documents and the workbook."""

from sueca_torneio.cli.declaring import Commands


def declare(commands: Commands) -> None:
    pass
