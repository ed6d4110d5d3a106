"""From a file of any kind to entries. Its contents count for more than its name."""

import re
from pathlib import Path

from voicehost.decks import limits
from voicehost.decks.entries import Findings
from voicehost.decks.limits import RefusedError
from voicehost.decks.readers import delimited, documents, text
from voicehost.decks.readers.decoding import decoded
from voicehost.decks.readers.tree import read_tree
from voicehost.decks.tidying import plain_lines

_NOT_READ = {
    b"\xd0\xcf\x11\xe0": "an old or password-protected Office file",
    b"%PDF": "a PDF",
    b"{\\rtf": "rich text",
    b"\x1f\x8b": "a compressed file",
    b"<!doctype": "a web page",
    b"<!DOCTYPE": "a web page",
    b"<html": "a web page",
    b"<?xml": "XML",
}
_LOOKS_LIKE = {
    ".toml": re.compile(r'^(?:format *= *\d|\[\[\w+\]\]$|game *= *")', re.M),
    ".json": re.compile(r'\A\s*(?:\[\s*)*(?:\{\s*|\[\s*)"'),
}


def read_content(content: bytes | str, file: Path, language: str) -> Findings:
    """`file` is only a name, for messages and for its ending. Raises RefusedError."""
    raw = content if isinstance(content, bytes) else content.encode("utf-8-sig", "replace")
    if len(raw) > limits.MAX_BYTES:
        raise limits.too_large(limits.MAX_BYTES)
    found = Findings(str(file), language)
    if raw.startswith(b"PK\x03\x04"):
        # openpyxl takes longer to import than most files take to read.
        from voicehost.decks.readers.workbook import read_workbook

        read_workbook(raw, found)
        return found
    for signature, kind in _NOT_READ.items():
        if raw.startswith(signature):
            raise RefusedError(f"it is {kind}; save it as plain text, CSV or xlsx")
    content = plain_lines(decoded(raw))
    match _kind(file.suffix.lower(), content):
        case ".json" | ".jsonl" | ".ndjson":
            read_tree(documents.from_json(content), found)
        case ".yaml" | ".yml":
            read_tree(documents.from_yaml(content), found)
        case ".toml":
            read_tree(documents.from_toml(content), found)
        case ".csv" | ".tsv":
            delimited.read_delimited(content, found)
        case suffix:
            text.read_text(content, found, markdown=suffix in (".md", ".markdown"))
    return found


def _kind(suffix: str, content: str) -> str:
    if suffix in (".json", ".yaml", ".yml", ".toml"):
        return suffix
    start = content[:2_000]
    return next((kind for kind, look in _LOOKS_LIKE.items() if look.search(start)), suffix)
