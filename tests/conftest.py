import pytest
from hypothesis import HealthCheck, settings
from hypothesis.internal.conjecture import providers

pytest_plugins = ["tests.support.fixtures"]

# Games by voice need a core when they need it, so they go first and share the machine with each
# other. The longest lead, so that no process is left with one at the end.
FIRST = (
    "tests/live/test_ordinary_talk",
    "tests/live/test_hands_free",
    "tests/live/test_replays",
    "tests/live/test_offline",
    "tests/live/",
    "tests/web/test_with_a_voice",
    "tests/web/",
    "tests/hearing/",
)
REAL_TIME = {"room", "echo_room"}

# Hypothesis draws on the constants of whichever modules are loaded, which differs from run to run.
providers._get_local_constants = providers.Constants
settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: [not item.nodeid.startswith(each) for each in FIRST])
    # A busy machine drops sound. The summary names any test that needed its second run.
    for item in (each for each in items if REAL_TIME.intersection(each.fixturenames)):
        item.add_marker(pytest.mark.flaky(reruns=1))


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
