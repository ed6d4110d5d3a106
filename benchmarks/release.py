"""The last release, taken from the history, as every benchmark's baseline."""

import subprocess
from pathlib import Path
from tempfile import mkdtemp

from tests.support.model import CACHE

ROOT = Path(__file__).parents[1]
COMMIT = "942e3ff"


def release_tree() -> Path:
    """A folder to put on PYTHONPATH, in a process of its own."""
    folder = CACHE / f"release-{COMMIT}"
    if not folder.is_dir():
        CACHE.mkdir(parents=True, exist_ok=True)
        draft = Path(mkdtemp(dir=CACHE))
        archive = subprocess.check_output(["git", "archive", COMMIT], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", draft], input=archive, check=True)
        draft.rename(folder)
    return folder
