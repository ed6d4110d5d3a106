"""Says what a term of the game means. What a card means is left to the table."""

from voicehost.core.game import Question
from voicehost.core.lines import Line, line
from voicehost.games import GAMES
from voicehost.host.menus.dialogs import Dialog, choose
from voicehost.host.output.announcer import Announcer
from voicehost.language.script import Script

CARD = "card"


def explanation(about: str, question: Question | None, script: Script) -> list[Line]:
    """Empty if there is no such term, or no card that all may hear."""
    if about == CARD:
        return [question.reading, line("card-is-yours")] if question and question.public else []
    keys = filter(script.has, (f"meaning-{about}", f"variant-{about}-on"))
    return [line(key) for key in keys][:1]


def menu(game: str | None, question: Question | None, out: Announcer) -> Dialog[bool]:
    """With no game in play, it offers the terms of them all."""
    script = out.wording.script
    lists = filter(script.has, (f"terms-{name}" for name in ([game] if game else GAMES)))
    terms = [CARD, *(term for key in lists for term in script.text(key, {}).split(" | "))]
    entries = [
        (line(f"term-{term}"), lines)
        for term in terms
        if (lines := explanation(term, question, script))
    ]
    if not entries:
        out.say(line("nothing-to-explain"))
        return True
    chosen = yield from choose("explain", line("title-explain"), entries)
    out.say(*chosen or ())
    return chosen is not None
