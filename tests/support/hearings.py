"""Things heard, as hearing would report them; and what the policy makes of any."""

from voicehost.core.hearing import UNCLEAR, Heard, Intent
from voicehost.host.dialogue.policy import decide

GARBLED = Heard({Intent(UNCLEAR): 1.0}, addressed=True)


def sure(meaning, **slots):
    return Heard({Intent(meaning, **slots): 1.0}, addressed=True)


def doubtful(meaning):
    return Heard({Intent(meaning): 0.55})


def outcomes(hearings, moment):
    """ "2" is acted on, "2?" is confirmed, and "?" is asked again. Silence is left out."""
    decisions = (decide(heard, moment) for heard in hearings)
    return [
        {"act": "{}", "confirm": "{}?", "again": "?"}[outcome].format(intent and intent.name)
        for outcome, intent in decisions
        if outcome != "quiet"
    ]


def likeliest(heard):
    return max(heard.chances, key=heard.chances.get, default=Intent(UNCLEAR)).name
