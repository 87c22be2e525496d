"""The text to post after a round, or at the end."""

from sueca_torneio.cli import console
from sueca_torneio.cli.declaring import Commands, Options
from sueca_torneio.desk.kinds import open_pairs
from sueca_torneio.language import Refusal, _
from sueca_torneio.views.sharing.texts import Medium, post_text


def declare(commands: Commands) -> None:
    """Adds the command `notice`."""
    summary = _("Print the text to post: results, standings and next matches")
    command = commands.add("notice", _notice, summary)
    for flag in ("--round", "--stage"):
        command.add_argument(flag, type=int, metavar="N")
    media = [medium.value for medium in Medium]
    command.add_argument("--for", dest="medium", choices=media, default=Medium.PLAIN)


def _notice(options: Options) -> None:
    from sueca_torneio.views.sharing.occasions import latest_occasion, round_occasion
    from sueca_torneio.views.sharing.pairs import pairs_post

    with open_pairs(options.file, None) as desk:
        snapshot = desk.snapshot
    if options.round is not None:
        occasion = round_occasion(snapshot, options.round, options.stage)
    elif options.stage is not None:
        raise Refusal(_("Give --round as well as --stage."))
    else:
        occasion = latest_occasion(snapshot)
    console.say(post_text(pairs_post(snapshot, occasion), Medium(options.medium)))
