"""Each task's trials in their rooms. They are kept on disk, so that every run hears the same."""

import pickle
import zlib
from dataclasses import dataclass
from itertools import islice

import numpy as np

from benchmarks.hearing.sounds import Sounds
from benchmarks.hearing.trials import TUNING_TASKS, Trial
from tests.support.model import CACHE


@dataclass(frozen=True)
class Clip:
    sounds: Sounds
    task: str
    index: int
    trial: Trial

    def take(self):
        """The audio, and the second at which the speech ends."""
        rng = np.random.default_rng([*_seed(self.sounds, self.task), self.index])
        task = TUNING_TASKS[self.task]
        return self.sounds.scene(self.trial.speech, task.room, task.snr, rng)


def clips(sounds, task, count):
    file = CACHE / "trials" / f"{sounds.split} {task}.pickle"
    trials = pickle.loads(file.read_bytes()) if file.exists() else []
    if len(trials) < count:
        endless = TUNING_TASKS[task].trials(sounds, np.random.default_rng(_seed(sounds, task)))
        trials = list(islice(endless, count))
        file.parent.mkdir(exist_ok=True)
        file.write_bytes(pickle.dumps(trials))
    return [Clip(sounds, task, index, trial) for index, trial in enumerate(trials[:count])]


def _seed(sounds, task):
    return [zlib.crc32(sounds.split.encode()), zlib.crc32(task.encode())]
