"""A theme or half a dilemma, for a player who has to invent a question and cannot think of one."""

import random
from itertools import count, takewhile

from voicehost.core.lines import line
from voicehost.host.evening import Evening

SILENCE_SECONDS = 20


def is_wanted(evening: Evening) -> bool:
    ask = evening.game_ask
    return bool(evening.playing and ask and ask.dictated)


def offer(evening: Evening) -> None:
    """Asked for. The asking is no part of the question, so that is taken down afresh."""
    if not is_wanted(evening):
        evening.out.refuse(line("no-spark-now"))
        return
    evening.close_menus()
    _give(evening)


def mind_the_silence(evening: Evening, seconds: float) -> bool:
    """Unasked, once a turn. What has been said or typed so far stays. True if it gave one."""
    table = evening.playing
    stuck = seconds >= SILENCE_SECONDS and not (evening.dialogs or evening.takes)
    if not (stuck and table and is_wanted(evening)) or table.game.spark:
        return False
    _give(evening)
    return True


def _give(evening: Evening) -> None:
    """A theme first, then a half, and so on. None comes twice until all of its kind have."""
    assert evening.table is not None
    game, archive = evening.table.game, evening.archive
    kind = "spark-half" if game.spark.startswith("spark-theme") else "spark-theme"
    keys = list(takewhile(evening.wording.script.has, (f"{kind}-{n}" for n in count(1))))
    if archive.heard.issuperset(keys):
        for key in keys:
            archive.unhear(key)
    unheard = [key for key in keys if key not in archive.heard]
    game.spark = random.Random(f"{evening.table.seed}/{len(unheard)}").choice(unheard)
    archive.hear(game.spark)
    evening.out.reveal = None
    evening.out.say(line(kind, spark=line(game.spark)))
