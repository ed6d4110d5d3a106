"""Every threshold that hearing can be tuned by. A field's name ends with its unit.

Sizes that trained weights depend on, and a recogniser's own settings, stay with their owners.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple


class Focus(NamedTuple):
    """How strictly the nearest talker is told from the room."""

    presence: float  # the chance above which they are taken to be speaking
    spread_db: float  # speech this far under their loudest is someone else's


def _focus() -> dict[str, Focus]:
    """A sentence must not lose its soft words, and a single word must not gain the neighbours'."""
    return {
        "options": Focus(0.5, 10.0),
        "wake": Focus(0.7, 10.0),
        "polar": Focus(0.75, 8.0),
        "confirm": Focus(0.85, 5.0),
        "menu": Focus(0.85, 5.0),
    }


def _short_turns() -> dict[str, float]:
    return {"wake": 1.3, "options": 1.3, "confirm": 1.0, "menu": 1.0, "polar": 3.0}


@dataclass(frozen=True, kw_only=True)
class Tuning:
    # Levels.
    memory_s: int = 12  # of sound is kept: the longest sentence, and the room before it
    background_s: float = 6  # the quietest quarter of this long is the room's own level
    word_s: float = 0.3  # a crowd's loudness is measured over about a word

    # Voice activity detection (VAD).
    focus: Mapping[str, Focus] = field(default_factory=_focus)  # for each kind of moment
    vad_interval_s: float = 0.2  # between runs of the network, which is most of the idle cost
    vad_context_s: float = 2.0  # the loudest voice in this long counts as the nearest
    vad_revision_s: float = 0.4  # this much is judged again once what follows it is known
    vad_lag_s: float = 0.08  # the newest sound is the worst isolated, so it waits for the next run
    vad_hangover_s: float = 0.8  # sound is passed on after speech stops, to flush the spotter
    vad_gate_db: float = 3.0  # over the background; quieter sound skips the network
    peak_presence: float = 0.9  # speech must reach this chance somewhere
    shortest_speech_s: float = 0.06  # anything briefer is a knock
    longest_gap_s: float = 0.12  # within one run of speech, as for a stop consonant
    least_speech_db: float = 4.0  # over the background
    surely_near_db: float = 15.0  # over the background; only someone at the table is this loud
    least_wake_db: float = 6.5  # over the background; quieter speech is not worth spotting in
    over_crowd_db: float = 1.5  # a turn must be this much louder than the crowd keeps getting
    over_room_db: float = 11.0  # or this far over the background, as the crowd may be the table
    faint_db: float = 22.0  # this far under recent talk, it is the last of the host's echo
    same_talker_db: float = 9.0  # after a wake or an answer, quieter voices are ignored
    same_table_db: float = 13.0  # and after any other talk
    same_talker_s: float = 10.0  # for this long

    # Turns.
    pause_s: float = 0.2  # of quiet, before a turn is transcribed
    hold_s: float = 0.3  # from its last word until a sure answer is acted on
    bare_hold_s: float = 0.5  # longer for a bare label, which "no, wait" often follows
    unsure_hold_s: float = 0.9  # anything else may be the first half of an answer
    unfinished_hold_s: float = 2.0  # after words that cannot end a sentence, as "anything but"
    negation_reach_s: float = 5.0  # an answer this soon after a dangling "not" is doubted
    unexplained_s: float = 0.2  # and so is a bare one, after this much speech that gave no word
    longest_turn_s: float = 9.0  # a turn is cut here, so that endless talk is still heard
    idle_talk_s: float = 2.0  # kept of talk that has meant nothing, to save decoding it all again
    context_s: float = 0.8  # before a turn, which shows the isolation network the room's noise
    margin_s: float = 0.25  # either side of a turn, where a soft word may be
    wide_margin_s: float = 0.5  # for the second opinion, which copes better with the room
    overhang_s: float = 0.1  # a word whose middle is further outside the turn is the room's
    soft_negation_s: float = 0.4  # but "not" may come this early, as losing it reverses the answer
    comma_s: float = 0.3  # between two words
    # A shorter turn is heard again with only the answers, since in noise "no" becomes "now".
    short_turn_s: Mapping[str, float] = field(default_factory=_short_turns)

    # Weighing. A chance is the probability that this is what was meant.
    faint_chance: float = 0.1  # a turn that means nothing likelier than this is only talk
    sure_chance: float = 0.85  # a turn that means something this surely needs no longer hold

    # The second opinion.
    rivals: int = 3  # of the first opinion's transcripts, from each list, are scored by it
    second_opinion_fits_s: float = 0.9  # the most that a model may take over a typical turn
    second_opinion_wait_s: float = 2.0  # after this, the first opinion decides alone
    late_turns: int = 3  # in a row, before the model is chosen afresh
    restarts: int = 3  # in an evening, before it is given up

    # The wake phrase.
    suspected_wake_share: float = 0.35  # of the likelihood, with nothing else to hear, to check it
    wake_alone_nats: float = 1.5  # by which the grammar alone must prefer it to any other words
    wake_nats: float = -2.8  # for half of that lead, less the second opinion's objection
    sure_wake_share: float = 0.8  # to take it as said, when it turns up inside an answer
    wake_word_s: float = 0.6  # the most that each word takes, beyond a second for the whole
    wake_margin_s: float = 0.15  # either side of the phrase, when it is checked

    # Speaking over the host.
    barge_in_s: float = 3.0  # after the wake phrase, a player is heard even if the host talks on
    eager_answer_s: float = 1.0  # an answer may begin this long before its invitation arrives
    unbroken_s: float = 0.25  # speech this soon after listening begins may have begun before it
    early_start_s: float = 1.0  # and is heard from this much earlier, if that sound was kept
    lost_audio_s: float = 0.2  # a gap this long spoils the sentence in progress

    # Falling behind.
    considering_backlog_s: float = 0.3  # with this much undecoded, an answer may be in it
    struggling_backlog_s: float = 0.6  # listening through the host's speech is given up
    addressed_s: float = 5.0  # but not for this long after the wake phrase began
    most_backlog_s: float = 8.0  # a slow board decodes a long sentence in a burst, then catches up
    backlog_after_drop_s: float = 0.5  # one long gap spoils less than many short ones
