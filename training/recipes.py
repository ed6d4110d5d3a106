"""How each trained file in models/ is made, in the order in which they build on each other."""

from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

from training.provenance import ROOT, fingerprint, recorded

SEED = 1


@dataclass(frozen=True)
class Recipe:
    name: str  # of the file
    trainer: str  # a module with train(public: Path, seed: int, made_from: str, file: Path)
    sources: tuple[str, ...]  # patterns for the code and data of the project that shape it

    @property
    def file(self) -> Path:
        return ROOT / "models" / self.name

    @property
    def is_stale(self) -> bool:
        return recorded(self.file) != fingerprint(self.sources)

    def build(self, public: Path) -> None:
        """A trainer needs PyTorch, so it is imported no sooner."""
        import_module(self.trainer).train(public, SEED, fingerprint(self.sources), self.file)


RECIPES: tuple[Recipe, ...] = (
    Recipe(
        "isolation.npz",
        "training.acoustic.isolation",
        (
            "training/acoustic/[a-z]*.py",
            "voicehost/hearing/frontend/mask.py",
            "voicehost/hearing/frontend/spectrum.py",
        ),
    ),
    Recipe(
        "understanding-en.onnx",
        "training.understanding.recipe",
        (
            "training/understanding/*.py",
            "training/sentences/en/*",
            "voicehost/understanding/model/encoder.py",
            "voicehost/understanding/model/evidence.py",
            "config/en/words.toml",
        ),
    ),
    Recipe(
        "weighing.json",
        "training.weighing",
        ("training/weighing.py", "voicehost/hearing/clues.py"),
    ),
    Recipe(
        "voiceprints.npz",
        "training.voiceprints",
        (
            "training/voiceprints.py",
            "training/speakers.py",
            "voicehost/hearing/answers/voiceprint.py",
        ),
    ),
)
