"""What the set phrases make of a sentence.

Corrections are settled first, then negation, and only then is anything taken as an answer. They are
sure only of a plain sentence, in which they account for every word.
"""

from typing import NamedTuple

from voicehost.core.hearing import DISMISS, UNCLEAR, Command
from voicehost.language.words import Words, bare, runs
from voicehost.understanding.lexicon import COIN, NEGATIVE, Lexicon, Role, Term
from voicehost.understanding.phrases import expand

# The chance that a reading is right, short of a plain one.
PADDED = 0.92  # among little words that could be anything: "can you repeat that"
DOUBTFUL = 0.6  # hedged, announced before other words, or with a few that are unknown
FAINT = 0.38  # named somewhere in a longer sentence
FEW = 2  # unknown words
LONGEST_FRAME = 7  # words

_ANSWERS = (Role.NAME, Role.HINT)
_MEANINGFUL = (*_ANSWERS, Role.COMMAND)
_PADDING = (Role.FILLER, Role.CARRIER, Role.PAUSE, Role.AFTERTHOUGHT, Role.CLOSING, Role.YES)
_TAKING_BACK = (Role.CORRECTION, Role.RETRACTION)
_OTHER = {"1": "2", "2": "1"}


class Reading(NamedTuple):
    meaning: str  # as `Intent.name`, or nothing
    chance: float
    plain: bool
    refused: str = ""  # the one answer that it names, if only to turn it down or complain of it
    terms: tuple[Term, ...] = ()  # into which the sentence was split


def read(said: Words, lexicon: Lexicon) -> Reading:
    if key := lexicon.reply(said):
        return Reading(key, 1.0, plain=True)
    terms = lexicon.read(said)
    standing, loose = _after_corrections(terms), _loose(terms, lexicon)
    meaning = _meaning(standing, lexicon)
    if meaning in ("", UNCLEAR) and lexicon.protestable and not loose and _protests(terms, lexicon):
        meaning = Command.WRONG
    elif not standing and _count(terms, Role.RETRACTION, *_ANSWERS):
        meaning = DISMISS if _count(terms, Role.RETRACTION) else UNCLEAR
    hedged = _count(standing, Role.HEDGE) and not (meaning == COIN and _count(standing, Role.NAME))
    reveals = lexicon.moment.kind in ("options", "polar") and meaning not in set(Command)
    if not loose and hedged and meaning != UNCLEAR:
        chance = DOUBTFUL
    elif not loose:
        chance = 1.0
    elif not (hedged or reveals) and _count(loose, Role.FILLER) == len(loose):
        chance = PADDED
    else:
        announced = terms[0].role is Role.CARRIER and not hedged
        chance = DOUBTFUL if announced or len(loose) + hedged <= FEW else FAINT
    return Reading(meaning, chance, not loose, _refused(standing, lexicon), tuple(terms))


def _protests(terms: list[Term], lexicon: Lexicon) -> bool:
    """As in "no", "hang on" and "not Ben", but not "I mean" or "it doesn't"."""
    if lexicon.moment.revealing and terms and terms[0].role in _ANSWERS:
        return False  # "Nothing, sorry" is about the hand.
    stretches = {run for term in terms for run in runs(term.words, LONGEST_FRAME)}
    disputes = stretches.intersection(expand(lexicon.phrases.disputes))
    about_an_answer = _count(terms, Role.CORRECTION, Role.NEGATION) and _count(terms, *_ANSWERS)
    return bool(disputes or about_an_answer or _count(terms, Role.DENIAL, Role.RETRACTION))


def _loose(terms: list[Term], lexicon: Lexicon) -> list[Term]:
    """Those that could turn the sense."""
    said = bare(tuple(word for term in terms for word in term.words))
    harmless = {word for run in runs(said, LONGEST_FRAME) if run in lexicon.frames for word in run}
    return [
        term
        for term in terms
        if (term.role in (Role.STRAY, Role.TABLE_TALK) and not term.meaning)
        or (term.role is Role.FILLER and not harmless >= set(bare(term.words)))
    ]


def _after_corrections(terms: list[Term]) -> list[Term]:
    for place in reversed(range(len(terms))):
        before, after = terms[:place], terms[place + 1 :]
        role, replaced = terms[place].role, _count(after, *_MEANINGFUL) > 0
        if role in _TAKING_BACK:
            told = any(term.role not in _PADDING for term in after)
            return after if told or _count(after, Role.YES) else []
        if role is Role.AFTERTHOUGHT and replaced and _count(before, *_MEANINGFUL):
            return after
        if role is Role.DENIAL and replaced and _interjects(before, after):
            return after
    return terms


def _interjects(before: list[Term], after: list[Term]) -> bool:
    """Whether a "no" stands alone, as in "glitter, no, gravy" and unlike "glitter, no gravy"."""
    if after[0].role in (Role.PAUSE, Role.CARRIER) or _count(after[:3], Role.NEGATION):
        return True
    given, instead = ({t.meaning for t in part if t.role in _ANSWERS} for part in (before, after))
    return bool(given - instead) and before[-1].role is not Role.PAUSE


def _meaning(terms: list[Term], lexicon: Lexicon) -> str:
    told = [term for term in terms if term.role not in _PADDING]
    commands = {term.meaning for term in told if term.role is Role.COMMAND}
    answers = _answers(terms, commands, lexicon)
    if not told:
        agreed = (term.meaning for term in terms if term.role is Role.YES)
        return next(agreed, DISMISS if _count(terms, Role.CLOSING) else "")
    if told[0].meaning == Command.EXPLAIN or (answers and commands == {Command.REPEAT}):
        return commands.pop() if len(commands) == 1 else ""
    if _count(told, Role.TABLE_TALK):
        return ""
    if answers:
        # "We're ready: gravy" and "that's wrong, gravy" only lead up to their answers.
        keys = (
            set() if commands - {Command.READY, Command.WRONG} else _chosen(terms, answers, lexicon)
        )
        complained = _count(told, Role.COMPLAINT) and (lexicon.moment.kind, keys) != (
            "confirm",
            {"2"},
        )
        return keys.pop() if len(keys) == 1 and not complained else UNCLEAR
    if commands and not _count(told, Role.NEGATION):
        commands -= {Command.READY} if len(commands) > 1 else set()
        return commands.pop() if len(commands) == 1 else UNCLEAR
    return COIN if all(term.meaning == COIN for term in told) else ""


def _answers(terms: list[Term], commands: set[str], lexicon: Lexicon) -> list[int]:
    """The places of the terms that name a choice.

    Among other words a number must be announced: "we pick two", and not "two of my friends".
    """
    names = [at for at, term in enumerate(terms) if term.role is Role.NAME]
    hints = [at for at, term in enumerate(terms) if term.role is Role.HINT]
    if commands and len(terms) > 2:
        leads_up = commands == {Command.READY}  # "Go on then, the dog."
        hints = [at for at in hints if leads_up and terms[at].words not in lexicon.numbers]
    if not _count(terms, Role.STRAY):
        return sorted(names + hints)
    return names or [
        at for at in hints if len(terms[at].words) > 1 or _count(terms[at - 1 : at], Role.CARRIER)
    ]


def _chosen(terms: list[Term], answers: list[int], lexicon: Lexicon) -> set[str]:
    """The keys that are wanted once negation is settled; none if it cannot be."""
    wanted: set[str] = set()
    refused: set[str] = set()
    start, previous, negated = 0, "", False
    for place in answers:
        key, lead = terms[place].meaning, terms[start:place]
        negatives = [index for index, term in enumerate(lead) if term.role in NEGATIVE]
        if negatives and lead[negatives[0]].role is Role.DENIAL and lexicon.protestable:
            negatives.pop(0)
        if negatives:
            scope = lead[negatives[0] :]
            if lexicon.moment.kind == "polar" and key == "1" and scope[-1].role is Role.PAUSE:
                scope.pop()  # "it doesn't... fly high"
            unclear = _count(scope, Role.DENIAL, Role.STRAY, Role.PAUSE) or len(negatives) > 1
            if unclear or lexicon.is_negated(terms[place]):
                return set()
            negated = True
        elif key != previous:
            if negated and _count(lead, Role.ALTERNATIVE):
                return set()
            negated = False
        (refused if negated else wanted).add(key)
        start, previous = place + 1, key
    if _count(terms[start:], *NEGATIVE) and not (lexicon.moment.kind == "confirm" and key == "2"):
        return set()
    if wanted:
        return set() if wanted & refused else wanted
    if lexicon.moment.kind == "menu" or not refused <= _OTHER.keys():
        return set()
    return {_OTHER[key] for key in refused}


def _refused(terms: list[Term], lexicon: Lexicon) -> str:
    """As in "not the gravy", "ditch the gravy" and "gravy is terrible", whatever else is said."""
    # In a menu, "I couldn't, take a card" refuses nothing.
    slight = (Role.FILLER, Role.CARRIER, *[Role.PAUSE] * (lexicon.moment.kind == "options"))
    told = [t for t in terms if t.role not in slight or t.words[0] in lexicon.phrases.joints]
    named = [place for place, term in enumerate(told) if term.role is Role.NAME]
    one_of_some = lexicon.moment.kind in ("options", "menu")
    if not one_of_some or len({told[at].meaning for at in named}) != 1:
        return ""
    against = [Role.COMPLAINT]
    if not any(lexicon.is_negated(told[at]) for at in named):
        against += [Role.NEGATION] if lexicon.protestable else NEGATIVE
    chose = terms[0].role is Role.CARRIER  # "We'll take the gravy, yuck."
    before = all(at and told[at - 1].role in against for at in named if at - 1 not in named)
    rest = [term.role for term in told[named[-1] + 1 :] if term.role not in slight]
    after = not chose and rest == [Role.COMPLAINT]
    return told[named[0]].meaning if before or after else ""


def _count(terms: list[Term], *roles: Role) -> int:
    return sum(term.role in roles for term in terms)
