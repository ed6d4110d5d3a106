"""Builds views: public state first, then what one seat may add. Envelopes are never read here."""

from dataclasses import dataclass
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
from voicehost.host.actions.delivery import Delivery
from voicehost.host.actions.stock import Stock
from voicehost.host.agenda import Agenda
from voicehost.host.answers.typed import TypedAnswers
from voicehost.host.gameplay import Gameplay
from voicehost.host.output import views
from voicehost.host.output.announcer import Announcer
from voicehost.host.output.warnings import warning
from voicehost.host.output.wording import Wording
from voicehost.host.requests.dispatcher import Dispatcher
from voicehost.host.seats.roster import Roster


@dataclass
class PublicViewer:
    _play: Gameplay
    _agenda: Agenda
    _out: Announcer
    _roster: Roster
    _stock: Stock
    _delivery: Delivery

    def view(self, *, clock_running: bool) -> views.View:
        table, ask, wording = self._play.table, self._agenda.ask, self._out.wording
        seating, text = self._play.seating, wording.text
        game = table.game if table else None
        board = game.board() if game else None
        saved, question, countdown = self._play.saved, self._play.question, self._play.countdown
        vacancy = bool(self._roster.vacant)
        return views.View(
            stage=self._stage(),
            game=game.name if game else None,
            title=text(line(f"game-{game.name}" if game else "host-name")),
            seats=tuple(
                views.SeatView(
                    id=seat.id,
                    number=number,
                    name=wording.name(seat),
                    colour=seat.colour,
                    status=seat.status,
                    claimed=self._roster.phones.guards(seat.id),
                    on_keypad=not seat.on_phone,
                    piece=text(line(f"colour-{seat.colour}") if seating.teams else who(seat.id)),
                )
                for number, seat in enumerate(seating.seats, 1)
            ),
            turn=(game.player or None) if game and not game.winners else None,
            ask=views.AskView(
                id=self._agenda.ask_id,
                kind=ask.kind,
                prompt=text(ask.prompt[0], "shown"),
                who=ask.who,
                secret=ask.secret,
                menu=bool(self._agenda.dialogs),
                choices=_choices(ask, wording, details=not ask.private),
                about=ask.about,
                paired=ask.secret or ask.heard_as in ("options", "polar"),
            ),
            question=_question(question, wording) if question and question.public else None,
            clock=views.ClockView(countdown.whole_seconds, countdown.total, clock_running)
            if countdown
            else None,
            board=board,
            places=_places(board, game.winners, wording) if game and board else (),
            sealed=_sealed(table) if table else (),
            reveal=self._out.reveal,
            winners=game.winners if game else (),
            captions=(),
            speaking=self._out.speaking,
            can_join=vacancy or self._roster.has_room,
            outcome=self._out.outcomes.current,
            round=f"{saved.id}/{game.turn}/{len(game.struck_out)}" if saved and game else "",
            has_vacancy=vacancy,
            finale=self._out.finale,
            teams=_teams(seating, wording),
            voice_rate=self._delivery.tuning.rate,
            ours=views.OursView(
                edition=self._stock.own_deck.edition if self._stock.own_deck else 0,
                playing=self._stock.is_dealing_ours,
                adults=self._play.dealer.rating == "adult",
                can_keep=bool(self._play.last_invented),
            ),
        )

    def _stage(self) -> Literal["lobby", "playing", "paused", "over"]:
        if self._play.playing:
            return "paused" if self._agenda.dialogs else "playing"
        return "over" if self._play.table else "lobby"


@dataclass
class SeatViewer:
    _play: Gameplay
    _agenda: Agenda
    _wording: Wording
    _typed: TypedAnswers
    _dispatcher: Dispatcher

    def view(self, seat: Seat) -> views.OwnView:
        table, ask, question = self._play.table, self._agenda.ask, self._play.question
        awaited, wording = seat.id in ask.who, self._wording
        mine = table is not None and table.game.player == seat.colour
        private = question if mine and question and not question.public else None
        return views.OwnView(
            seat=seat.id,
            choices=_choices(ask, wording, details=True) if awaited else (),
            sealed=bool(table and ask.each and seat.id in table.sealed(ask.kind)),
            can_write=awaited and ask.dictated and not self._agenda.dialogs,
            commands=tuple(self._command(command) for command in self._dispatcher.offered()),
            question=_question(private, wording) if private else None,
            private=private is not None or (mine and ask.private),
            can_answer=self._typed.may_type(seat, self._play.playing),
        )

    def _command(self, command: Command) -> views.CommandView:
        text, sure = self._wording.text, warning(command, self._play, self._agenda)
        label = text(line(f"command-{command}"), "shown")
        return views.CommandView(command, label, text(sure or ""))


def _teams(seating: Seating, wording: Wording) -> tuple[views.TeamView, ...]:
    return tuple(
        views.TeamView(
            colour, wording.text(side(colour)), tuple(map(wording.name, seating.team(colour)))
        )
        for colour in (seating.numbered if seating.teams else ())
    )


def _places(
    board: Board, winners: tuple[str, ...], wording: Wording
) -> tuple[views.PlaceView, ...]:
    text = wording.text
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


def _choices(ask: Ask, wording: Wording, *, details: bool) -> tuple[views.ChoiceView, ...]:
    text = wording.text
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


def _question(question: Question, wording: Wording) -> views.QuestionView:
    text = wording.text(question.reading, "shown")
    return views.QuestionView(text, question.category, question.options)
