"""Finding the two options in a sentence. Where it could be read two ways, it is not guessed at."""

import re
from functools import cache

from voicehost.decks.deck import UnusableError
from voicehost.decks.wording import CardWording, gist, wording_for
from voicehost.language.speakable.pictures import has_pictures
from voicehost.language.word_list import Kind, label_words

_ASIDES = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|\"[^\"]*\"|“[^“”]*”|(?<!\w)['‘][^'‘’]*['’](?!\w)")
_EDGES = " ,;:?!.…-–—|/\\"
_HIDDEN = "\0"


class NoChoiceError(UnusableError):
    """Nothing in the sentence parts two options."""


def split_dilemma(sentence: str, language: str = "en") -> tuple[str, str] | None:
    try:
        return splitter_for(language).split(sentence)
    except UnusableError:
        return None


@cache
def splitter_for(language: str) -> "Splitter":
    return Splitter(wording_for(language))


class Splitter:
    def __init__(self, wording: CardWording) -> None:
        def pattern(source: str) -> re.Pattern[str]:
            return re.compile(source, re.I)

        self._wording = wording
        word, stem = wording.joiner, wording.stems
        self.stem = pattern(stem)
        self._stem_alone = pattern(rf"[\W\d_]*{stem}[\W_]*")
        self._asking = pattern(rf"{wording.asking}\b")
        self._or = pattern(rf"(?<![\w/'’])(?<!\w-){word}(?![\w/'’])(?!-\w)")
        self._idiom = pattern(rf"\b{wording.idioms}\b")
        self._dangling = pattern(rf"(?<!\S){wording.dangling}$")
        self._trailing = pattern(rf"\b{wording.trailing} ?(?:\.\.\.|…)$")
        self._opening = pattern(rf"^(?:{word}\b[ ,.…:]+)?(?:{stem}[ ,.…:?]*)?")
        self._closing = pattern(rf"[ ,]+{word}$")
        first, second, third = map(wording.option_mark, range(3))
        between = rf"[ ,;/|]*(?:[-–—(\[ ]*(?:\b{word}\b|{wording.rivals})[-–—)\], ]*)"
        self._lettered = [
            pattern(rf"{first}(.+?)(?<=\W){between}{second}(.+)"),
            pattern(rf"{first}(.+?)(?<=[ ,;/|]){second}(.+)"),
        ]
        self._third = pattern(rf" {third} ?\w")
        self._marks = [pattern(rf"^{mark} *") for mark in (first, second)]
        # Marks that a writer uses only between options, surest first.
        self._dividers = [
            pattern(r"\|+|\t"),
            pattern(rf"(?:\b{word}[ ,.…]+)?{stem}"),
            pattern(rf"[-–—/*_~=<\[(] ?{word} ?[-–—/*_~=>\])](?<!\w-{word}-)|\.\. ?{word} ?\.\."),
        ]
        self._stand_ins = [pattern(rf" {wording.rivals} "), pattern(r" /+ "), pattern(r"; ")]

    def split(self, sentence: str) -> tuple[str, str]:
        """Raises UnusableError, saying why, unless the sentence holds exactly two options."""
        sentence = re.sub(r"[^\S\t]+", " ", sentence).strip()
        condition, body = self._without_stem(sentence)
        first, second = self.pair(*self._halves(body, stemmed=body != sentence))
        return first, f"{second}, {condition}" if condition else second

    def is_stem(self, text: str) -> bool:
        return bool(self._stem_alone.fullmatch(text))

    def is_open_question(self, text: str) -> bool:
        return bool(self._asking.match(text)) and not self.stem.search(text)

    def is_whole(self, text: str) -> bool:
        """Whether it is a question by itself, of either game, and not an option or a title."""
        if self.is_open_question(text):
            return True
        try:
            self.split(text)
        except NoChoiceError:
            return False
        except UnusableError:
            return bool(self.stem.search(text))
        return True

    def offers_a_choice(self, text: str) -> bool:
        """Whether anything in it parts two options, clearly or not."""
        try:
            self.split(text)
        except UnusableError as error:
            return not isinstance(error, NoChoiceError)
        return True

    def reads_as_option(self, text: str) -> bool:
        """Whether it reads on from the stem, as "herd goats" does and "first name" does not."""
        opening, _, rest = gist(text[:200]).partition(" ")
        kinds = label_words(self._wording.language).kinds(opening)
        is_verb = Kind.VERB in kinds[:2] and not text.istitle()
        return " " in text.strip() and bool(rest) and (is_verb or opening in self._wording.openers)

    def is_cut_off(self, text: str) -> bool:
        bare = text.rstrip(_EDGES)
        if self._dangling.search(bare) and not self._wording.last_letter.search(bare):
            return True
        return bool(self._trailing.search(text.strip()))

    def pair(self, first: str, second: str) -> tuple[str, str]:
        """Two options that were given apart, without the stem and punctuation around them."""
        options = self._closing.sub("", self._bare(first, 0)).rstrip(_EDGES), self._bare(second, 1)
        if not all(re.search(r"[^\W_]", option) or has_pictures(option) for option in options):
            raise UnusableError("an option is cut off or has no words; give both")
        if self.is_cut_off(second):
            raise UnusableError("it is cut off; finish the second option")
        if options[0].casefold() == options[1].casefold():
            raise UnusableError("its two options are the same; change one")
        return options

    def _bare(self, option: str, place: int) -> str:
        option = " ".join(option.split())
        # A dash or a point before a figure belongs to it.
        option = re.sub(r"^(?:(?![-.]\d)[ ,;:?!.…\-–—|/]|\.{2,})+", "", option)
        option = self._opening.sub("", option).rstrip(_EDGES)
        option = self._marks[place].sub("", option) or option
        return re.sub(r" ?\?+(?=\W*$)", "", option)

    def _without_stem(self, sentence: str) -> tuple[str, str]:
        stem = self.stem.search(sentence)
        if not stem:
            if self._asking.match(sentence):
                raise NoChoiceError("it is an open question, with no two options")
            return "", sentence
        before, body = sentence[: stem.start()].strip(_EDGES), sentence[stem.end() :]
        words = gist(before).split()
        if not words:
            return "", body
        if words[-1] == self._wording.joiner:
            return "", sentence
        if words[0] in self._wording.conditions:
            return before[0].lower() + before[1:], body
        self._halves(
            body, stemmed=True
        )  # a title such as "Our would you rather list" has no choice
        raise UnusableError(
            f'the words before "{stem[0]}" would not be read out; move them into the options'
        )

    def _halves(self, body: str, *, stemmed: bool) -> tuple[str, str]:
        for form in self._lettered:
            if lettered := form.fullmatch(body.lstrip(_EDGES)):
                if self._third.search(lettered[2]):
                    raise UnusableError("it has more than two options; keep two")
                return lettered[1], lettered[2]
        body = body.strip("|\t ")
        for divider in self._dividers:
            if marks := list(divider.finditer(body)):
                return _around(body, marks)
        if self._closing.search(body.rstrip(_EDGES)):
            raise UnusableError("it is cut off; give the second option")
        if marks := self._ors(body):
            if not stemmed:
                marks += [mark for each in self._stand_ins[:2] for mark in each.finditer(body)]
            return _around(body, self._likeliest(body, marks))
        for stand_in in self._stand_ins:
            if marks := list(stand_in.finditer(body)):
                return _around(body, marks)
        raise NoChoiceError(
            f'it has no "{self._wording.joiner}", so may be cut off; give two options'
        )

    def _ors(self, body: str) -> list[re.Match[str]]:
        """Those in brackets, quotes and idioms count only when there are no others."""
        marks = list(self._or.finditer(body))
        if len(marks) > 1:
            for aside in (_ASIDES, self._idiom):
                body = aside.sub(_hidden, body)
                marks = [mark for mark in marks if body[mark.start()] != _HIDDEN] or marks
        return marks

    def _likeliest(self, body: str, marks: list[re.Match[str]]) -> list[re.Match[str]]:
        if len(marks) == 1:
            if self._ends_a_list(body, marks[0]):
                raise UnusableError("it seems to have more than two options; keep two, or put |")
            return marks
        opening = _first_word(body)
        listed = label_words(self._wording.language)

        def weight(mark: re.Match[str]) -> float:
            before, after = body[: mark.start()].rstrip(), _first_word(body[mark.end() :])
            shouted = mark[0] == self._wording.joiner.upper() and not body.isupper()
            paused = before.endswith(tuple(",;?.…-–—")) and not self._ends_a_list(body, mark)
            opens = after in self._wording.openers or after == opening
            # A word that may be a verb is enough to cast doubt, but not to decide.
            kinds = listed.kinds(after)
            may_open = Kind.VERB in kinds and kinds[0] in (Kind.VERB, Kind.NOUN)
            return 4 * shouted + 1.2 * paused + (1 if opens else 0.6 * may_open)

        weights = [weight(mark) for mark in marks]
        close = max(weights) - (0.5 if max(weights) >= 1 else 1)
        return [mark for mark, each in zip(marks, weights, strict=True) if each > close]

    def _ends_a_list(self, body: str, mark: re.Match[str]) -> bool:
        """As in "sing, dance or act": the item before the "or" is built like the one after."""
        _, comma, item = body[: mark.start()].rstrip(" ,").rpartition(", ")
        last, after = gist(item).split(), gist(body[mark.end() :]).split()
        if not (comma and last and after):
            return False
        kinds = label_words(self._wording.language).kinds
        verbs = [w in self._wording.openers and Kind.VERB in kinds(w) for w in (last[0], after[0])]
        if all(verbs) or last[0] == after[0]:
            return True
        thing = kinds(last[0])[0] in (Kind.THING, Kind.NOUN) or verbs[0]
        alike = len(after) == 1 or (thing and after[0] not in self._wording.openers)
        return len(last) == 1 and alike


def _first_word(text: str) -> str:
    word = re.search(r"\w+", text)
    return word[0].casefold() if word else ""


def _hidden(match: re.Match[str]) -> str:
    return _HIDDEN * len(match[0])


def _around(body: str, marks: list[re.Match[str]]) -> tuple[str, str]:
    if len(marks) > 1:
        raise UnusableError(
            f"it is ambiguous, as it could be split in {len(marks)} places; "
            "put one | between the two options"
        )
    return body[: marks[0].start()], body[marks[0].end() :]
