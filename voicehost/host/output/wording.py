"""Turns phrases into words: looks up names, and teaches, shortens and varies each line."""

import re
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace

from voicehost.core.lines import AllOf, Everyone, Line, Phrase, Sides, Who
from voicehost.core.seats import Seat, Seating
from voicehost.host.archive import Archive
from voicehost.host.output.cues import Say
from voicehost.language.names import can_say
from voicehost.language.script import FULL_USES, Script

# Marks where a recorded name goes. Names cannot hold it, as it is not printable.
_CLIP = "\ue000"


@dataclass
class Wording:
    script: Script
    seating: Callable[[], Seating]
    archive: Archive
    pronounce: Mapping[str, str]  # by case-folded name
    seed: int
    in_hands: Callable[[], bool] = lambda: False
    uses: Counter[str] = field(default_factory=Counter)

    def fork(self, seating: Callable[[], Seating]) -> "Wording":
        """Words lines as this would, without using them up."""
        return replace(self, seating=seating, uses=self.uses.copy())

    def name(self, seat: Seat) -> str:
        return seat.name or self.by_colour(seat, self.seating())

    def by_colour(self, seat: Seat, seating: Seating) -> str:
        colour = self.script.text(f"colour-{seat.colour}", {})
        if not seating.teams:
            return colour
        number = seating.team(seat.colour).index(seat) + 1
        return self.script.text("team-member", {"colour": colour, "number": number})

    def can_say(self, name: str) -> bool:
        return name.casefold() in self.pronounce or can_say(name, self.script.language)

    def text(self, phrase: Phrase, form: str = "") -> str:
        """For screens and labels. It does not count as a use."""
        if isinstance(phrase, Line):
            return self._line(phrase, form, self.name)
        return str(self._resolve(phrase, self.name))

    def sentence(self, line: Line) -> str:
        return _capitalised(self.text(line))

    def synonyms(self, label: Phrase) -> list[str]:
        if not isinstance(label, Line) or (listed := self.text(label, "also")) == self.text(label):
            return []
        return listed.split(" | ")

    def is_familiar(self, line: Line) -> bool:
        """The table has heard it in full as often as it will."""
        return self.uses[self._key(line)] >= FULL_USES

    def say(self, line: Line) -> Say | None:
        """None if the line is silent just now."""
        brief = self.archive.memory.brief
        key = self._key(line)
        forms = self.script.forms(key, self.uses[key], brief=brief, shuffle=self.seed)
        self.uses[key] += 1
        text, spoken = (
            " ".join(self._line(line, form, name) for form in forms).strip()
            for name in (self.name, self._spoken_name)
        )
        if not text:
            return None
        clips = {str(seat): clip for seat, clip in self.archive.names.items()}
        pieces = enumerate(re.split(f"{_CLIP}([0-9]+){_CLIP}", self._sayable(spoken)))
        parts = (clips.get(piece, b"") if n % 2 else piece for n, piece in pieces)
        return Say(_capitalised(text), tuple(part for part in parts if part))

    def _spoken_name(self, seat: Seat) -> str:
        if seat.id in self.archive.names:
            return f"{_CLIP}{seat.id}{_CLIP}"
        return self.pronounce.get(seat.name.casefold(), self.name(seat))

    def _sayable(self, spoken: str) -> str:
        """With a colour for each name that the voice cannot say, here or in a saved game."""
        if spoken.isascii():
            return spoken
        tables = self.seating(), *(game.table.seating for game in self.archive.games.values())
        seats = [(s, table) for table in tables for s in table.seats if not self.can_say(s.name)]
        for seat, table in sorted(seats, key=lambda each: -len(each[0].name)):
            spoken = spoken.replace(seat.name, self.by_colour(seat, table))
        return spoken

    def _line(self, line: Line, form: str, name: Callable[[Seat], str]) -> str:
        args = {key: self._resolve(value, name) for key, value in line.args.items()}
        return self.script.text(self._key(line), args, form)

    def _key(self, line: Line) -> str:
        """The line's own variant if the language has it, or else one that mentions no keys."""
        variants = filter(None, (line.variant, "hands" * self.in_hands()))
        keys = (f"{line.key}--{variant}" for variant in variants)
        return next(filter(self.script.has, keys), line.key)

    def _resolve(self, phrase: Phrase, name: Callable[[Seat], str]) -> str | int:
        seating = self.seating()
        match phrase:
            case Line():
                return self._line(phrase, "", name)
            case tuple():
                return " ".join(self._line(each, "", name) for each in phrase)
            case AllOf(items):
                return self._listed([str(self._resolve(each, name)) for each in items])
            case Everyone():
                return self._listed([name(seat) for seat in seating.seats])
            case Who(seats):
                return self._listed([name(seat) for seat in map(seating.find, seats) if seat])
            case Sides(colours):
                return self._listed([self._side(colour, name) for colour in colours])
        return phrase

    def _side(self, colour: str, name: Callable[[Seat], str]) -> str:
        team, called = self.seating().team(colour), self.script.text(f"colour-{colour}", {})
        if self.seating().teams:
            return self.script.text("team", {"colour": called})
        return name(team[0]) if team else called

    def _listed(self, names: list[str]) -> str:
        if len(names) < 2:
            return names[0] if names else self.script.text("no-one", {})
        return self.script.text("list", {"most": ", ".join(names[:-1]), "last": names[-1]})


def _capitalised(text: str) -> str:
    """Labels and numbers are lower case, and may open a sentence."""
    return re.sub(r"(?:^|(?<=[^.][.?!] ))\w", lambda letter: letter[0].upper(), text)
