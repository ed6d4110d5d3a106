"""Many examples from each sentence: on other cards, joined to others, and said less tidily."""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random

from num2words import num2words

from training.understanding.cards import Card, Cards
from training.understanding.corpus import (
    FOLDER,
    OPTION_MARK,
    PERSON_MARK,
    TALK,
    Sentence,
    either,
)
from voicehost.understanding.model.evidence import Candidate

# Examples made from each written sentence, and from each pattern.
COPIES = {"options": 4, "frames": 7, "commands": 5, "chatter": 3, "out-of-scope": 2, "menus": 6}
PATTERN_COPIES = {"frames": 36, "commands": 15, "chatter": 9, "menus": 10, "calls": 25}
PATTERN_COPIES |= {"bookings": 100}  # a few patterns, each of very many sentences
OTHER_COPIES, OTHER_PATTERN_COPIES = 4, 11
LONE_WORDS = 2_500  # from real talk
SHORT_REMARK, LONG_REMARKS = 10, 0.3  # words, and the share of longer ones that is learned from
# Answers that are said along with real talk, for each topic.
AMID_TALK = {"yes-no": 900, "counts": 2_000, "calls": 300, "frames": 700}

# The prompt that each topic answers. Any other is said at any of them, in these shares.
PROMPTS = {
    **dict.fromkeys(("options", "frames"), "options"),
    "calls": "call",
    "yes-no": "confirm",
    **dict.fromkeys(("counts", "bookings"), "count"),
    "menus": "menu",
    "reveals": "reveal",
    "tallies": "tally",
    "lists": "list",
    "names": "name",
    "inventions": "invent",
}
ANY_PROMPT = {
    "options": 30,
    "none": 14,
    "menu": 15,
    "call": 14,
    "confirm": 7,
    "count": 6,
    "reveal": 5,
    "tally": 2,
    "list": 3,
    "name": 1,
    "invent": 3,
}
ONLY_AT = {
    "neither": ("options",),
    "coin": ("options",),
    "deadlock": ("options",),
    "more-choices": ("menu",),
    "pass": ("none",),
    "spark": ("invent", "invent", "menu", "none"),
    "wrong": ("options", "options", "call", "reveal", "reveal", "list", "tally", "menu"),
}
# At these prompts, these kinds could fairly be the answer, so they are not taught there.
LIKE_AN_ANSWER = {
    "confirm": {
        *("closing", "retraction", "ready", "resume", "undo", "skip", "carry-on", "wait"),
        *("never-again", "end-game", "objection", "hands", "devices", "rematch", "opinion"),
    },
    "count": {"set-up", "name"},
    "name": {"set-up", "name", "join"},
    "invent": {"add-question"},
}
# How often, the form with its pieces from joins.toml, the most characters, and the kind it becomes.
TO_A_DECISION = (
    (0.06, "{}, <retractions>", 60, "retraction"),
    (0.02, "{}, <doubts_after>", 50, "hedge"),
    (0.02, "<doubts_before> {}", 30, "hedge"),
    (0.03, "<reports> {}", 35, "story"),
    (0.15, "{}, <reasons>", 40, ""),
)
TO_TALK = ((0.15, "<talk_openers> {}", 80, ""), (0.07, "<names>, {}", 80, ""))
TO_A_REQUEST = (
    (0.03, "{}, <retractions>", 50, "retraction"),
    (0.02, "<requests>, <corrections>, {}", 25, ""),
    (0.1, "<asking>, {}", 80, ""),
    (0.1, "{}, <thanking>", 80, ""),
)
_YES_OR_NO = re.compile(
    r"\W*(oh\W+|um\W+|uh\W+|well\W+|so\W+)*(y[eau][aehps]+|no|nope|nah|okay|kay|sure|right|alright"
    r"|mm|fine|good|great|exactly|true|cool|that's|that is|sounds|not"
    r"|i (don't )?(think so|agree))\b",
    re.IGNORECASE,
)
_BEARS_ON_IT = re.compile(
    rf"(?i)^{_YES_OR_NO.pattern}"
    r"|\b(no|not|\w+n't|but|or|wait|maybe|actually|us|people|one|two|first|second|high|low)\b"
)
_SLIGHT_WORD = re.compile(
    r"(?i)(?<![\w'\[])(we|we'll|we'd|it|it's|is|the|a|go|with|for|that|our|have|pick|vote)"
    r"(?![\w'])(?![^\[]*\])"
)
_PIECE = re.compile(r"(?<!\[)<(\w+)>")
_CHOOSING = re.compile(r"\b(go|pick|choos|prefer|rather|want|tak|use|like|vot|say|think|better)")


@dataclass(frozen=True)
class Example:
    text: str  # with any people still marked
    kinds: tuple[str, ...]
    prompt: str
    candidates: tuple[Candidate, ...] = ()
    answer: int = 0  # its place, if the sentence gives one


class Examples:
    def __init__(self, sentences: list[Sentence], language: str, seed: int) -> None:
        self._language, self._chance = language, Random(seed)
        self._pieces = {
            sort: pieces
            for file in sorted((FOLDER / language).glob("*.toml"))
            for sort, pieces in tomllib.loads(file.read_text("utf-8")).items()
        }
        self._cards = Cards(sentences, language, self._chance)
        self._menus = list(dict.fromkeys(each.card for each in sentences if each.topic == "menus"))
        self._sentences = sentences

    def held_out(self, remarks: list[Sentence]) -> Iterator[Example]:
        yield from (self._made(each, moved=False) for each in self._sentences if each.held_out)
        yield from map(self._remark, [each for each in remarks if each.held_out][:1500])

    def taught(self, remarks: list[Sentence]) -> Iterator[Example]:
        remarks = [each for each in remarks if not each.held_out]
        sources = (
            self._variations(),
            self._recitals(),
            self._inventions(),
            self._overheard(remarks),
            self._amid_talk(remarks),
            self._lone_words(remarks),
        )
        for source in sources:
            yield from (replace(each, text=self._untidy(self._misheard(each))) for each in source)

    def _variations(self) -> Iterator[Example]:
        for sentence in (each for each in self._sentences if not each.held_out):
            copies = COPIES.get(sentence.topic, OTHER_COPIES)
            if sentence.is_pattern:
                copies = PATTERN_COPIES.get(sentence.topic, OTHER_PATTERN_COPIES)
            for copy in range(copies):
                yield self._joined(self._made(sentence, moved=copy > 0), sentence.topic)

    def _overheard(self, remarks: list[Sentence]) -> Iterator[Example]:
        """Long remarks take the most time, and are the least like an answer."""
        for remark in remarks:
            if len(remark.text.split()) <= SHORT_REMARK or self._odds(LONG_REMARKS):
                yield self._remark(remark)

    def _amid_talk(self, remarks: list[Sentence]) -> Iterator[Example]:
        """A short answer, and then a real person's sentence about something else."""
        chance = self._chance
        asked = [x.text + "?" for x in self._sentences if x.topic == "out-of-scope"]
        said = [x.text for x in chance.sample(remarks, 4 * len(asked))]
        others = [x for x in asked + said if 15 < len(x) < 60 and not _BEARS_ON_IT.search(x)]
        for topic, count in AMID_TALK.items():
            answers = [x for x in self._sentences if x.topic == topic and x.kinds == ("decision",)]
            answers = [x for x in answers if not x.held_out and len(x.text) < 45]
            for answer in (self._made(x, moved=True) for x in chance.choices(answers, k=count)):
                yield replace(answer, text=f"{answer.text.rstrip('.!')}. {chance.choice(others)}")

    def _lone_words(self, remarks: list[Sentence]) -> Iterator[Example]:
        chance = self._chance
        meant = [x.text for x in self._sentences if x.kinds[0] not in TALK and len(x.text) < 25]
        words = {word for each in remarks for word in re.findall("[a-z]{3,}", each.text)}
        words -= {word for text in meant for word in re.findall("[a-z]+", text.lower())}
        for word in chance.sample(sorted(words), LONE_WORDS):
            lead = chance.choice(["", "", "", "a ", "the ", "my "])
            if (example := self._anywhere(lead + word, TALK)).prompt not in ("name", "invent"):
                yield example

    def _remark(self, remark: Sentence) -> Example:
        example, said = self._anywhere(remark.text, TALK), remark.text.split()
        if example.prompt == "confirm" and _YES_OR_NO.match(remark.text):
            return replace(example, prompt="call")
        nouns = [at + 1 for at, word in enumerate(said[:-1]) if word in ("the", "a", "your")]
        if example.prompt == "options" and nouns and len(said) > 6 and self._odds(0.5):
            if not _CHOOSING.search(remark.text.lower()):
                said[self._chance.choice(nouns)] = self._cards.label(
                    tuple(each.text for each in example.candidates), self._chance.choice("12")
                )
            return replace(example, text=" ".join(said))
        return example

    def _recitals(self) -> Iterator[Example]:
        """An option said whole, with a slip or two. Some cards' options are whole statements."""
        chance = self._chance
        stories = [x for x in self._sentences if x.topic == "chatter" and x.kinds == ("story",)]
        statements = [each.text for each in stories if not re.search("[(<[]", each.text)]
        cards = self._cards.taught + [tuple(chance.sample(statements, 2)) for _ in range(100)]
        for candidates in map(self._cards.candidates, cards):
            for each in candidates:
                said = each.text.split()
                for at in chance.sample(range(len(said)), len(said) // 5):
                    said[at] = chance.choice(["", self._piece("slips"), said[at]])
                yield Example(" ".join(said), ("decision",), "options", candidates, each.place)

    def _inventions(self) -> Iterator[Example]:
        """A player's own question, whole or in halves, or dictated to be added to the box."""
        for card in self._cards.taught:
            first, second = card
            nouns = [self._cards.label(card, key) for key in "12"]
            whole = f"{self._piece('stems')} {first}{self._piece('joints')} {second}?"
            halves = [first, f"or {second}", f"would you rather {second}", " or ".join(nouns)]
            for text in (whole, self._chance.choice(halves), self._chance.choice([*card, *nouns])):
                yield Example(text, ("decision",), "invent")
            if self._odds(0.3):
                yield self._anywhere(f"{self._piece('addings')} {whole}", ("add-question",))

    def _made(self, sentence: Sentence, *, moved: bool) -> Example:
        """`moved`: on any card, and not on the one that it was written for."""
        text = self._filled(either(sentence.text, self._chance))
        kinds, answer = sentence.kinds, int(sentence.answer or 0)
        prompt = PROMPTS.get(sentence.topic)
        if OPTION_MARK.search(text) and sentence.topic != "menus":
            prompt = prompt or self._chance.choice(["options", "options", "reveal"])
            if sentence.topic == "read-backs" and prompt == "reveal" and answer:
                kinds = ("wrong",)  # It is about the table's answer, and not about the hand.
            elif sentence.topic == "frames" and answer and len(text) < 25 and self._odds(0.15):
                prompt = "reveal"
            if moved or not sentence.card:
                return self._moved(Example(text, kinds, prompt, answer=answer), sentence.card)
        text = OPTION_MARK.sub(r"\3", text)
        if sentence.topic == "menus":
            menu = [*sentence.card, *self._chance.choice(self._menus)[: self._odds(0.2)]]
            return Example(text, kinds, "menu", _menu(menu), answer)
        if sentence.card:
            return Example(text, kinds, "options", self._cards.candidates(sentence.card), answer)
        if sentence.topic == "read-backs" and not prompt:
            prompt = self._chance.choice(ONLY_AT["wrong"])
        return replace(self._anywhere(text, kinds, prompt), answer=answer)

    def _anywhere(self, text: str, kinds: tuple[str, ...], prompt: str | None = None) -> Example:
        chance = self._chance
        if not prompt and kinds[0] in ONLY_AT:
            prompt = chance.choice(ONLY_AT[kinds[0]])
        if not prompt:
            fit = [
                x for x in ANY_PROMPT if kinds == TALK or kinds[0] not in LIKE_AN_ANSWER.get(x, ())
            ]
            (prompt,) = chance.choices(fit, [ANY_PROMPT[each] for each in fit])
        if prompt == "menu":
            return Example(text, kinds, prompt, _menu(chance.choice(self._menus)))
        on_a_card = prompt in ("options", "reveal")
        candidates = self._cards.candidates(self._cards.any()) if on_a_card else ()
        return Example(text, kinds, prompt, candidates)

    def _moved(self, example: Example, written_for: Card) -> Example:
        chance, cards, kinds = self._chance, self._cards, example.kinds
        card = source = cards.suited_to(example.text, written_for)
        sides = dict(zip("12", chance.sample("12", 2), strict=True))
        answer = int(sides.get(str(example.answer), 0))
        if kinds == ("decision",) and "#" not in example.text and self._odds(0.03):
            source, kinds, answer = cards.any(), ("undecided", *TALK), 0  # It is not on offer.
        # Talk names an option by its place less often than an answer does.
        by_place = source is card and self._odds(0.15 if answer else 0.04)

        def mention(mark: re.Match[str]) -> str:
            *_, led = "", *example.text[: mark.start()].lower().split()
            key = sides[mark[1]]
            if "#" in mark[2] or (by_place and not mark[2] and led not in ("a", "an")):
                return cards.place(key, mark[2], bare=not mark[3], after_article=led == "the")
            return cards.mention(source, key, mark[2], talk=kinds[0] in TALK)

        text = OPTION_MARK.sub(mention, example.text)
        # While a secret is awaited, the moment holds no card.
        if self._odds(0.2 if kinds[0] in ("explain", "repeat") else 0.03 * (kinds[0] in TALK)):
            return Example(text, kinds, "none")
        return Example(text, kinds, example.prompt, cards.candidates(card), answer)

    def _filled(self, text: str) -> str:
        """With its pieces, people and numbers chosen. Each person and count keeps a mark."""
        chance = self._chance

        def number() -> str:
            value = chance.randint(2, 8) if self._odds(0.8) else chance.randint(1, 16)
            return str(num2words(value, lang=self._language))

        def fill(mark: re.Match[str]) -> str:
            if mark[1] != "@@":
                return f"[{mark[1]} {mark[2] or (number() if mark[1] == '+' else self._person())}]"
            *most, last = (
                f"[@ {self._person()}]" for _ in range(chance.choice([2, 2, 3, 3, 4, 5]))
            )
            joint = chance.choice([", "] * 6 + [" and "])
            return joint.join(most) + chance.choice([" and "] * 5 + [", and ", ", "]) + last

        while _PIECE.search(text):
            text = _PIECE.sub(lambda sort: self._piece(sort[1]), text)
        return PERSON_MARK.sub(fill, re.sub(r"\{m\}", lambda _: number(), text))

    def _person(self) -> str:
        return self._piece("colours" if self._odds(0.12) else "people")

    def _joined(self, example: Example, topic: str) -> Example:
        """Sometimes with a piece that changes its kind, or that must not."""
        kind, roll = example.kinds[0], self._chance.random()
        if kind == "decision" and topic in ("options", "frames", "calls"):
            joins = TO_A_DECISION
        elif kind in TALK and topic not in ("chatter", "out-of-scope"):
            joins = TO_TALK
        elif topic == "commands" and kind not in ("closing", "retraction", "wrong"):
            joins = TO_A_REQUEST
        else:
            return example
        for share, form, longest, becomes in joins:
            if (roll := roll - share) < 0 and len(example.text) <= longest:
                said = example.text if form.endswith("{}") else example.text.rstrip(".!?")
                text = self._filled(form).replace("{}", said)
                answer = example.answer if becomes in ("", "hedge") else 0
                kinds = (becomes,) if becomes else example.kinds
                return replace(example, text=text, kinds=kinds, answer=answer)
            if roll < 0:
                break
        return example

    def _misheard(self, example: Example) -> str:
        """Talk without its first word, or an answer with a slight word lost or changed."""
        text, slight = example.text, list(_SLIGHT_WORD.finditer(example.text))
        if example.kinds[0] in TALK and len(text.split()) > 4 and self._odds(0.05):
            return re.sub(r"^[\w']+ ", "", text)
        answering = example.kinds == ("decision",) and example.prompt in ("options", "call")
        if answering and slight and self._odds(0.07):
            start, end = self._chance.choice(slight).span()
            return text[:start] + self._piece("mishearings") + text[end:]
        return text

    def _untidy(self, text: str) -> str:
        if self._odds(0.12):
            text = f"{self._piece('openers')}, {text}"
        if self._odds(0.04):
            said = re.findall(r"(?:\[[^\]]*\]|\S)+", text)
            said.insert(self._chance.randrange(len(said) or 1), self._piece("fillers"))
            text = " ".join(said)
        if self._odds(0.04):
            text = re.sub(r"(?<!\])'", "", text)
        if self._odds(0.4):
            return re.sub(r"[,.?!]", " ", text)
        return text.rstrip("?") if self._odds(0.2) else text

    def _piece(self, sort: str) -> str:
        return either(self._chance.choice(self._pieces[sort]), self._chance)

    def _odds(self, share: float) -> bool:
        return self._chance.random() < share


def _menu(labels: tuple[str, ...] | list[str]) -> tuple[Candidate, ...]:
    return tuple(Candidate(place, (label,)) for place, label in enumerate(dict.fromkeys(labels), 1))
