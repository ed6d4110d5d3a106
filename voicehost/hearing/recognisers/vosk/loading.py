"""Loading a Vosk model. Damage can crash Vosk outright, so it gets only a model shown to work."""

import subprocess
import zlib
from pathlib import Path
from tempfile import TemporaryDirectory

import vosk

from voicehost.children import command
from voicehost.errors import HostError
from voicehost.hearing.recognisers.vosk.recogniser import SpeechModel
from voicehost.hearing.recognisers.vosk.twin import NETWORK, write_twin
from voicehost.models import hashes
from voicehost.models.hashes import DamagedModelError

TRIAL_SECONDS = 120

_NEEDED = (NETWORK, "conf/mfcc.conf", "conf/model.conf", "graph/HCLr.fst", "graph/Gr.fst")
_READ = (*_NEEDED, "graph/disambig_tid.int", "graph/phones/word_boundary.int")
_STOCK_CRC = 0x3FCC7A32  # of those files in the small US English model, which so needs no trial
_REMEDY = "Run `voicehost models download`, or give --model the folder of a small Vosk model."


def load_model(folder: Path) -> SpeechModel:
    """Raises DamagedModelError, or HostError for a folder that is no model's."""
    if not folder.is_dir():
        raise HostError(f"There is no speech model folder at {folder}. {_REMEDY}")
    is_stock = _crc(folder) == _STOCK_CRC
    if not is_stock:
        _check_files(folder)
    try:
        with TemporaryDirectory() as twin:
            write_twin(folder.resolve(), Path(twin), is_stock=is_stock)
            if not is_stock:
                trial = command(Path(__file__).with_name("trial.py"), twin)
                subprocess.run(trial, check=True, capture_output=True, timeout=TRIAL_SECONDS)
            vosk.SetLogLevel(-2)
            return SpeechModel(vosk.Model(twin))
    except OSError as error:
        raise HostError(f"Cannot load the speech model in {folder}: {error}. {_REMEDY}") from error
    except Exception as error:  # Vosk raises nothing more specific
        raise DamagedModelError(f"The speech model in {folder} is damaged. {_REMEDY}") from error


def _check_files(folder: Path) -> None:
    if changed := hashes.changed(folder, hashes.recorded(folder) or {}):
        raise DamagedModelError(
            f"The speech model in {folder} is damaged: {changed[0]} is missing or has changed. "
            + _REMEDY
        )
    if missing := [name for name in _NEEDED if not (folder / name).is_file()]:
        raise HostError(f"{folder} is not a small Vosk model: it has no {missing[0]}. {_REMEDY}")


def _crc(folder: Path) -> int | None:
    """Every start waits for this, and a CRC is quicker than SHA-256 on a small board."""
    crc = 0
    try:
        for name in _READ:
            with (folder / name).open("rb") as file:
                while block := file.read(1 << 20):
                    crc = zlib.crc32(block, crc)
    except OSError:
        return None
    return crc
