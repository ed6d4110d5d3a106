"""The demo's cards and what its players say, from config/LANGUAGE/demo.toml."""

from functools import cache
from typing import Any

import msgspec
from msgspec import Struct

from voicehost import packs
from voicehost.core.demo import Act
from voicehost.core.spec import Spec
from voicehost.errors import UsageError


class Skit(Struct, frozen=True, forbid_unknown_fields=True):
    players: tuple[str, str, str]
    notes: dict[str, str]
    gloats: tuple[str, ...]
    games: dict[str, dict[str, Any]]

    def act(self, game: Spec) -> Act:
        if game.demo is None:
            raise UsageError(f"{game.name} has no demo. Give --game another, or leave it out.")
        return msgspec.convert(self.games[game.name], game.demo)


@cache
def load_skit(language: str) -> Skit:
    return packs.read(language, "demo.toml", Skit)
