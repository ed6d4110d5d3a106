"""How a turn came out. It is put together after the reveal, so all of it is public."""

from msgspec import Struct

# The two feats that every game may credit: a try that came off, and one that did not.
HIT, MISS = "right", "wrong"


class Deed(Struct, frozen=True):
    feat: str  # the game's own name for it
    colour: str
    by: str = ""  # who did it to them


class Guess(Struct, frozen=True):
    """A try at reading someone else's mind."""

    colour: str
    about: str  # empty: the rest of the table, together
    right: bool


class Pick(Struct, frozen=True):
    """What the table chose."""

    option: str
    label: str
    rejected: str  # the other option's label


class Talk(Struct, frozen=True):
    """How long the table spent on a card."""

    seconds: float = 0.0
    spare: float | None = None  # still on the clock, if there was one


class Turn(Struct, frozen=True):
    number: int  # from 1; a second try has the number of the first
    player: str
    deeds: tuple[Deed, ...]
    to_go: dict[str, int]  # by colour, once everyone has moved
    match_point: tuple[str, ...] = ()  # those who could win at their next chance
    pick: Pick | None = None
    talk: Talk = Talk()
    guesses: tuple[Guess, ...] = ()

    def colours(self, feat: str) -> list[str]:
        return [deed.colour for deed in self.deeds if deed.feat == feat]

    @property
    def leaders(self) -> list[str]:
        return self._at(min(self.to_go.values()))

    @property
    def last(self) -> list[str]:
        return self._at(max(self.to_go.values()))

    @property
    def leader(self) -> str | None:
        """Whoever is alone in front."""
        return self.leaders[0] if len(self.leaders) == 1 else None

    def _at(self, to_go: int) -> list[str]:
        return [colour for colour, steps in self.to_go.items() if steps == to_go]
