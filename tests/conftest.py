import pytest
from hypothesis import HealthCheck, settings

pytest_plugins = ["tests.support.fixtures"]

LONGEST = (
    "tests/live/test_ordinary_talk",
    "tests/live/test_hands_free",
    "tests/live/test_would_you_rather",
    "tests/live/test_replays",
    "tests/web/",
    "tests/live/",
    "tests/hearing/",
)

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    """The longest files go first, so that no process is left with one at the end."""
    items.sort(key=lambda item: [not item.nodeid.startswith(each) for each in LONGEST])


def use_folder(folder, monkeypatch):
    """Hides the real user's saves, settings and downloaded models."""
    monkeypatch.setenv("XDG_DATA_HOME", str(folder / "share"))
    monkeypatch.setenv("VOICEHOST_DATA_DIR", str(folder / "data"))
    monkeypatch.setenv("VOICEHOST_SETTINGS", str(folder / "settings.toml"))
    monkeypatch.delenv("VOICEHOST_MODEL", raising=False)
    monkeypatch.delenv("VOICEHOST_MODELS_DIR", raising=False)


@pytest.fixture(scope="session", autouse=True)
def folders_for_shared_fixtures(tmp_path_factory):
    with pytest.MonkeyPatch.context() as monkeypatch:
        use_folder(tmp_path_factory.mktemp("user"), monkeypatch)
        yield


@pytest.fixture(autouse=True)
def own_folders(tmp_path, monkeypatch):
    use_folder(tmp_path, monkeypatch)
