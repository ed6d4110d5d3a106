"""The wiring: builds each part of the host once, and gives it the parts that it needs."""

from copy import deepcopy
from functools import partial

from voicehost.decks.own import OwnDeck
from voicehost.host.actions.clock import Clock
from voicehost.host.actions.delivery import Delivery
from voicehost.host.actions.moves import Moves
from voicehost.host.actions.reports import Reports
from voicehost.host.actions.secrecy import Secrecy
from voicehost.host.actions.sparks import Sparks
from voicehost.host.actions.starting import Starter
from voicehost.host.actions.stock import Stock
from voicehost.host.actions.stopping import Stopping
from voicehost.host.actions.timing import TimeLimit
from voicehost.host.agenda import Agenda
from voicehost.host.answers.floor import Floor
from voicehost.host.answers.replays import Replays
from voicehost.host.answers.typed import TypedAnswers
from voicehost.host.archive import Archive
from voicehost.host.controls.claims import Claims
from voicehost.host.controls.keys import Keys
from voicehost.host.controls.phones import Phones
from voicehost.host.controls.taps import Taps
from voicehost.host.dealer import Dealer, LoadCards
from voicehost.host.dialogue.conversation import Conversation
from voicehost.host.door import Door
from voicehost.host.equipment import Equipment
from voicehost.host.erasing.asking import Erasing
from voicehost.host.erasing.eraser import Eraser
from voicehost.host.gameplay import Gameplay
from voicehost.host.menus.choosing import Briefing, GamePicker
from voicehost.host.menus.deck_menu import DeckMenu
from voicehost.host.menus.explaining import Explainer
from voicehost.host.menus.gathering import Gathering
from voicehost.host.menus.halts import AfterGame, ShortHanded
from voicehost.host.menus.lobby import Lobby
from voicehost.host.menus.planning import Planning
from voicehost.host.menus.question_menu import QuestionMenu
from voicehost.host.menus.saved_games import SavedGames
from voicehost.host.menus.seat_menu import SeatMenu
from voicehost.host.opening import Opening
from voicehost.host.output.announcer import Announcer
from voicehost.host.output.cues import Tune
from voicehost.host.output.viewing import PublicViewer, SeatViewer
from voicehost.host.output.wording import Wording
from voicehost.host.prompting.prompter import Prompter
from voicehost.host.prompting.rehearsal import Rehearsal
from voicehost.host.regulars.forgetting import Forgetting
from voicehost.host.regulars.recognising import Recognising
from voicehost.host.regulars.regulars import Regulars
from voicehost.host.requests.dispatcher import Dispatcher
from voicehost.host.requests.menus import Menus
from voicehost.host.requests.navigation import Navigation
from voicehost.host.requests.people import People
from voicehost.host.requests.setting_up import SettingUp
from voicehost.host.requests.situation import Situation
from voicehost.host.seats.attendance import Attendance
from voicehost.host.seats.handsets import Handsets
from voicehost.host.seats.names import Names
from voicehost.host.seats.places import Places
from voicehost.host.seats.roster import Roster
from voicehost.host.setup import Setup
from voicehost.language.script import Script
from voicehost.understanding.interpreter import Interpreter


class Evening:
    """It has no behaviour, and only `Host` holds it. A part is built after all that it uses."""

    def __init__(
        self,
        setup: Setup,
        archive: Archive,
        load_cards: LoadCards,
        interpreter: Interpreter,
        own_deck: OwnDeck | None,
    ) -> None:
        # What most parts share
        self.archive = archive
        plan = self.plan = deepcopy(setup.plan)
        script = Script(setup.language, wake=setup.wake)
        pronounce = {name.casefold(): sound for name, sound in setup.pronounce.items()}
        wording = Wording(
            script, lambda: play.seating, archive, pronounce, setup.seed, lambda: equipment.in_hands
        )
        out = self.out = Announcer(wording)
        dealer = Dealer(load_cards, archive, setup.seed, setup.rating)
        dealer.use(setup.decks)
        regulars = self.regulars = Regulars(archive, Names(script).alike, setup.today)
        replays, typed = Replays(setup.ears, archive, out), TypedAnswers()
        play: Gameplay = Gameplay(archive, out, dealer, regulars, replays)
        equipment: Equipment = Equipment(setup, plan, play, Handsets(archive))
        agenda = Agenda(play, out, equipment, archive)
        self.play, self.equipment, self.agenda, dialogs = play, equipment, agenda, agenda.dialogs
        roster = self.roster = Roster(play, agenda, out, archive, equipment.phones)
        places = Places(roster, archive)
        attendance = self.attendance = Attendance(play, equipment.phones, setup.today)
        stock = self.stock = Stock(play, out, own_deck)
        prompter = self.prompter = Prompter(play, agenda, out, equipment, stock)
        situation = partial(Situation, play, agenda, equipment, archive, stock)
        dispatcher = self.dispatcher = Dispatcher(play, agenda, out, prompter, situation)
        menus = self.menus = Menus(dispatcher, script)

        # What the table can have done
        time_limit = TimeLimit(play, out, plan)

        def quote_again() -> None:
            lobby.go_to(lobby.which_game)

        clock = Clock(play, dialogs, out, plan, setup.plan.timer, time_limit, quote_again)
        delivery = Delivery(out, archive, Tune(setup.rate, setup.volume), setup.speakers)
        door = Door(play, out, equipment, archive)
        floor = Floor(play, agenda, out, equipment, roster, replays, typed)
        moves = Moves(play, out, archive)
        reports = self.reports = Reports(play, out, plan)
        secrecy = Secrecy(play, agenda, out, equipment, plan)
        sparks = Sparks(play, agenda, out, archive, floor)
        starter = Starter(play, dialogs, out, equipment, roster, regulars, plan)
        stopping = Stopping(play, agenda, out, roster, archive)
        eraser = Eraser(play, out, archive, replays, stopping, delivery)
        erasing = Erasing(
            play, agenda, out, equipment, archive, regulars, attendance, eraser.carry_out
        )
        questions = QuestionMenu(play, out, equipment, stock)
        seat_menu = SeatMenu(play, out, equipment, roster)
        self.delivery, self.door, self.floor, self.sparks = delivery, door, floor, sparks

        # While the game has nothing to ask
        saved = SavedGames(play, agenda, out, roster, archive, erasing, setup)
        gathering = Gathering(dialogs, out, equipment, roster, places, regulars, plan)
        picker = GamePicker(play, dialogs, equipment, seat_menu, saved, menus.open)
        planning = Planning(play, out, places, regulars, clock, time_limit, setup.plan, plan)
        briefing = Briefing(equipment, planning, secrecy, reports, door, menus.open)
        recognising = Recognising(equipment, roster, regulars, setup.language)
        lobby = Lobby(
            play, agenda, starter, saved, gathering, picker, planning, briefing, recognising
        )
        people = People(play, out, equipment, roster, seat_menu, lobby, menus.open)
        self.lobby = lobby
        self.opening = Opening(
            setup, archive, agenda, out, places, attendance, lobby, starter, saved, erasing
        )
        self.short_handed = ShortHanded(play, dialogs, moves, starter, stopping, menus.open)
        self.after_game = AfterGame(equipment, moves, starter, stopping, lobby)

        # Whatever a row of the table of requests names
        dispatcher.enlist(
            *(clock, delivery, door, erasing, floor, menus, moves, people, play, questions),
            *(replays, reports, seat_menu, secrecy, sparks, stopping),
            DeckMenu(play, out, stock),
            Explainer(play, agenda, out, prompter, plan),
            Forgetting(agenda, out, roster, archive, regulars, erasing),
            Navigation(play, agenda, out, prompter, moves, menus.open),
            SettingUp(play, out, lobby, planning, gathering, people, stock),
        )

        # The ways in and out
        self.keys = Keys(play, agenda, out, equipment, prompter, dispatcher, secrecy)
        self.conversation = Conversation(
            play, agenda, out, equipment, prompter, dispatcher, interpreter
        )
        self.claims, taps = Claims(agenda, out, roster), Taps(play, agenda, prompter, dispatcher)
        self.phones = Phones(play, roster, self.claims, taps, typed, stock, questions)
        self.public_viewer = PublicViewer(play, agenda, out, roster, stock, delivery)
        self.seat_viewer = SeatViewer(play, agenda, wording, typed, dispatcher)
        self.rehearsal = Rehearsal(play, agenda, out, prompter, archive)
