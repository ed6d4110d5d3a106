"""The games, lengths, variants and decks that a sentence may name, each by all of its names."""

from collections.abc import Mapping

from voicehost.core.hearing import TIMED, UNTIMED, Nameable
from voicehost.core.lines import Phrase, line
from voicehost.core.spec import LENGTHS
from voicehost.games import GAMES
from voicehost.host.output.wording import Wording

TEAMS = "teams"  # asked for like a variant, in any game
ANY_DECK = "*"  # an empty slot is no deck at all


def nameable(wording: Wording, decks: Mapping[str, Phrase], played: str) -> tuple[Nameable, ...]:
    """`played`: the game whose cards are on the table, if any."""

    def names(label: Phrase) -> tuple[str, ...]:
        return wording.text(label), *wording.synonyms(label)

    def deck_names(label: Phrase) -> tuple[str, ...]:
        """The club questions may be asked for as the club deck, or the club ones."""
        stem, _, last = wording.text(label).rpartition(" ")
        imported = isinstance(label, str) and last in names(line("deck-noun"))
        return *names(label), *[stem] * bool(imported and stem)

    variants = [each for game in GAMES.values() for each in game.spec.variants]
    others = [
        key
        for key, game in GAMES.items()
        if played not in ("", game.spec.deck) and not game.spec.variant_of
    ]
    return (
        *(Nameable("game", key, names(line("the-other-game"))) for key in others if not others[1:]),
        *(Nameable("game", key, names(game.spec.title)) for key, game in GAMES.items()),
        *(Nameable("length", key, names(line(f"length-{key}"))) for key in LENGTHS),
        *(Nameable("variant", key, names(line(f"variant-{key}"))) for key in (*variants, TEAMS)),
        *(Nameable("deck", key or ANY_DECK, deck_names(label)) for key, label in decks.items()),
        *(Nameable("clock", key, names(line(f"clock-{key}"))) for key in (TIMED, UNTIMED)),
    )
