"""The question that the host puts when it is not sure: "Gravy?", or "Did you say undo?"."""

from msgspec.structs import asdict, replace

from voicehost.core.ask import Ask
from voicehost.core.countdown import duration
from voicehost.core.hearing import Command, Intent, Moment
from voicehost.core.lines import AllOf, Line, line
from voicehost.host.menus.dialogs import yes_or_no
from voicehost.host.prompting.listening import Check
from voicehost.host.requests.table import REQUESTS
from voicehost.language.script import Script

CONFIRM_SECONDS = 12


def check_for(intent: Intent, ask: Ask, moment: Moment, script: Script) -> Ask | None:
    """A doubtful yes is not worth a question about the question."""
    if ask.kind == "confirm":
        return None
    if intent.name in REQUESTS:
        *earlier, last = (_did_you_say(each, moment, script) for each in intent.in_turn)
        check = yes_or_no(last, ask.who, CONFIRM_SECONDS)
        return replace(check, prompt=(*earlier, *check.prompt))
    if ask.secret or (option := ask.option(intent.name)) is None:
        return None
    plain = yes_or_no(line("check-answer", label=option.label), ask.who, CONFIRM_SECONDS)
    return Check(**asdict(plain), asked=ask, guess=intent.name)


def _did_you_say(intent: Intent, moment: Moment, script: Script) -> Line:
    """With whatever it named, since that is the likeliest part to be wrong."""
    if any(intent.names) and script.has(key := f"check-{intent.name}"):
        return line(key, names=AllOf(tuple(name or line("you") for name in intent.names)))
    named = [it.names[0] for it in moment.nameable if getattr(intent, it.slot) == it.key]
    if named and intent.name == Command.SET_UP:
        return line("check-answer", label=AllOf(tuple(named)))
    if intent.name in (Command.SET_UP, Command.TIME_LIMIT) and intent.seconds:
        return line("check-answer", label=duration(intent.seconds))
    return line("did-you-say", words=line(f"command-{intent.name}"))
