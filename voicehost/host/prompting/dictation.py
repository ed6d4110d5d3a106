"""Takes down what is said or typed for a dictated ask: an invented question, or a name."""

from rapidfuzz import fuzz, process, utils

from voicehost.core.lines import line
from voicehost.decks.splitting import split_dilemma
from voicehost.host.controls.requests import MAX_OPTION_LENGTH
from voicehost.host.evening import Evening
from voicehost.host.menus.dialogs import Take
from voicehost.host.setup import Recorder
from voicehost.host.typed_options import (
    bare_options,
    from_its_opening,
    join_options,
    options_problem,
)

MAX_OPTION_SECONDS = 30
MAX_NAME_SECONDS = 3
CLOSE_TO_A_CARD = 82  # of 100


class Dictation:
    def __init__(self, evening: Evening, recorder: Recorder | None) -> None:
        self._evening, self._recorder = evening, recorder
        self._recording = False
        self._take = Take()
        self.draft: tuple[str, str] | None = None  # a question that has been read back
        self.read_back: tuple[str, str] | None = None  # the last draft that was let stand

    @property
    def begun(self) -> bool:
        """Some words have been taken down."""
        return bool(self._take.text or self.draft)

    def restart(self) -> None:
        """Drop what there is, and record only if the current ask wants it."""
        self._stop(trim_wake=False)
        self._take, self.draft = Take(), None
        evening = self._evening
        if evening.ask.dictated and self._recorder and not evening.can_spell:
            seconds = MAX_NAME_SECONDS if evening.ask.kind == "name" else MAX_OPTION_SECONDS
            self._recorder.start_recording(seconds)
            self._recording = True

    def hear(self, text: str, *, typed: bool) -> None:
        """A name, a whole question, or half of one. What a person types needs no reading back."""
        evening, language = self._evening, self._evening.setup.language
        if evening.ask.kind == "name":
            self.submit(Take(text))
            return
        opened = from_its_opening(text, language)
        text = opened or text
        if len(text) > 2 * MAX_OPTION_LENGTH:
            evening.out.refuse(line("too-long", most=MAX_OPTION_LENGTH))
            return
        halves = self._take, *evening.takes * (not evening.dialogs)
        first = "" if opened else next((half.text for half in halves if half.text), "")
        whole = (first, text) if first and not self.draft else split_dilemma(text, language)
        if whole and evening.dialogs:  # It does its own reading back.
            self.submit(Take(join_options(whole, language)))
        elif whole and typed:
            self.write(whole)
        elif whole:
            self.draft = first_option, second_option = bare_options(*whole, language)
            evening.out.say(line("heard-question", first=first_option, second=second_option))
        elif typed or (evening.dialogs and not opened):
            self.submit(Take(text))
        elif opened or not self.draft:
            self._take, self.draft = Take(text), None
            evening.out.say(line("heard-half"))

    def scratch(self) -> None:
        self._evening.out.say(line("question-scratched"))
        self._evening.set_takes([])

    def hold(self) -> None:
        """The wake phrase was heard, and is no part of the take."""
        self._stop(trim_wake=True)

    def finish_if_begun(self) -> None:
        """A wake phrase with nothing before it must not send the table to vote on silence."""
        evening = self._evening
        if (
            not (self.begun or self._take.audio)
            and evening.can_record
            and not (evening.takes or evening.dialogs)
        ):
            evening.expire_ask()
        else:
            self.finish()

    def finish(self) -> None:
        self._stop(trim_wake=False)
        if self.draft:
            self.read_back = self.draft
            self.write(self.draft)
        else:
            self.submit(self._take)

    def submit(self, take: Take) -> None:
        evening = self._evening
        if evening.dialogs:
            evening.reply(take)
            return
        evening.set_takes([*evening.takes, take])
        if len(evening.takes) == 2 or take == Take():
            self._pose(None, [*evening.takes, Take()][:2])

    def write(self, options: tuple[str, str]) -> None:
        evening = self._evening
        options = bare_options(*options, evening.setup.language)
        struck_out = evening.table.game.struck_out if evening.table else []
        if problem := options_problem(options, struck_out):
            evening.out.refuse(problem)
            evening.set_takes([])
            return
        cards = evening.dealer.dilemmas
        close = process.extractOne(
            " ".join(options),
            [" ".join(card.options) for card in cards],
            scorer=fuzz.token_sort_ratio,
            processor=utils.default_process,
            score_cutoff=CLOSE_TO_A_CARD,
        )
        if close:
            evening.out.say(line("close-to-a-card"))
            if evening.table:
                evening.table.game.spark = ""  # It is no defence for a card's own words.
        self._pose(options, [])

    def _pose(self, options: tuple[str, str] | None, takes: list[Take]) -> None:
        evening, table = self._evening, self._evening.playing
        assert table is not None
        evening.set_takes(takes)
        # If the game is already voting, this was only the question being said again.
        if table.ask and table.ask.dictated:
            evening.out.reveal = None
            evening.tell(table.compose(options, evening.dealer.deal))

    def _stop(self, *, trim_wake: bool) -> None:
        if self._recording and self._recorder:
            self._take = Take(self._take.text, self._recorder.stop_recording(trim_wake=trim_wake))
        self._recording = False
