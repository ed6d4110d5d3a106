"""What a slow voice is given to render ahead."""

import random

import pytest

from tests.support.hearings import sure
from tests.support.party import FLY_HIGH, WYR, Party, TapeRecorder
from voicehost.host.output.cues import Say
from voicehost.speaking.voices.sentences import sentences


@pytest.mark.parametrize("by_voice", [True, False])
@pytest.mark.parametrize("game", [WYR, FLY_HIGH])
def test_the_first_sentence_after_each_move_was_rehearsed(game, by_voice):
    chance, recorder = random.Random(1), TapeRecorder()
    party = Party(game, "Ana,Ben,Cy,Di", steps=6, paced=True, recorder=recorder)

    def check(move, *arguments):
        rehearsed = {each for text in party.rehearsed for each in sentences(text, "en")}
        before = len(party.cues)
        move(*arguments)
        first = next(cue for cue in party.cues[before:] if isinstance(cue, Say))
        assert sentences(first.spoken[0], "en")[0] in rehearsed

    while party.kind != "again":
        key = chance.choice([option["key"] for option in party.ask["options"]] or ["enter"])
        recorder.room = b"a question"
        if party.ask["secret"]:
            check(party.press, key, "enter")
        elif by_voice and key != "enter":
            check(party.hear, sure(key))
            if party.host.prompter.hold:
                check(party.wait, 2)
        else:
            check(party.press, key)
