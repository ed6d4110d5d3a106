"""What a screen may show. All text is in the table's language, and is plain text, never markup."""

from typing import Literal

from msgspec import Struct

from voicehost.core.board import Board
from voicehost.decks.limits import MAX_BYTES
from voicehost.decks.own import OURS


class SeatView(Struct, frozen=True):
    id: int
    number: int  # from 1, clockwise
    name: str
    colour: str  # red, blue, green, yellow, purple, orange, pink or silver; a team shares one
    status: Literal["here", "away", "joining"]
    claimed: bool  # a phone holds this seat, so another needs the table's consent to take it
    on_keypad: bool  # has no phone, or has asked for the keypad
    piece: str = ""  # what its piece is called for short: the player's name, or the team's colour


class TeamView(Struct, frozen=True):
    colour: str
    name: str
    members: tuple[str, ...]


class PlaceView(Struct, frozen=True):
    colour: str
    name: str  # of the player or the team
    place: int
    to_go: int


class ChoiceView(Struct, frozen=True):
    key: str  # "1" to "8", or "enter"
    label: str
    detail: str = ""  # the option in full, where the label is only its short name
    on_keypad: bool = True  # or else it is for voices and phones alone


class AskView(Struct, frozen=True):
    id: int
    kind: str
    prompt: str
    who: tuple[int, ...]  # seats still awaited; the keypad is with the first
    secret: bool
    menu: bool  # from the lobby or a menu, rather than from the game; `undo` goes back
    choices: tuple[ChoiceView, ...]
    about: int | None = None  # the seat being judged
    paired: bool = False  # its first two choices are rivals, and not entries in a list


class QuestionView(Struct, frozen=True):
    text: str
    category: str | None = None  # pain, appearance, food, ethics or random
    options: tuple[str, ...] = ()  # two for a dilemma


class ClockView(Struct, frozen=True):
    left: int
    total: int
    running: bool


class RevealView(Struct, frozen=True):
    """Shown from a reveal until the next answer, since the next turn starts at once."""

    id: int
    headline: str
    rows: tuple[tuple[str, str], ...]  # such as ("The table chose", "gravy")
    success: bool
    colours: tuple[str, ...] = ()  # whose news it is; in Fly High, the hearts in the lifted roll
    lifted: Literal["high", "low"] | None = None
    roll: int | None = None


class OutcomeView(Struct, frozen=True):
    """Any other result: a ruling, a setback, an undo or a skip. Shown through the next ask."""

    id: int
    headline: str
    tone: Literal["good", "bad", "news"]
    notes: tuple[str, ...] = ()  # what followed from it


class FinaleView(Struct, frozen=True):
    headline: str  # who won
    moments: tuple[str, ...]  # the turning point and the longest argument
    awards: tuple[str, ...]  # from last place to first


class CaptionView(Struct, frozen=True):
    id: int
    text: str
    sound: str | None = None  # set where this stands for a sound


class CommandView(Struct, frozen=True):
    name: str
    label: str
    warning: str = ""  # if something would be lost, the question to put before sending it


class OwnView(Struct, frozen=True):
    """The part for one seat's eyes. It never holds a choice that has been sealed."""

    seat: int
    choices: tuple[ChoiceView, ...]  # what this seat may tap now; empty when it is not awaited
    sealed: bool  # its secret for this ask is in
    can_write: bool  # it may type its invented question now
    commands: tuple[CommandView, ...]  # those that make sense now, the most used first
    question: QuestionView | None = None  # seen here before the table hears it
    private: bool = False  # `question` or `choices` must not be announced aloud unasked
    can_answer: bool = False  # it may type its answer to this turn's question


class OursView(Struct, frozen=True):
    """About the table's own questions, which a phone fetches for itself."""

    edition: int = 0  # changes whenever they do
    playing: bool = False  # they alone are dealt
    adults: bool = False  # the table plays adult cards, so those may be shown
    can_keep: bool = False  # there is an invented question in writing
    deck: str = OURS
    most_bytes: int = MAX_BYTES  # in a file of them


class View(Struct, frozen=True):
    stage: Literal["lobby", "playing", "paused", "over"]
    game: str | None  # would-you-rather, fly-high or conversation
    title: str
    seats: tuple[SeatView, ...]
    turn: str | None  # the Zobber's or the Leader's colour
    ask: AskView
    question: QuestionView | None
    clock: ClockView | None
    board: Board | None
    places: tuple[PlaceView, ...]  # best first
    sealed: tuple[int, ...]  # seats whose ballot is in, or whose heart has been dropped
    reveal: RevealView | None
    winners: tuple[str, ...]  # colours
    captions: tuple[CaptionView, ...]  # the last few, oldest first
    speaking: bool
    can_join: bool  # there is room for another seat
    own: OwnView | None = None  # None for the TV, and for a phone with no seat
    awaiting_consent: bool = False  # this phone has asked to take over a seat
    outcome: OutcomeView | None = None  # never together with `reveal`
    finale: FinaleView | None = None
    round: str = ""  # names this turn of this game
    notice: str = ""  # why this phone lost a seat, or did not get one
    has_vacancy: bool = False  # a newcomer would take a seat whose place is already settled
    teams: tuple[TeamView, ...] = ()  # empty when everyone plays for themselves
    voice_rate: float = 1.0  # for captions to keep up with
    ours: OursView = OursView()
