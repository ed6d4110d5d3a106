"""From a file's bytes to text."""

import chardet

from voicehost.decks.limits import RefusedError

# A list may hold one accent in all, which is too little to tell one legacy encoding from another.
ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")


def decoded(raw: bytes) -> str:
    encoding = chardet.detect(raw, include_encodings=ENCODINGS, max_bytes=len(raw) + 1)["encoding"]
    if encoding is None:
        raise RefusedError("it is not text in any common encoding; save it as UTF-8 text or xlsx")
    return raw.decode(encoding, "replace")
