"""`voicehost hear`: what the host would do on hearing a recording or a sentence."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import click

from voicehost.cli import options
from voicehost.core.ask import Ask
from voicehost.core.hearing import DISMISS, MISCOUNT, QUESTION, Choice, Heard, Moment
from voicehost.errors import HostError, UsageError
from voicehost.games import GAMES
from voicehost.settings import Settings, load_settings

if TYPE_CHECKING:
    from voicehost.understanding.interpreter import Interpreter

Hearings = list[tuple[float | None, Heard]]  # each with its time, if it was sound

MOMENTS = {
    **{ask.kind: ask for game in GAMES.values() for ask in game.spec.spoken},
    "confirm": Ask(kind="confirm", heard_as="confirm"),
    "number": Ask(kind="number"),
}
_WITH_OPTIONS = " and ".join(kind for kind, ask in MOMENTS.items() if ask.heard_as == "options")
LONGEST_OPTION = 1000  # characters, as for an imported question


@click.command("hear")
@click.option(
    "--during",
    required=True,
    type=click.Choice(list(MOMENTS), case_sensitive=False),
    help="The moment of the game; number is a menu of one to eight.",
)
@click.option(
    "--option", "texts", multiple=True, metavar="TEXT", help=f"Twice, for {_WITH_OPTIONS}."
)
@options.wake
@click.option("--text", "typed", is_flag=True, help="Each INPUT is a sentence.")
@click.option(
    "--all", "everything", is_flag=True, help="Also list what would be confirmed or asked again."
)
@options.folders
@click.argument("inputs", nargs=-1, required=True, metavar="INPUT...")
def command(
    during: str,
    texts: tuple[str, ...],
    wake: str | None,
    typed: bool,
    everything: bool,
    inputs: tuple[str, ...],
    **folders: str | None,
) -> None:
    """Show what the host would do on hearing a recording or a sentence.

    Each INPUT is a WAV or FLAC file, and gets one line of JSON.
    """
    settings = load_settings(listening={"wake": wake}, **folders)
    moment = _moment(during, texts, settings.language)
    hear = (_reader if typed else _player)(settings, moment, not MOMENTS[during].needs_wake)
    failures = []
    for given in inputs:
        try:
            actions = _actions(hear(given), moment, everything=everything)
            click.echo(json.dumps({"input": given, "actions": actions}))
        except HostError as error:
            failures.append(str(error))
    if failures:
        raise HostError(" ".join(failures))


def _actions(hearings: Hearings, moment: Moment, *, everything: bool) -> list[dict[str, object]]:
    from voicehost.host.dialogue.policy import decide

    actions = []
    for at, heard in hearings:
        outcome, intent = decide(heard, moment)
        if intent and intent.name in (
            QUESTION,
            MISCOUNT,
            DISMISS,
        ):  # These get no more than a reply.
            outcome, intent = "quiet" if intent.name == DISMISS else "again", None
        for each in (intent, intent.then) if intent and intent.then else (intent,):
            action: dict[str, object] = {"meaning": each and each.name}
            action |= {} if at is None else {"at": round(at, 2)}
            if outcome == "act" or (everything and outcome != "quiet"):
                actions.append(action | {"outcome": outcome} if everything else action)
    return actions


def _moment(during: str, texts: tuple[str, ...], language: str) -> Moment:
    from voicehost.decks.labels.labeller import derive_labels
    from voicehost.language.words import words

    if (kind := MOMENTS[during].heard_as) != "options":
        if texts:
            raise UsageError(f"--during {during} takes no --option. Leave it out.")
        if kind == "menu":
            return Moment("menu", tuple(Choice(str(n), str(n)) for n in range(1, 9)))
        return Moment(kind)
    if len(texts) != 2:
        raise UsageError(f"--during {during} needs --option twice, once for each option's text.")
    if max(map(len, texts)) > LONGEST_OPTION:
        raise UsageError(f"An --option is over {LONGEST_OPTION:,} characters. Shorten it.")
    if not all(map(words, texts)) or words(texts[0]) == words(texts[1]):
        raise UsageError("Each --option needs words of its own. Give two different texts.")
    labels = derive_labels(texts[0], texts[1], language)
    return Moment("options", tuple(map(Choice, "12", labels, texts)))


def _interpreter(settings: Settings) -> "Interpreter":
    from voicehost.models.understanding import load_sentence_model
    from voicehost.understanding.interpreter import Interpreter

    interpreter = Interpreter(settings.language, settings.listening.wake)
    try:
        interpreter.model = load_sentence_model(settings)
    except HostError as error:
        click.echo(f"voicehost: {error} Until then only set phrases are understood.", err=True)
    return interpreter


def _reader(settings: Settings, moment: Moment, invited: bool) -> Callable[[str], Hearings]:
    interpreter = _interpreter(settings)
    return lambda sentence: [
        (None, heard) for heard in interpreter.understand(sentence, moment, invited=invited)
    ]


def _warn_of_second_opinion(_fault: str) -> None:
    remedy = "Run `voicehost models download`."
    click.echo(f"voicehost: The second speech model is not working. {remedy}", err=True)


def _player(settings: Settings, moment: Moment, invited: bool) -> Callable[[str], Hearings]:
    from voicehost.hearing.pipeline import Pipeline
    from voicehost.hearing.replay import read_blocks, replay
    from voicehost.models.manifest import find_second_opinions, find_speech_model

    folder = find_speech_model(settings)
    if folder is None:
        raise HostError(
            "There is no speech model. Run `voicehost models download`, give --model a Vosk "
            "model's folder, or use --text."
        )
    interpreter = _interpreter(settings)
    pipeline = Pipeline(folder)
    pipeline.listener(interpreter)  # refuses a wake phrase once, and not for each file
    click.get_current_context().call_on_close(pipeline.close)
    pipeline.start_second_opinion(find_second_opinions(settings), _warn_of_second_opinion)

    def hear(file: str) -> Hearings:
        listener = pipeline.listener(interpreter)
        listener.expect(moment)
        return list(replay(listener, read_blocks(Path(file)), invited=invited))

    return hear
