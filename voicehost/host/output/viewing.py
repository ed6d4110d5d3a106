"""Builds views: public state first, then what one seat may add. Envelopes are never read here."""

from typing import Literal

from voicehost.core.ask import Ask
from voicehost.core.board import Board
from voicehost.core.game import Question
from voicehost.core.hearing import Command
from voicehost.core.lines import line, side, who
from voicehost.core.seats import Seat, Seating
from voicehost.core.signals import ENTER
from voicehost.core.table import Table
from voicehost.games import AnyGame
from voicehost.host.evening import Evening
from voicehost.host.output import views
from voicehost.host.output.warnings import warning
from voicehost.host.output.wording import Wording
from voicehost.host.requests.table import offered


def public_view(evening: Evening, *, clock_running: bool) -> views.View:
    table, ask, text = evening.table, evening.ask, evening.wording.text
    game = table.game if table else None
    board = game.board() if game else None
    question, countdown = evening.question, evening.countdown
    vacancy = bool(evening.roster.vacant)
    return views.View(
        stage=_stage(evening),
        game=game.name if game else None,
        title=text(line(f"game-{game.name}" if game else "host-name")),
        seats=tuple(
            views.SeatView(
                id=seat.id,
                number=number,
                name=evening.wording.name(seat),
                colour=seat.colour,
                status=seat.status,
                claimed=evening.roster.phones.guards(seat.id),
                on_keypad=not seat.on_phone,
                piece=text(
                    line(f"colour-{seat.colour}") if evening.seating.teams else who(seat.id)
                ),
            )
            for number, seat in enumerate(evening.seating.seats, 1)
        ),
        turn=(game.player or None) if game and not game.winners else None,
        ask=views.AskView(
            id=evening.archive.memory.last_ask,
            kind=ask.kind,
            prompt=text(ask.prompt[0], "shown"),
            who=ask.who,
            secret=ask.secret,
            menu=bool(evening.dialogs),
            choices=_choices(evening, ask, details=not ask.private),
            about=ask.about,
            paired=ask.secret or ask.heard_as in ("options", "polar"),
        ),
        question=_question(evening, question) if question and question.public else None,
        clock=views.ClockView(countdown.whole_seconds, countdown.total, clock_running)
        if countdown
        else None,
        board=board,
        places=_places(evening, board, game.winners) if game and board else (),
        sealed=_sealed(table) if table else (),
        reveal=evening.out.reveal,
        winners=game.winners if game else (),
        captions=(),
        speaking=evening.out.speaking,
        can_join=vacancy or evening.roster.has_room,
        outcome=evening.out.outcomes.current,
        round=f"{evening.saved.id}/{game.turn}/{len(game.struck_out)}"
        if evening.saved and game
        else "",
        has_vacancy=vacancy,
        finale=evening.out.finale,
        teams=_teams(evening.seating, evening.wording),
        voice_rate=evening.delivery.tuning.rate,
        ours=views.OursView(
            edition=evening.own_deck.edition if evening.own_deck else 0,
            playing=evening.stock.is_dealing_ours,
            adults=evening.dealer.rating == "adult",
            can_keep=bool(evening.last_invented),
        ),
    )


def own_view(evening: Evening, seat: Seat) -> views.OwnView:
    table, ask = evening.table, evening.ask
    awaited = seat.id in ask.who
    question = evening.question
    mine = table is not None and table.game.player == seat.colour
    return views.OwnView(
        seat=seat.id,
        choices=_choices(evening, ask, details=True) if awaited else (),
        sealed=bool(table and ask.each and seat.id in table.sealed(ask.kind)),
        can_write=awaited and ask.dictated and not evening.dialogs,
        commands=tuple(_command(evening, command) for command in offered(evening)),
        question=_question(evening, question)
        if mine and question and not question.public
        else None,
        private=mine and (ask.private or bool(question and not question.public)),
        can_answer=evening.typed_answers.may_type(seat, evening.playing),
    )


def _command(evening: Evening, command: Command) -> views.CommandView:
    text = evening.wording.text
    label = text(line(f"command-{command}"), "shown")
    return views.CommandView(command, label, text(warning(command, evening) or ""))


def _stage(evening: Evening) -> Literal["lobby", "playing", "paused", "over"]:
    if evening.playing:
        return "paused" if evening.dialogs else "playing"
    return "over" if evening.table else "lobby"


def _teams(seating: Seating, wording: Wording) -> tuple[views.TeamView, ...]:
    return tuple(
        views.TeamView(
            colour, wording.text(side(colour)), tuple(map(wording.name, seating.team(colour)))
        )
        for colour in (seating.numbered if seating.teams else ())
    )


def _places(
    evening: Evening, board: Board, winners: tuple[str, ...]
) -> tuple[views.PlaceView, ...]:
    text = evening.wording.text
    places = (
        views.PlaceView(
            each.colour, text(side(each.colour)), board.place(each, winners), each.to_go
        )
        for each in board.pieces
    )
    return tuple(sorted(places, key=lambda each: each.place))


def _sealed(table: Table[AnyGame]) -> tuple[int, ...]:
    """Whose envelopes are in: this vote's, or else all of the turn's."""
    ask = table.ask
    kinds = [ask.kind] if ask and ask.secret else list(table.now.envelopes)
    return tuple(seat for kind in kinds for seat in table.sealed(kind))


def _choices(evening: Evening, ask: Ask, *, details: bool) -> tuple[views.ChoiceView, ...]:
    text = evening.wording.text
    choices = [
        views.ChoiceView(
            option.key,
            text(option.label, "shown"),
            option.text if details else "",
            on_keypad=option in ask.options or len(option.key) == 2,  # as in ten players
        )
        for option in ask.options + ask.shortcuts
    ]
    if not ask.options:
        label = line("enter", kind=ask.kind, shortcuts=len(ask.shortcuts))
        choices.append(views.ChoiceView(ENTER, text(label)))
    return tuple(choices)


def _question(evening: Evening, question: Question) -> views.QuestionView:
    text = evening.wording.text(question.reading, "shown")
    return views.QuestionView(text, question.category, question.options)
