"""The trained files were made from the code and the data that are in the project now."""

import pytest

from training import provenance
from training.recipes import RECIPES


@pytest.mark.parametrize("recipe", RECIPES, ids=lambda recipe: recipe.name)
def test_no_trained_file_is_stale(recipe):
    assert not recipe.is_stale, "Run `python -m training PUBLIC_DIR`."


def test_a_fingerprint_follows_code_and_ignores_comments(tmp_path, monkeypatch):
    def fingerprint(text):
        (tmp_path / "source.py").write_text(text)
        return provenance.fingerprint(["*.py"])

    monkeypatch.setattr(provenance, "ROOT", tmp_path)
    assert fingerprint("STEPS = 1\n") == fingerprint("# Why.\n\nSTEPS = 1\n")
    assert fingerprint("STEPS = 1\n") != fingerprint("STEPS = 2\n")
