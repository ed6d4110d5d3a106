"""The model is surer of a request's family than of which one it is. The words say which."""

from collections import defaultdict

from msgspec.structs import replace

from voicehost.core.hearing import UNTIMED, Chances, Command, Intent, Moment
from voicehost.understanding import templates
from voicehost.understanding.lexicon import Role
from voicehost.understanding.model.guess import Guess
from voicehost.understanding.phrases import pattern
from voicehost.understanding.sentence import Sentence

LONGEST_EXTRA = 600  # seconds; a longer time is for the whole game
SEATING = 0.2  # the chance of a newcomer, at which a neighbour who is named is no choice

_SHIFTS = (Command.MORE_TIME, Command.LESS_TIME)
CLOCK = (*_SHIFTS, Command.TIMER, Command.TIMER_ON, Command.TIMER_OFF)
SEAT_CHANGES = (Command.JOIN, Command.LEAVE, Command.AWAY, Command.BACK)
_WAYS = {
    Command.FASTER: Command.SLOWER,
    Command.LOUDER: Command.QUIETER,
    Command.REPLAYS: Command.NO_REPLAYS,
}
OPPOSITES = _WAYS | {other: one for one, other in _WAYS.items()}
# Whoever asks for one of a group is content with another, so they must not split a chance.
_NEAR_ENOUGH = (
    (Command.END_GAME, Command.GOODBYE, Command.SAVE_GAME),
    (Command.MORE_TIME, Command.WAIT),
    (Command.WAIT, Command.PAUSE),
    (Command.MORE_TIME, Command.TIMER),
    (Command.LEAVE, Command.AWAY),
    (Command.ADD_QUESTION, Command.HOW_TO_ADD),
    (Command.HELP, Command.RULES),
)


def sorted_out(sentence: Sentence, guess: Guess, filled: Intent) -> dict[str, float]:
    """The chance of each kind of sentence. `filled`: with the slots that this one fills."""
    kinds: dict[str, float] = defaultdict(float)
    for kind, chance in guess.kinds.items():
        if kind == "decision" and filled.beside and guess.kinds[Command.JOIN] > SEATING:
            kind = Command.JOIN
        kind = _by_its_words(kind, sentence, filled)
        kinds[_at_its_prompt(kind, sentence, guess, filled)] += chance
    for group in _NEAR_ENOUGH:
        total, likeliest = sum(kinds[each] for each in group), max(group, key=kinds.__getitem__)
        kinds |= dict.fromkeys(group, 0.0) | {likeliest: total}
    return kinds


def request(command: Command, filled: Intent) -> Intent:
    """A change of seats that names nobody is for the menu of players."""
    if command in SEAT_CHANGES and not filled.names:
        return replace(filled, name=Command.PLAYERS, about=command)
    return replace(filled, name=command)


def merged(chances: Chances, sentence: Sentence) -> Chances:
    """A menu's entry such as "rematch" is a request too, and the two must not split its chance."""
    commands, moment = sentence.reader.lexicon(Moment("menu")), sentence.moment
    for choice in moment.choices:
        reading = templates.read(commands.spell(choice.label), commands)
        nameable = any(choice.label == each.names[0] for each in moment.nameable)
        same = Command.SET_UP if nameable else reading.meaning * reading.plain
        entry, requests = Intent(choice.key), (it for it in chances if it.name == same)
        if (asked := next(requests, None)) is None:
            continue
        # Whichever says more takes the chance of both.
        bare_request = asked == Intent(same, text=asked.text)
        taker, giver = (entry, asked) if bare_request else (asked, entry)
        if not (bare_request and nameable and chances[entry] < chances[asked]):
            chances[taker] += chances.pop(giver, 0.0)
    return chances


def _by_its_words(kind: str, sentence: Sentence, filled: Intent) -> str:
    if kind in OPPOSITES and not sentence.count(Role.NEGATION):
        said = {kind, OPPOSITES[Command(kind)]} & {term.meaning for term in sentence.reading.terms}
        return said.pop() if len(said) == 1 else kind
    if kind in (Command.READY, Command.RESUME) and set(filled.names) & set(sentence.moment.names):
        return Command.BACK if sentence.has(sentence.reader.signs.returns) else kind
    return _of_the_clock(kind, sentence, filled) if kind in CLOCK else kind


def _of_the_clock(kind: str, sentence: Sentence, filled: Intent) -> str:
    if pattern(sentence.reader.signs.enquiries).match(sentence.text):
        return Command.TIME_LEFT
    if filled.game or any(filled.names[1:]):
        return Command.SET_UP
    back_on = any(term.meaning == Command.TIMER_ON for term in sentence.reading.terms)
    if kind == Command.MORE_TIME and back_on and not sentence.count(Role.NEGATION):
        kind = Command.TIMER_ON
    if kind not in _SHIFTS:
        return Command.TIMER_OFF if filled.clock == UNTIMED else kind
    if sentence.reader.slots.is_target(sentence.text, less=kind == Command.LESS_TIME):
        return Command.TIMER
    for_the_game = kind == Command.MORE_TIME and (filled.seconds or 0) > LONGEST_EXTRA
    return Command.SET_UP if for_the_game else kind


def _at_its_prompt(kind: str, sentence: Sentence, guess: Guess, filled: Intent) -> str:
    """A reply that says more than the prompt asked for is setting up."""
    moment, prompt = sentence.moment, sentence.prompt
    details = filled.length or filled.deck or filled.variant or filled.clock
    if prompt == "menu" and kind == Command.READY and not moment.suggested:
        return "opinion"
    if prompt == "count" and kind in ("decision", Command.NAME, Command.SET_UP):
        more = any(filled.names) or (guess.tagged and (filled.game or details))
        return Command.SET_UP if more else "decision" if filled.number else kind
    if prompt == "menu" and kind in ("decision", "hedge"):
        entries = {name for it in moment.choices for name in (it.label, *it.aliases)}
        decks = (x for x in moment.nameable if (x.slot, x.key) == ("deck", filled.deck))
        off_the_menu = any(entries.isdisjoint(deck.names) for deck in decks)
        if off_the_menu or (filled.game and (details or filled.seconds)):
            return Command.SET_UP
    return kind
