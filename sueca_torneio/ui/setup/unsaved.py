"""A dialog that is never closed over edits without asking. The screen shows only what is saved."""

from sueca_torneio.language import _
from sueca_torneio.ui.kit.boxes import choose
from sueca_torneio.ui.kit.dialog import Dialog


class EditingDialog(Dialog):
    """A dialog that asks whether to save before it is closed over edits."""

    def edited(self) -> bool:
        """Whether it holds anything that the tournament does not."""
        return False

    def reject(self) -> None:
        """Closes the dialog, first offering to save any edits."""
        keep: bool | None = False
        if self.edited():
            options = [(True, _("Save")), (False, _("Discard"))]
            text = _("What you changed here is not saved yet.")
            keep = choose(self, _("Save the changes?"), text, options)
        if keep:
            self.accept()
        elif keep is not None:
            super().reject()
