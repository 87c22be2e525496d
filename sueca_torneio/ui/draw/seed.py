"""The field for the seed of a draw."""

from sueca_torneio.language import Refusal, _
from sueca_torneio.system.chance import fresh_seed
from sueca_torneio.ui.kit.fields import text_field
from sueca_torneio.ui.kit.form import Form


class SeedForm(Form):
    """A seed that may be typed, to repeat a draw."""

    def __init__(self, hint: str) -> None:
        super().__init__()
        self.field = self.add(_("Seed"), text_field(longest=18), hint=hint)

    def value(self) -> int:
        """Returns the seed that is typed, or else a fresh one. Refuses what is not a number."""
        typed = self.field.text().strip()
        with self.errors_under(self.field):
            if typed and not typed.isdecimal():
                raise Refusal(_("“{text}” is not a number; use digits.").format(text=typed))
        return int(typed) if typed else fresh_seed()
