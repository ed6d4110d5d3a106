"""The life of a prompt, from its first word to the answer.

Ground rules:

- There is one prompt at a time. A new ask starts a new life, whatever became of the last.
- The debate clock runs only once the host has fallen quiet.
- A spoken answer stands only after it has been read back and nobody has objected.
- Silence never stalls the table: a lost prompt is put again, and a slow player is nudged once.
- An event that a state does not list leaves it as it is.
"""

from enum import Enum, auto


class State(Enum):
    SPEAKING = auto()  # the host is putting the ask
    CUT_OFF = auto()  # it was stopped part-way, and is saying something else
    UNHEARD = auto()  # it has fallen quiet, and the table may not know what was asked
    WELCOMING = auto()  # the table has heard the ask, and may answer
    NUDGED = auto()  # the same, after a reminder
    READING_BACK = auto()  # a spoken answer is held, in case of a "no"
    CORRECTING = auto()  # the wake phrase came over the read-back, so a correction may follow
    CONFIRMING = auto()  # the ask is one that silence declines, such as "did you say...?"
    ENDING_TAKE = auto()  # the wake phrase ended a dictation, and a command may follow
    CHECKING_TAKE = auto()  # a dictated question has been read back, and silence lets it stand
    WAKING = auto()  # the wake phrase ended a nap, and a sentence may follow in the same breath
    PASSING = auto()  # the ask needs only a moment, after which the host goes on by itself


class Event(Enum):
    ASKED = auto()
    ASKED_TO_CONFIRM = auto()
    ASKED_IN_PASSING = auto()
    DRAFTED = auto()
    HELD_UP = auto()  # someone wants longer
    FELL_QUIET = auto()
    CUT = auto()  # by a key or a voice, while the host was speaking
    UNDERSTOOD = auto()  # the ask was repeated, or a key shows that it was heard
    PASSED_ON = auto()  # the same ask now waits for someone else
    PROPOSED = auto()
    WITHDRAWN = auto()
    WOKEN = auto()
    WOKEN_IN_TAKE = auto()
    WOKEN_FROM_NAP = auto()
    TIMED_OUT = auto()


FROM_ANY_STATE = {
    Event.ASKED: State.SPEAKING,
    Event.ASKED_TO_CONFIRM: State.CONFIRMING,
    Event.ASKED_IN_PASSING: State.PASSING,
    Event.DRAFTED: State.CHECKING_TAKE,
    Event.PROPOSED: State.READING_BACK,
    Event.WOKEN_IN_TAKE: State.ENDING_TAKE,
    Event.WOKEN_FROM_NAP: State.WAKING,
}
TRANSITIONS = {
    State.SPEAKING: {Event.FELL_QUIET: State.WELCOMING, Event.CUT: State.CUT_OFF},
    State.CUT_OFF: {Event.FELL_QUIET: State.UNHEARD, Event.UNDERSTOOD: State.SPEAKING},
    State.UNHEARD: {Event.UNDERSTOOD: State.WELCOMING, Event.TIMED_OUT: State.WELCOMING},
    State.WELCOMING: {Event.TIMED_OUT: State.NUDGED},
    State.NUDGED: {Event.PASSED_ON: State.WELCOMING},
    State.READING_BACK: {
        Event.WOKEN: State.CORRECTING,
        Event.WITHDRAWN: State.WELCOMING,
        Event.TIMED_OUT: State.WELCOMING,
    },
    State.CORRECTING: {Event.WITHDRAWN: State.WELCOMING, Event.TIMED_OUT: State.WELCOMING},
    State.CONFIRMING: {Event.TIMED_OUT: State.WELCOMING},
    State.ENDING_TAKE: {Event.TIMED_OUT: State.WELCOMING},
    State.WAKING: {Event.TIMED_OUT: State.WELCOMING},
    State.CHECKING_TAKE: {Event.HELD_UP: State.WELCOMING, Event.TIMED_OUT: State.WELCOMING},
    State.PASSING: {
        Event.CUT: State.CUT_OFF,
        Event.HELD_UP: State.WELCOMING,
        Event.TIMED_OUT: State.WELCOMING,
    },
}

# Seconds of silence before TIMED_OUT. In CONFIRMING, the ask has its own.
HOLDS = {State.READING_BACK: 1.5, State.CORRECTING: 5.0, State.ENDING_TAKE: 1.0, State.WAKING: 1.0}
PAUSES = {State.CHECKING_TAKE: 5.0, State.PASSING: 6.0}
# By which someone who is still talking can lengthen either. Setting up takes a long sentence.
OVERRUN, OVERRUNS = 3.0, {State.WAKING: 12.0}
REMINDERS = {State.UNHEARD: 6.0, State.WELCOMING: 45.0}
# With nothing to press, a table that has missed the window must be told of the wake phrase.
NO_KEYS_REMINDER = 20.0


def after(state: State, event: Event) -> State:
    return FROM_ANY_STATE.get(event) or TRANSITIONS[state].get(event, state)
