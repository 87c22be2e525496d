"""The two kinds of error that a person is told about. Anything else is a bug."""


class Problem(Exception):
    """Its text is a finished sentence, in the person's language, with the cause and the way out."""


class Refusal(Problem):
    """What was asked is not allowed, and nothing has changed."""


class SystemFailure(Problem):
    """The surroundings failed: a full disk, a missing folder, a file held by another program."""


class FileInUse(SystemFailure):
    """Somebody else is the file's writer. It can still be read."""


class NotSaved(SystemFailure):
    """A write failed and nothing changed. The way out is to save elsewhere."""
