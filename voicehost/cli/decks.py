"""`voicehost decks`: list, show, check, import, vouch for and remove question decks."""

import json
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import zip_longest
from pathlib import Path

import click

from voicehost.cli import options
from voicehost.core.cards import Card, Dilemma, Rating
from voicehost.decks.deck import Deck, questions_of
from voicehost.decks.library import BOX, Library, game_of, is_file
from voicehost.decks.vouching import count_unvouched
from voicehost.decks.wording import wording_for
from voicehost.errors import HostError, UsageError
from voicehost.games import DECKS, deck_of
from voicehost.settings import Settings, load_settings

_RATINGS = click.Choice(["family", "adult"], case_sensitive=False)
_rating = click.option(
    "--rating",
    type=_RATINGS,
    help="For questions that the file does not rate. Default: by their words, unvouched.",
)


@click.group("decks", invoke_without_command=True)
@options.folders
@click.pass_context
def command(context: click.Context, /, **folders: str | None) -> None:
    """Question decks: the box, and your own."""
    if context.invoked_subcommand is None:
        context.invoke(list_decks, **folders)


@command.command("list")
@options.folders
def list_decks(**folders: str | None) -> None:
    """List the decks that games are dealt from."""
    _, library = _open(folders)
    width = max(map(len, library.names()))
    for name in library.names():
        cards = library.cards([name])
        for game in DECKS:
            if of_game := [card for card in cards if deck_of(card) == game]:
                click.echo(f"{name:{width}}  {game:16}  {_tally(of_game)}{_waiting(of_game)}")
        if not cards:
            click.echo(f"{name:{width}}  cannot be read")
        for problem in library.problems:
            click.echo(problem, err=True)


@command.command()
@click.argument("name", metavar="[FILE|DECK]", default=BOX)
@options.game
@_rating
@click.option("--json", "as_json", is_flag=True, help="One JSON line a question.")
@options.folders
def show(
    name: str,
    game: str | None,
    rating: Rating | None,
    as_json: bool,
    **folders: str | None,
) -> None:
    """Print the questions of a file as they would be imported, or of a deck, or of the box."""
    settings, library = _open(folders)
    decks = _decks(library, name, game, rating)
    shown = [card for deck in decks for card in deck.cards if game in (None, game_of(card, deck))]
    if not shown:
        raise HostError(f'"{name}" has no questions for {game}; leave out --game.')
    lines = (
        json.dumps(question) if as_json else _plain(question)
        for card in shown
        for question in _described(card, settings.language)
    )
    click.echo("\n".join(lines))


@command.command()
@click.argument("names", metavar="[FILE|DECK]...", nargs=-1)
@options.game
@options.folders
def check(names: tuple[str, ...], game: str | None, **folders: str | None) -> None:
    """Report every problem in files or decks; with none named, in all the decks."""
    from voicehost.decks import checking

    settings, library = _open(folders)
    for name in names:
        _require(library, name)
    unknown_words = _unknown_words(settings)
    faults = 0
    for name in names or library.names():
        verdict = checking.check(library, name, game, unknown_words)
        for problem in verdict.problems:
            click.echo(problem)
        click.echo(
            f"{name}: {_count(verdict.questions, 'question')}, {_count(verdict.faults, 'fault')}."
        )
        faults += verdict.faults
    if unknown_words is None:
        click.echo(
            "Labels were not checked against a speech model; `voicehost models download` gets one."
        )
    if faults:
        raise HostError(
            f"The check found {_count(faults, 'fault')}; each is named above with its remedy."
        )


@command.command("import")
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@options.game
@click.option("--name", help="What to call the deck. Default: the file's name.")
@_rating
@click.option("--add", is_flag=True, help="Join a deck of the same name, however different.")
@click.option("--replace", is_flag=True, help="Drop all that a deck of the same name holds.")
@options.folders
def import_deck(
    file: Path,
    game: str | None,
    name: str | None,
    rating: Rating | None,
    add: bool,
    replace: bool,
    **folders: str | None,
) -> None:
    """Add a deck from text, Markdown, CSV, TSV, xlsx, JSON, YAML or TOML."""
    from voicehost.decks import checking, keeping
    from voicehost.language.script import Script

    if add and replace:
        raise UsageError("Give --add or --replace, and not both.")
    settings, library = _open(folders)
    planned = keeping.plan_import(
        library, file, name=name, game=game, rating=rating, replace=replace, add=add
    )
    deck = planned.deck
    labelled = any(isinstance(card, Dilemma) for card in deck.cards)
    if labelled and (unknown_words := _unknown_words(settings)):
        deck.problems += checking.unheard_labels(deck, settings.language, unknown_words)
    _report(deck)
    keeping.keep(planned)
    for each, spec in DECKS.items():
        if of_game := [card for card in deck.cards if game_of(card, deck) == each]:
            title = Script(settings.language).text(spec.title.key, {})
            click.echo(f'Imported "{planned.name}" for {title}: {_tally(of_game)}.')
    if planned.before is not None:
        click.echo(
            "It takes the place of the deck of that name."
            if replace
            else f"It updates the deck of that name, with {_count(planned.new, 'new question')}."
        )
    if planned.left_over:
        kept = _count(planned.left_over, "stored question")
        click.echo(f"Kept {kept} that the file lacks. To keep only the file's, give --replace.")
    if faults := sum(problem.kind == "fault" for problem in deck.problems):
        click.echo(f"See the {_count(faults, 'fault')} above; mend the file and import it again.")
    cards = deck.cards
    if waiting := count_unvouched(cards):
        if answer := _ask_who_for(waiting):
            cards = _vouch(library, planned.name, answer)
        else:
            click.echo(f"Once you have read them: voicehost decks vouch {planned.name} family")
    elif deck.rating:
        click.echo(f"Questions with no rating were rated {deck.rating}.")
    adult = " --rating adult" * all(card.rating == "adult" for card in cards)
    click.echo(f"To play it alone: voicehost play --game {deck.game} --deck {planned.name}{adult}")


@command.command()
@click.argument("name")
@click.argument("rating", type=_RATINGS)
@options.folders
def vouch(name: str, rating: Rating, **folders: str | None) -> None:
    """Say whom a deck's unrated questions are fit for, so that they are dealt with the box."""
    _vouch(_open(folders)[1], name, rating)


def _vouch(library: Library, name: str, rating: Rating) -> list[Card]:
    from voicehost.decks import keeping

    cards = keeping.vouch(library, name, rating).cards
    click.echo(f'"{library.named(name)}" is dealt with the box: {_tally(cards)}.')
    return cards


def _ask_who_for(waiting: int) -> Rating | None:
    click.echo(
        f"Nobody has vouched for {_count(waiting, 'question')}, rated family unless named above. "
        "Words alone miss some innuendo, so until someone does, they are dealt only with --deck."
    )
    if not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()):
        return None
    answers: dict[str, Rating | None] = {"family": "family", "adult": "adult", "later": None}
    choice = click.Choice(list(answers), case_sensitive=False)
    return answers[
        click.prompt("If you have read them, whom are they fit for?", "later", type=choice)
    ]


@command.command()
@click.argument("name")
@options.folders
def remove(name: str, **folders: str | None) -> None:
    """Remove an imported deck. The file that it came from is not touched."""
    from voicehost.decks import keeping

    click.echo(f'Removed "{keeping.remove(_open(folders)[1], name)}".')


def _open(folders: dict[str, str | None]) -> tuple[Settings, Library]:
    """The flags may stand before the verb or after it, and either way beat the environment."""
    context = click.get_current_context()
    flags = dict(folders)
    for flag in flags:
        if (
            context.parent
            and context.get_parameter_source(flag) != click.core.ParameterSource.COMMANDLINE
        ):
            flags[flag] = context.parent.params.get(flag) or flags[flag]
    settings = load_settings(**flags)
    return settings, Library(settings.data_path, settings.language)


def _require(library: Library, name: str) -> None:
    path = Path(name)
    if (path.suffix or len(path.parts) > 1) and name not in library.names() and not is_file(path):
        raise HostError(f"There is no file {name}; give the name of a question file or a deck.")
    library.find(name)


def _decks(library: Library, name: str, game: str | None, rating: Rating | None) -> Iterator[Deck]:
    _require(library, name)
    for file in library.find(name)[1]:
        deck = library.read(file, game, rating)
        _report(deck)
        deck.require_cards()
        yield deck


def _unknown_words(settings: Settings) -> Callable[[str], list[str]] | None:
    from voicehost.models.manifest import find_speech_model

    if (folder := find_speech_model(settings)) is None:
        return None
    from voicehost.hearing.pipeline import Pipeline

    return Pipeline(folder).unknown_words


def _report(deck: Deck) -> None:
    if deck.problems:
        click.echo("\n".join(map(str, deck.problems)), err=True)


def _described(card: Card, language: str) -> list[dict[str, object]]:
    if not isinstance(card, Dilemma):
        return [
            {"text": text, "rating": card.rating} | ({"follow_up": follow_up} if follow_up else {})
            for text, follow_up in zip_longest(card.questions, card.follow_ups)
        ]
    text = wording_for(language).sentence(card.options)
    details = {"category": card.category, "options": card.options, "labels": card.labels}
    reactions = {"reactions": card.reactions} if any(card.reactions) else {}
    return [{"text": text, "rating": card.rating, **details, **reactions}]


def _plain(question: dict[str, object]) -> str:
    labels = question.get("labels")
    details = [question.get("category"), question["rating"]]
    details.append(" / ".join(labels) if isinstance(labels, tuple) else None)
    lines = [f"{question['text']}  [{', '.join(str(each) for each in details if each)}]"]
    if isinstance(reactions := question.get("reactions"), tuple):
        lines += [f"    {number}: {line}" for number, line in enumerate(reactions, 1) if line]
    if follow_up := question.get("follow_up"):
        lines.append(f"    {follow_up}")
    return "\n".join(lines)


def _tally(cards: list[Card]) -> str:
    ratings = Counter(card.rating for card in cards for _ in questions_of(card))
    shares = ", ".join(f"{ratings[each]:,} {each}" for each in sorted(ratings, reverse=True))
    return f"{_count(ratings.total(), 'question')} ({shares})"


def _waiting(cards: list[Card]) -> str:
    waiting = count_unvouched(cards)
    return f", {waiting:,} not vouched for" if waiting else ""


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"
