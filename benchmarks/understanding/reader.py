"""Reads sentences with whichever voicehost is on the path: rows in on stdin, results out.

A row has `during` and `sentence`, a card's `first` and `second` option where the moment needs them,
and `read_back` if an answer has just been read back.
"""

import json
import resource
import sys
import time
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from msgspec.structs import replace

from voicehost.cli.hear import _moment
from voicehost.core.hearing import Choice, Moment

_COIN, _EMPTY = ("coin", "coins", "I had a coin"), ("empty", "no coin", "empty hand", "nothing")
_LISTED = ("Ben", "Lucy", "Priya", "nobody", "everyone")
# Those of a game with nothing to press, for which `hear` has no name.
HANDS = {
    "reveal": Moment(
        "options",
        (
            Choice("1", "glitter", "sneeze glitter for a year", _COIN),
            Choice("2", "gravy", "sweat gravy for a month", _EMPTY),
        ),
        revealing=True,
    ),
    "tally": Moment(
        "menu",
        (Choice("1", "guilty", "", _COIN), Choice("2", "not guilty", "", _EMPTY)),
        form="tally",
        voters=4,
    ),
    "list": Moment("menu", tuple(map(Choice, "12345", _LISTED)), form="several"),
}


def moment_of(row):
    if row["during"] in HANDS:
        return HANDS[row["during"]]
    texts = (row["first"], row["second"]) if row["during"] in ("debate", "consensus") else ()
    moment = _labelled(row["during"], texts)
    if labels := row.get("labels"):
        moment = Moment("options", tuple(map(Choice, "12", labels, texts)))
    return replace(moment, correcting=True) if row.get("read_back") else moment


@cache
def _labelled(during, texts):
    return _moment(during, texts, "en")


def current(encoder):
    """A function from a sentence to (outcome, meaning) for the last thing heard in it."""
    from voicehost.host.dialogue.policy import decide
    from voicehost.understanding.interpreter import Interpreter
    from voicehost.understanding.model.network import Encoder, SentenceModel, weights_file

    interpreter = Interpreter("en", "okay narrator")
    if encoder:
        interpreter.model = SentenceModel(Encoder(Path(encoder)), weights_file("en"), "en")

    def read(sentence, moment, invited):
        heard = [
            x for x in interpreter.understand(sentence, moment, invited=invited) if not x.is_wake
        ]
        outcome, intent = decide(heard[-1], moment) if heard else ("quiet", None)
        if intent and intent.name in ("dismiss", "question") and outcome == "act":
            return "quiet" if intent.name == "dismiss" else "again", ""
        # Names give a count too. After only one, the host asks who else is playing.
        if intent and intent.name == "set-up" and (intent.number or intent.names[1:]):
            counting = moment.kind == "menu"
            return outcome, str(intent.number or len(intent.names)) if counting else intent.name
        return outcome, intent.name if intent else ""

    return read


def last_release(encoder):
    from voicehost.language.learned.encoder import Encoder
    from voicehost.language.learned.model import SentenceModel, weights_file
    from voicehost.language.meaning import Interpreter

    interpreter = Interpreter("en", "okay narrator")
    interpreter.model = SentenceModel(Encoder(Path(encoder)), weights_file("en"))

    def read(sentence, moment, invited):
        heard = interpreter.understand(sentence, moment, invited=invited)
        meant = [each for each in heard if each.meaning != "wake" and each.outcome != "dismiss"]
        return (meant[-1].outcome, meant[-1].meaning) if meant else ("quiet", "")

    return read


def main(encoder=None):
    read = (current if find_spec("voicehost.host.dialogue") else last_release)(encoder)
    results, seconds, known = [], [], None
    for row in json.load(sys.stdin):
        if (moment := moment_of(row)) != known:
            read("okay narrator, zib zib", known := moment, True)  # work done once for each card
        began = time.process_time()
        results.append(read(row["sentence"], moment, row["during"] != "debate"))
        seconds.append(time.process_time() - began)
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    json.dump({"results": results, "seconds": seconds, "megabytes": megabytes}, sys.stdout)


if __name__ == "__main__":
    main(*sys.argv[1:])
