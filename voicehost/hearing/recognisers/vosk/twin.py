"""A twin of a Vosk model's folder that suits a noisy table. Vosk can be tuned in no other way.

Any model gets our search settings. The small US English one also loses its running estimate of the
voice, which has no time to settle in an answer of a second or two.
"""

import hashlib
import shutil
from pathlib import Path

# Vosk's own settings keep too few rivals to tell how sure the winner is.
SEARCH = {"acoustic-scale": 1.0, "beam": 11.0, "lattice-beam": 4.0, "max-active": 2000}

NETWORK = "am/final.mdl"
STOCK_SHA256 = "75370a0137f9daf8f469dedd7daa4513ae7a621f03240c6e512e2b50b656a7b6"


def write_twin(folder: Path, twin: Path) -> None:
    shutil.copytree(folder / "conf", twin / "conf", copy_function=shutil.copyfile)
    (twin / "conf").chmod(0o700)
    with (twin / "conf/model.conf").open("a") as settings:
        settings.writelines(f"\n--{name}={value}" for name, value in SEARCH.items())
    with (twin / "conf/mfcc.conf").open("a") as settings:
        settings.write("\n--dither=0")
    edited = _write_network(folder, twin)
    for part in ("graph",) if edited else ("graph", "am", "ivector"):
        try:
            (twin / part).symlink_to(folder / part, target_is_directory=True)
        except OSError:  # Windows reserves links for administrators
            shutil.copytree(folder / part, twin / part)


def _write_network(folder: Path, twin: Path) -> bool:
    network = (folder / NETWORK).read_bytes()
    if hashlib.sha256(network).hexdigest() != STOCK_SHA256:
        return False
    network = network.replace(b"input-node name=ivector dim=30\n", b"")
    network = network.replace(b"ReplaceIndex(ivector, t, 0)", b"Const(0, 30)")
    try:
        (twin / NETWORK).parent.mkdir()
        (twin / NETWORK).write_bytes(network)
    except OSError:  # a full disk should cost a little accuracy, and not the game
        shutil.rmtree((twin / NETWORK).parent, ignore_errors=True)
        return False
    return True
