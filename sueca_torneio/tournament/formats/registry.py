"""Every format, by its `kind`, in the order in which they are offered."""

from sueca_torneio.tournament.formats.double_knockout import DoubleKnockout
from sueca_torneio.tournament.formats.format import Format
from sueca_torneio.tournament.formats.groups import Groups
from sueca_torneio.tournament.formats.knockout import Knockout
from sueca_torneio.tournament.formats.lives import Lives
from sueca_torneio.tournament.formats.rounds import Rounds

FORMATS: dict[str, type[Format]] = {
    each.kind: each for each in (Knockout, Groups, Rounds, DoubleKnockout, Lives)
}
