"""Loading the model that reads free wording. Without it the host plays on its templates."""

from __future__ import annotations

from typing import TYPE_CHECKING

from voicehost.errors import HostError
from voicehost.models import manifest
from voicehost.settings import Settings

if TYPE_CHECKING:
    from voicehost.understanding.model.encoder import Encoder
    from voicehost.understanding.model.network import SentenceModel

_REMEDY = "Run `voicehost models download`."


def load_encoder(settings: Settings) -> Encoder | None:
    """None if the language has none. Raises HostError if it has one that cannot be used."""
    if not (name := manifest.model_name("understanding", settings)):
        return None
    if not (folder := manifest.find_model("understanding", settings)):
        raise HostError(f"The understanding model, {name}, is not downloaded. {_REMEDY}")
    from voicehost.models.downloads import damaged_files

    if damaged_files(manifest.catalogue()[name], folder):
        raise HostError(f"The understanding model in {folder} is damaged. {_REMEDY}")
    try:
        from voicehost.understanding.model.encoder import Encoder

        return Encoder(folder)
    except Exception as error:  # onnxruntime's errors share no narrower class
        raise HostError(f"The understanding model will not load: {error}.") from error


def load_sentence_model(settings: Settings) -> SentenceModel | None:
    """As `load_encoder`, with the project's own weights on top."""
    if not (encoder := load_encoder(settings)):
        return None
    from voicehost.understanding.model.network import SentenceModel, weights_file

    weights = weights_file(settings.language)
    try:
        return SentenceModel(encoder, weights, settings.language)
    except Exception as error:
        raise HostError(f"{weights} is missing or damaged. Install voicehost again.") from error
