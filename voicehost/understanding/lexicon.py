"""What each phrase does in one moment of the game, and which of them a sentence holds."""

from collections.abc import Iterable
from enum import Enum, auto
from functools import cached_property
from itertools import pairwise

from msgspec import Struct
from rapidfuzz import process
from rapidfuzz.distance import OSA

from voicehost.core.hearing import Choice, Command, Moment
from voicehost.language.speakable import speakable
from voicehost.language.word_list import label_words
from voicehost.language.words import PAUSE, UNKNOWN, Words, bare, runs, tokens, words
from voicehost.understanding.phrases import Phrases, expand

LONGEST_FRAGMENT = 4  # words; a longer quotation is read as several fragments
NEAR_MISS = 0.8  # the share of letters that need no edit
NEAR_MISS_MARGIN = 0.1  # over the next nearest word
SHORTEST_NEAR_MISS, SHORT_WORD = 4, 5  # letters
QUOTED_NEGATION = 4  # words before a name, within which "no cheese" may mean "never eat cheese"

YES, NO = "1", "2"  # the keys of a confirmation
COIN = "3"  # beside two options
CARD = "card"  # what a question is about, when it is not a term of the game


class Role(Enum):
    NAME = auto()  # of a choice, wherever it stands
    HINT = auto()  # a number or an everyday word: names a choice only in a plain answer
    COMMAND = auto()
    YES = auto()  # to the answer that the host has suggested
    NEGATION = auto()
    DENIAL = auto()
    ALTERNATIVE = auto()
    CORRECTION = auto()
    RETRACTION = auto()
    AFTERTHOUGHT = auto()
    HEDGE = auto()
    TABLE_TALK = auto()
    COMPLAINT = auto()
    CARRIER = auto()
    CLOSING = auto()
    FILLER = auto()
    PAUSE = auto()
    STRAY = auto()


NEGATIVE = (Role.NEGATION, Role.DENIAL)
_TOLD = (Role.NAME, Role.HINT, Role.COMMAND, Role.STRAY)


class Term(Struct, frozen=True):
    role: Role
    words: Words
    meaning: str = ""  # a choice's key, a command, or a stray word's topic


class Lexicon:
    def __init__(self, phrases: Phrases, moment: Moment, language: str) -> None:
        self.moment = moment
        self.phrases = phrases
        self.protestable = moment.correcting or bool(moment.suggested)  # "no" is Command.WRONG
        self._language = language
        self._terms: dict[Words, Term] = {}
        self._carriers = {bare(p): Term(Role.CARRIER, p) for p in expand(phrases.carriers)}
        self.fillers = set(bare(words(phrases.fillers))).union(*self._carriers)
        self.everyday = set(bare(phrases.everyday))
        self.names: dict[str, list[Words]] = {}  # the chief ways to give each answer
        self.positions: dict[str, list[Words]] = {}  # and the ways to give it by its number
        self.letters: dict[str, str] = {}  # the key that each letter stands for
        self.wordings = {
            choice.key: [self._words(choice.text), self._words(choice.label)]
            for choice in moment.choices
        }
        self._topics = {
            bare(name): topic for topic, names in phrases.topics.items() for name in expand(names)
        }
        self.replies = {
            bare(phrase): Term(Role.NAME, phrase, key)
            for key, templates in phrases.replies.get(moment.kind, {}).items()
            for phrase in expand(templates)
        }

        # A later entry replaces an earlier one with the same words.
        self._add_little_words()
        self._add_commands()
        negative = (key for key, term in self._terms.items() if term.role in NEGATIVE)
        self.negatives = {key[0] for key in negative if len(key) == 1}
        self._add_fragments()
        self._add_names()
        self._add_numbers()
        self._add_yes_and_no()
        # Topics mean nothing by themselves, but a recogniser with a grammar must know them.
        for name, topic in self._topics.items():
            if len(name) == 1 and name[0] not in self.fillers:
                self._offer(Role.STRAY, [name], topic)

        self._lengths = sorted({len(key) for key in (*self._terms, *self._carriers)}, reverse=True)
        self.known = self.fillers.union(self.everyday, *self._terms)
        # "Dosen't" must find "doesn't", or a slip of the finger would reverse an answer.
        spelt = (Role.NAME, Role.HINT, Role.COMMAND, Role.NEGATION)
        self._spellable = sorted(
            {word for key, term in self._terms.items() if term.role in spelt for word in key}
        )

    @property
    def terms(self) -> list[Term]:
        return list(self._terms.values())

    @cached_property
    def frames(self) -> set[Words]:
        """The little words that may stand round a plain answer."""
        phrases, numbers = self.phrases, self.phrases.numbers
        templates = phrases.carriers + phrases.codas + phrases.idioms + numbers.pronouns
        if self.moment.kind == "polar":
            templates += phrases.before_a_call + phrases.likely["polar"]
        lone = [(word,) for word in (*words(phrases.courtesies), numbers.after_name)]
        return set(map(bare, lone + expand(templates)))

    @property
    def numbers(self) -> list[Words]:
        return [form for forms in self.positions.values() for form in forms]

    def reply(self, sentence: Words) -> str:
        """The key that a whole sentence gives, though it names nothing."""
        said = bare(tuple(word for word in sentence if word != PAUSE))
        term = self.replies.get(said)
        return term.meaning if term else self.letters.get(" ".join(said), "")

    def is_negated(self, term: Term) -> bool:
        """Whether it follows a negation in its own choice, as "cheese" in "never eat cheese".

        Then "no cheese" may be that choice, or a refusal of it.
        """
        named = set(bare(term.words)) - self.fillers
        return self.negatives.isdisjoint(named) and any(
            word in self.negatives and named.intersection(text[place:][:QUOTED_NEGATION])
            for text in map(bare, self.wordings.get(term.meaning, ()))
            for place, word in enumerate(text, 1)
        )

    def offers(self, command: str) -> bool:
        kind = self.moment.kind
        only_if: dict[str, bool] = {
            Command.NEITHER: kind == "options",
            Command.WRONG: self.protestable,
            Command.MORE_CHOICES: kind == "menu",
            Command.PASS: kind == "wake",
        }
        return only_if.get(command, True)

    def subject(self, sentence: Words, fewest: int = 1) -> str:
        """What it asks to have explained: the card, or a topic of `fewest` words or more."""
        terms = self.read(sentence)
        if self.moment.kind == "options" and any(term.role is Role.NAME for term in terms):
            return CARD
        for run in runs(bare(sentence), LONGEST_FRAGMENT):
            if run in self._topics and len(run) >= fewest:
                return self._topics[run]
        return CARD * any(term.meaning != Command.EXPLAIN for term in terms if term.role in _TOLD)

    def names_a_choice(self, sentence: Words) -> bool:
        return any(term.role is Role.NAME for term in self.read(sentence))

    def option_in(self, sentence: Words) -> str:
        """The key of the only option that it names. A lone "one" is too often a pronoun."""
        named = {term.meaning for term in self.read(sentence) if term.role is Role.NAME}
        pronoun = bare(self.phrases.numbers.cardinals[:1])
        said = set(runs(bare(sentence), LONGEST_FRAGMENT)) - {pronoun}
        # While a secret is awaited there are no choices, but the card's options keep their places.
        positions = self.positions or {key: self._forms(int(key), last=key == "2") for key in "12"}
        named |= {key for key, forms in positions.items() if said & set(map(bare, forms))}
        return named.pop() if len(named) == 1 and self.moment.kind != "menu" else ""

    def spell(self, text: str) -> Words:
        """The text's tokens, with figures and variant spellings as the phrases have them."""
        if any(char.isdigit() for char in text):
            text = speakable(text, self._language)
        return tuple(self.phrases.spellings.get(token, token) for token in tokens(text))

    def read(self, sentence: Words) -> list[Term]:
        """Splits a sentence into terms, the longest first, so "iced mocha" is not "mocha"."""
        said = tuple(self._mended(word) for word in bare(sentence))
        places = [place for place, word in enumerate(said) if word != PAUSE]
        unpaused = tuple(said[place] for place in places)
        free = set(range(len(said)))
        found: dict[int, Term] = {}
        for table in (self._terms, self._carriers):
            for length in self._lengths:
                for start in range(len(places) - length + 1):
                    if term := table.get(unpaused[start : start + length]):
                        span = range(places[start], places[start + length - 1] + 1)
                        if free.issuperset(span) and (len(span) == length or _spans_pauses(term)):
                            found[span.start] = term
                            free.difference_update(span)
        for place in free:
            word = said[place]
            role = Role.FILLER if word in self.fillers else Role.STRAY
            found[place] = Term(Role.PAUSE if word == PAUSE else role, (word,))
        terms = [found[place] for place in sorted(found)]
        after_name = bare((self.phrases.numbers.after_name,))
        for place, (before, term) in enumerate(pairwise(terms), 1):
            names = before.role in (Role.NAME, Role.HINT) and before.words not in self.numbers
            if names and bare(term.words) == after_name:
                terms[place] = Term(Role.FILLER, term.words)
        return terms

    def _mended(self, word: str) -> str:
        if word in self.known or word == UNKNOWN or len(word) < SHORTEST_NEAR_MISS:
            return word
        (nearest, score, _), (_, runner_up, _) = process.extract(
            word, self._spellable, scorer=OSA.normalized_similarity, limit=2
        )
        if score < max(NEAR_MISS, runner_up + NEAR_MISS_MARGIN):
            return word
        # "Tight" is no slip for "eight", though "glitters" may stand for the card's "glitter".
        on_card = any(nearest in bare(text) for text, _ in self.wordings.values())
        # Nor is "Steven" one for "seven": in a short word, only the order of letters may slip.
        slip = len(nearest) > SHORT_WORD or sorted(word) == sorted(nearest)
        return nearest if on_card or (slip and word not in label_words(self._language)) else word

    def _words(self, text: str) -> Words:
        return tuple(token for token in self.spell(text) if token not in (PAUSE, UNKNOWN))

    def _add(self, role: Role, phrases: Iterable[Words], meaning: str = "") -> None:
        self._terms.update({bare(p): Term(role, p, meaning) for p in phrases if p})

    def _add_little_words(self) -> None:
        phrases = self.phrases
        self._add(Role.TABLE_TALK, expand(phrases.table_talk))
        self._add(Role.COMPLAINT, expand(phrases.complaints))
        self._add(Role.HEDGE, expand(phrases.hedges))
        if self.moment.kind == "options":
            self._add(Role.HEDGE, expand(phrases.deadlocks), COIN)
        if self.moment.revealing:
            self._add(Role.CARRIER, expand(phrases.revelations))
        self._add(Role.CLOSING, expand(phrases.closings))
        self._add(Role.FILLER, expand(phrases.idioms + phrases.numbers.pronouns))
        self._add(Role.NEGATION, expand(phrases.negations))
        self._add(Role.DENIAL, expand(phrases.denials))
        self._add(Role.ALTERNATIVE, expand(phrases.alternatives))
        self._add(Role.CORRECTION, expand(phrases.corrections))
        self._add(Role.RETRACTION, expand(phrases.retractions))
        self._add(Role.AFTERTHOUGHT, expand(phrases.afterthoughts))

    def _add_commands(self) -> None:
        for command, templates in self.phrases.commands.items():
            if self.offers(command):
                self._add(Role.COMMAND, expand(templates), command.value)

    def _add_fragments(self) -> None:
        """Any stretch of a choice's wording that no other choice shares."""
        wordings, numbers = self.wordings, self.phrases.numbers
        dull = self.fillers.union(self.negatives, bare(numbers.cardinals + numbers.ordinals))
        for key, own in wordings.items():
            rivals = {
                word for k, texts in wordings.items() if k != key for t in texts for word in bare(t)
            }
            for fragment in (run for text in own for run in runs(text, LONGEST_FRAGMENT)):
                telling = set(bare(fragment)) - rivals - dull
                if bare(fragment) in self._terms:
                    continue
                if telling - self.everyday or (telling and len(fragment) > 2):
                    self._add(Role.NAME, [fragment], key)
                elif telling:
                    self._add(Role.HINT, [fragment], key)
                elif not dull.issuperset(bare(fragment)):
                    self._add(Role.FILLER, [fragment])

    def _add_names(self) -> None:
        for key, templates in self.phrases.answers.get(self.moment.kind, {}).items():
            self.names[key] = expand(templates)
            self._add(Role.NAME, self.names[key], key)
        named = {choice.key: self._names_of(choice) for choice in self.moment.choices}
        frames = self.phrases.menus.frames if self.moment.kind == "menu" else ()
        for key, names in named.items():
            shared = {name for other in named if other != key for name in named[other]}
            self.names[key] = [name for name in names if name not in shared]
            self._add(Role.FILLER, [name for name in names if name in shared])
            for name in self.names[key]:
                self._add(Role.NAME, [name, *expand(frames, name=name)], key)

    def _names_of(self, choice: Choice) -> list[Words]:
        names = [self._words(text) for text in (choice.label, *choice.aliases, choice.text)]
        if self.moment.kind == "menu":
            names += expand(self.phrases.menus.synonyms.get(" ".join(names[0]), ()))
        return [name for name in dict.fromkeys(names) if name]

    def _add_numbers(self) -> None:
        numbers = self.phrases.numbers
        keys = ["1", "2"] if self.moment.kind == "polar" else [c.key for c in self.moment.choices]
        for place, number in enumerate(numbers.cardinals, 1):
            key = str(place)
            # In a menu of figures, a label outranks the key that happens to share its number.
            labelled = [k for k, names in self.names.items() if (number,) in names]
            if labelled and self.moment.kind == "menu":
                key = labelled[0]
            if key not in keys:
                continue
            forms = self._forms(place, last=key == keys[-1])
            forms += expand(numbers.first) if key == keys[0] and len(keys) == 2 else []
            if self.moment.kind == "options":
                letter = numbers.letters[place - 1]
                self.letters[letter] = key
                forms += expand(numbers.lettered, letter=(letter,))
            self._add(Role.HINT, forms, key)
            self.positions.setdefault(key, []).extend(forms)

    def _forms(self, place: int, *, last: bool) -> list[Words]:
        numbers = self.phrases.numbers
        number, ordinal = numbers.cardinals[place - 1], numbers.ordinals[place - 1]
        forms = expand(numbers.forms, number=(number,), ordinal=(ordinal,))
        return forms + expand(numbers.last) if last else forms

    def _add_yes_and_no(self) -> None:
        if self.moment.suggested:
            answers = self.phrases.answers["confirm"]
            self._offer(Role.YES, expand(answers[YES]), self.moment.suggested)
            # A lone "no" keeps its role, since it may lead up to the other answer.
            refusals = [each for each in expand(answers[NO]) if len(each) > 1]
            self._add(Role.COMMAND, refusals, Command.WRONG.value)

    def _offer(self, role: Role, phrases: Iterable[Words], meaning: str = "") -> None:
        """Adds those that have no role yet."""
        self._add(role, [p for p in phrases if bare(p) not in self._terms], meaning)


def _spans_pauses(term: Term) -> bool:
    """Only a correction or a long quotation does: "no, way" is not "no way"."""
    return term.role in (Role.CORRECTION, Role.AFTERTHOUGHT) or len(term.words) > LONGEST_FRAGMENT
