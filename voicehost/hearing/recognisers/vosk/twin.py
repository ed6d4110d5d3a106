"""A twin of a Vosk model's folder that suits a noisy table. Vosk can be tuned in no other way.

Any model gets our search settings. The small US English one also loses its running estimate of the
voice, which has no time to settle in an answer of a second or two, and its language model, which
takes 40 MB and is never used beside a grammar.
"""

import shutil
import struct
from pathlib import Path

# Vosk's own settings keep too few rivals to tell how sure the winner is.
SEARCH = {"acoustic-scale": 1.0, "beam": 11.0, "lattice-beam": 4.0, "max-active": 2000}

NETWORK, LANGUAGE = "am/final.mdl", "graph/Gr.fst"
# In OpenFst's format: a graph with no states, which is followed by its table of words.
_EMPTY_GRAPH = struct.pack(
    "<ii6si8siiQqqq", 0x7EB2FDD6, 6, b"vector", 8, b"standard", 2, 2, 0, -1, 0, 0
)
_TABLE_MARK = struct.pack("<i", 0x7EB2FB74)


def write_twin(folder: Path, twin: Path, *, is_stock: bool) -> None:
    shutil.copytree(folder / "conf", twin / "conf", copy_function=shutil.copyfile)
    (twin / "conf").chmod(0o700)
    with (twin / "conf/model.conf").open("a") as settings:
        settings.writelines(f"\n--{name}={value}" for name, value in SEARCH.items())
    with (twin / "conf/mfcc.conf").open("a") as settings:
        settings.write("\n--dither=0")
    edited = is_stock and _write_edits(folder, twin)
    for part in ("graph",) if edited else ("graph", "am", "ivector"):
        for file in (folder / part).rglob("*"):
            if file.is_file() and not (link := twin / file.relative_to(folder)).exists():
                link.parent.mkdir(parents=True, exist_ok=True)
                try:
                    link.symlink_to(file)
                except OSError:  # Windows reserves links for administrators
                    shutil.copyfile(file, link)


def _write_edits(folder: Path, twin: Path) -> bool:
    network = (folder / NETWORK).read_bytes().replace(b"input-node name=ivector dim=30\n", b"")
    network = network.replace(b"ReplaceIndex(ivector, t, 0)", b"Const(0, 30)")
    vocabulary = (folder / LANGUAGE).read_bytes().split(_TABLE_MARK, 2)[1]
    edits = {twin / NETWORK: network, twin / LANGUAGE: _EMPTY_GRAPH + _TABLE_MARK + vocabulary}
    try:
        for file, contents in edits.items():
            file.parent.mkdir()
            file.write_bytes(contents)
    except OSError:  # a full disk should cost a little accuracy, and not the game
        for file in edits:
            file.unlink(missing_ok=True)
        return False
    return True
