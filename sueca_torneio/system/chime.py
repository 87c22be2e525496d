"""Two notes that ask a hall to look up. The system plays them; if it cannot, there is silence."""

import math
import shutil
import struct
import subprocess
import sys
import threading
import wave
from contextlib import suppress
from pathlib import Path

from sueca_torneio.system.crash_log import home

_RATE = 22_050
_NOTES = ((0.0, 784), (0.35, 622))  # when each is struck, and its pitch in hertz
_SECONDS = 1.5
_PLAYERS = ("afplay", "pw-play", "paplay", "aplay")
_sounding = threading.Lock()


def chime() -> None:
    """Starts the chime, unless it is sounding already, and returns at once."""
    if _sounding.acquire(blocking=False):
        threading.Thread(target=_sound, name="chime", daemon=True).start()


def write_chime(path: Path) -> None:
    """Writes the chime as a WAV file."""
    levels = [round(14_000 * _level(frame / _RATE)) for frame in range(int(_RATE * _SECONDS))]
    with path.open("wb") as file, wave.open(file) as sound:
        sound.setparams((1, 2, _RATE, len(levels), "NONE", ""))
        sound.writeframes(struct.pack(f"<{len(levels)}h", *levels))


def _level(time: float) -> float:
    ages = ((time - struck, pitch) for struck, pitch in _NOTES if time >= struck)
    return sum(math.exp(-4 * age) * math.sin(math.tau * pitch * age) for age, pitch in ages)


def _sound() -> None:
    try:
        with suppress(OSError, RuntimeError, subprocess.SubprocessError):
            path = home() / "chime.wav"
            if not path.exists():
                home().mkdir(parents=True, exist_ok=True)
                write_chime(path)
            _play(path)
    finally:
        _sounding.release()


def _play(path: Path) -> None:
    if sys.platform == "win32":
        import winsound

        winsound.PlaySound(str(path), winsound.SND_FILENAME | winsound.SND_NODEFAULT)
    else:
        for player in filter(None, map(shutil.which, _PLAYERS)):
            played = subprocess.run([player, path], capture_output=True, timeout=5, check=False)
            if played.returncode == 0:
                return
