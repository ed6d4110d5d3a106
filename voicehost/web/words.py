"""The pages' words, from config/LANGUAGE/pages.toml."""

import html
import json
from collections.abc import Mapping
from string import Template

from starlette.responses import JSONResponse, Response

from voicehost import packs


class RefusedError(Exception):
    """A request to be turned away. `reason` is a key among the pack's refusals."""

    def __init__(
        self, status: int, reason: str, headers: Mapping[str, str] | None = None, **facts: object
    ) -> None:
        self.status, self.reason, self.headers, self.facts = status, reason, headers, facts


class Words:
    def __init__(self, language: str) -> None:
        self._pack = packs.table(language, "pages.toml")
        self._labels = {**self._pack["labels"], "language": language}

    def page(self, template: str) -> str:
        """HTML, with each $label filled in."""
        texts = {key: text for key, text in self._labels.items() if isinstance(text, str)}
        return Template(template).substitute({k: html.escape(text) for k, text in texts.items()})

    def module(self) -> str:
        """The labels, for the pages' scripts to import."""
        return f"export default {json.dumps(self._labels, ensure_ascii=False)};\n"

    def text(self, section: str, key: str, **facts: object) -> str:
        return str(self._pack[section][key]).format(**facts)

    def refusal(self, refused: RefusedError) -> Response:
        """Shaped like the host's own receipts, so that a page shows both in one way."""
        message = self.text("refusals", refused.reason, **refused.facts)
        body = {"accepted": False, "message": message}
        return JSONResponse(body, refused.status, refused.headers)
