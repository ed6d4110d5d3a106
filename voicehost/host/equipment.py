"""What the table has to play with: keys, phones, a microphone and a voice, or only its hands."""

from voicehost.host.gameplay import Gameplay
from voicehost.host.seats.handsets import Handsets
from voicehost.host.setup import Plan, Setup


class Equipment:
    def __init__(self, setup: Setup, plan: Plan, play: Gameplay, phones: Handsets) -> None:
        self.recorder, self._has_keys = setup.recorder, setup.has_keys
        self._plan, self._play, self.phones = plan, play, phones
        self.has_voice, self.ears, self.is_appliance = setup.paced, setup.ears, setup.appliance
        self.has_pages, self.address = setup.has_pages, setup.address
        self.has_keypad = setup.has_keys()  # or a key has been pressed this evening
        self.has_devices = self.has_keypad  # or a phone has been used

    @property
    def in_hands(self) -> bool:
        """How secrets are kept in this game, or else how they will be in the next."""
        if table := self._play.table:
            return table.in_hands
        return self._plan.secrets == "hands" if self._plan.secrets else not self.has_devices

    @property
    def can_record(self) -> bool:
        return self.recorder is not None and self.recorder.can_record

    @property
    def can_spell(self) -> bool:
        """Names and questions arrive as words, as they always do with no microphone."""
        return self.recorder is None or self.recorder.can_spell

    @property
    def records_takes(self) -> bool:
        return self.can_record and not self.can_spell

    @property
    def has_only_a_plug(self) -> bool:
        """No one can show that they are at the machine, but by switching it off and on."""
        return self.is_appliance and not self._has_keys()

    def note_key_press(self) -> None:
        self.has_keypad = True

    def look_round(self) -> None:
        """A keypad may be plugged in, or a phone picked up, at any time."""
        self.phones.mark(self._play.seating)
        self.has_keypad = self.has_keypad or self._has_keys()
        self.has_devices = self.has_devices or self.has_keypad or bool(self.phones)
