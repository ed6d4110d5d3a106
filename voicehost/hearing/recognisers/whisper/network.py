"""Runs Whisper's network. As a script, it answers calls that arrive on standard input.

It imports nothing of voicehost's, to keep its process small.
"""

import ctypes
import json
import pickle
import platform
import sys
from pathlib import Path

import numpy as np
import onnxruntime  # type: ignore[import-untyped]
from numpy.lib.stride_tricks import sliding_window_view
from safetensors import safe_open
from tokenizers import Tokenizer, decoders, models, pre_tokenizers

RATE, HOP, WINDOW, BANDS = 16_000, 160, 400, 80
PLACES = 1500  # of two hops each, in the 30 seconds that Whisper was trained on
HEAD = 64

# Whisper expects silence up to 30 seconds, and without it repeats itself. So a little silence is
# kept, and the rest is sampled: attention counts each sample for all the places that it stands for.
SILENCE_KEPT, STRIDE = 20, 90  # places
SINKS = 8  # the last places, where it parks spare attention; without them it may return nonsense

LONGEST_PROMPT = 64  # tokens
TOKENS_A_SECOND, SPARE_TOKENS = 7, 6
LEAST_ESCAPE = -3.0  # the log chance that a word needs, to follow a repetition that was cut short
HOPELESS = 12.0  # nats under the likeliest words; a sentence that begins worse is scored no further
NUMBERS = "zero one two three four five six seven eight nine ten"
NEVER = -1e9

Tokens = tuple[int, ...]


class Network:
    """`transcribe` hears a sound, and `score` then asks more about the same one."""

    def __init__(self, source: Path, graphs: Path) -> None:
        self._ids = json.loads((source / "generation_config.json").read_bytes())
        self._end: int = self._ids["eos_token_id"]  # only special tokens come after it
        self._no_speech = self._ids["no_timestamps_token_id"] - 1
        # First, so that the networks can have the memory that making it leaves free.
        self._tokeniser, numerals = _tokeniser(source / "vocab.json")
        # Numbers must come as words, or "three to two for gravy" is written "3-2-4 gravy".
        self._suppressed = [n for n in self._ids["suppress_tokens"] if n < self._end] + numerals
        self._digits = self._tokens(" ".join(map(str, range(len(NUMBERS.split())))))
        self._numbers, self._opening_numbers = self._tokens(NUMBERS), self._tokens(NUMBERS.title())
        self._stops = [self._end, *self._tokeniser.encode(list(".!"), is_pretokenized=True).ids]
        self._filters = _mel_filters()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # the other cores have Vosk and the voice to run
        options.enable_cpu_mem_arena = options.enable_mem_pattern = False  # sizes keep changing
        options.log_severity_level = 4
        self._decoder = onnxruntime.InferenceSession(graphs / "decoder.onnx", options)
        self._encoder = onnxruntime.InferenceSession(graphs / "encoder.onnx", options)
        self._checkpoint = source / "model.safetensors"

    def transcribe(self, samples: np.ndarray, prompt: str) -> tuple[str, float, float]:
        """The likeliest words, their log likelihood, and the chance that nobody spoke."""
        self._sound = self._encode(samples)
        opening = [self._ids["decoder_start_token_id"], self._ids["no_timestamps_token_id"]]
        if prompt:
            opening[:0] = [self._ids["prev_sot_token_id"], *self._tokens(prompt)[-LONGEST_PROMPT:]]
        keys, values = list(self._sound.values())[:2]
        nothing = [keys[:, :, :0], values[:, :0]] * (len(self._sound) // 2)
        logits, past = self._decode(opening, np.tri(len(opening)), nothing, [-2, -1])
        no_speech = float(np.exp(_normalised(logits[:1])[0, self._no_speech]))
        (chances,) = self._chances(logits[1:], self._opening_numbers)
        self._opened, self._best = (chances.copy(), past), 0.0
        tokens: list[int] = []
        for _ in range(round(len(samples) / RATE * TOKENS_A_SECOND) + SPARE_TOKENS):
            if looping := _looping(tokens):
                chances[looping] = NEVER
            token = int(chances.argmax())
            if looping and chances[token] < LEAST_ESCAPE:
                break
            self._best += float(chances[token])
            if token == self._end:
                break
            tokens.append(token)
            logits, past = self._decode([token], np.tri(1), past, [0])
            (chances,) = self._chances(logits, self._numbers)
        return self._tokeniser.decode(tokens).strip(), self._best, no_speech

    def score(self, sentences: list[str]) -> list[float]:
        """Their log likelihoods as statements, from one pass over the tree of their beginnings."""
        first, past = self._opened
        spelt = [tuple(self._tokens(sentence)) for sentence in sentences]
        hopeful = [each for each in spelt if first[each[0]] > self._best - HOPELESS]
        tree = list(dict.fromkeys(each[: n + 1] for each in hopeful for n in range(len(each))))
        after = (self._after_each(tree, past) if tree else {}) | {(): first}
        return [
            float(sum(after[each[:n]][token] for n, token in enumerate(each)))
            + float(np.logaddexp.reduce(after[each][self._stops]))
            if each in after
            else float(first[each[0]]) - len(each)
            for each in spelt
        ]

    def _after_each(self, tree: list[Tokens], past: list[np.ndarray]) -> dict[Tokens, np.ndarray]:
        sees = np.array([[node[: len(other)] == other for other in tree] for node in tree])
        logits, _ = self._decode([node[-1] for node in tree], sees, past, list(range(len(tree))))
        return dict(zip(tree, self._chances(logits, self._numbers), strict=True))

    def _tokens(self, text: str) -> list[int]:
        return list(self._tokeniser.encode(f" {text}").ids)

    def _chances(self, logits: np.ndarray, numbers: list[int]) -> np.ndarray:
        """Log chances of the ordinary tokens. A digit's goes to its word among `numbers`."""
        logits = logits[:, : self._end + 1]
        logits[:, numbers] = np.logaddexp(logits[:, numbers], logits[:, self._digits])
        logits[:, self._suppressed] = NEVER
        return _normalised(logits)

    def _encode(self, samples: np.ndarray) -> dict[str, np.ndarray]:
        kept = len(samples) // (2 * HOP) + SILENCE_KEPT
        sampled = np.arange(kept + STRIDE // 2, PLACES - SINKS - STRIDE // 2, STRIDE)
        places = np.r_[np.arange(kept), sampled, np.arange(PLACES - SINKS, PLACES)]
        self._bias = np.where(np.isin(places, sampled), np.log(STRIDE), 0).astype(np.float32)
        padded = np.pad(samples, (WINDOW // 2, len(places) * 2 * HOP - len(samples) + WINDOW // 2))
        frames = sliding_window_view(padded, WINDOW)[::HOP][:-1] * np.hanning(WINDOW + 1)[:-1]
        mel = np.log10(np.maximum(self._filters @ np.abs(np.fft.rfft(frames).T) ** 2, 1e-10))
        mel = (np.maximum(mel, mel.max() - 8) + 4) / 4
        inputs = {"mel": mel[None].astype(np.float32), "places": places, "bias": self._bias}
        names = [output.name for output in self._encoder.get_outputs()]
        return dict(zip(names, self._encoder.run(None, inputs), strict=True))

    def _decode(
        self, tokens: list[int], sees: np.ndarray, past: list[np.ndarray], wanted: list[int]
    ) -> tuple[np.ndarray, list[np.ndarray]]:
        """The logits of what follows each wanted token, and the past with these added."""
        # Opened each time, or every row that was ever read would stay in memory.
        with safe_open(self._checkpoint, "numpy") as checkpoint:
            embeddings = checkpoint.get_slice("model.decoder.embed_tokens.weight")
            embedded = np.concatenate([embeddings[t : t + 1] for t in tokens], dtype=np.float32)
        before = past[0].shape[-1]
        inputs = {
            "embedded": embedded,
            "places": before + np.count_nonzero(sees, axis=1) - 1,
            "mask": np.pad(np.where(sees, 0, NEVER), ((0, 0), (before, 0))).astype(np.float32),
            "wanted": np.array(wanted),
            "bias": self._bias,
        }
        earlier = zip((name.removeprefix("sound_") for name in self._sound), past, strict=True)
        *past, logits = self._decoder.run(None, inputs | self._sound | dict(earlier))
        return logits, past


def _normalised(logits: np.ndarray) -> np.ndarray:
    logits -= logits.max(axis=1, keepdims=True)
    logits -= np.log(np.exp(logits).sum(axis=1, keepdims=True))
    return logits


def _looping(tokens: list[int]) -> list[int]:
    """The token that would carry on a runaway repetition, if there is one.

    People do repeat a word, as in "no, no, no, gravy", but seldom a phrase more than once.
    """
    for length in range(1, len(tokens) // 2 + 1):
        times = 4 if length <= 2 else 2
        if tokens[-length * times :] == tokens[-length:] * times:
            return [tokens[-length]]
    return []


def _tokeniser(file: Path) -> tuple[Tokenizer, list[int]]:
    """With the tokens that are numerals. The merges follow from the order of the vocabulary."""
    ids = json.loads(file.read_bytes())
    splits = ((text[:n], text[n:]) for text in sorted(ids, key=ids.get) for n in range(len(text)))
    tokeniser = Tokenizer(models.BPE(ids, [(a, b) for a, b in splits if a in ids and b in ids]))
    tokeniser.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    tokeniser.decoder = decoders.ByteLevel()
    return tokeniser, [n for text, n in ids.items() if text.lstrip("Ġ").isdecimal()]


def _mel_filters() -> np.ndarray:
    """Triangles of equal area on Slaney's scale, which is linear up to 1 kHz, or 15 mels."""
    mels = np.linspace(0, 15 + 27 * np.log(RATE / 2000) / np.log(6.4), BANDS + 2)
    edges = np.where(mels < 15, mels * 1000 / 15, 1000 * 6.4 ** ((mels - 15) / 27))
    hertz = np.fft.rfftfreq(WINDOW, 1 / RATE)
    corners = sliding_window_view(edges, 3)
    return np.array([np.interp(hertz, each, [0, 2 / np.ptp(each), 0]) for each in corners])


def _serve(network: Network) -> None:
    glibc = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None
    while True:
        try:
            method, *arguments = pickle.load(sys.stdin.buffer)
        except EOFError:
            return
        pickle.dump(getattr(network, method)(*arguments), sys.stdout.buffer)
        sys.stdout.flush()
        if glibc and method == "score":  # the end of a turn, which took tens of megabytes
            glibc.malloc_trim(0)


if __name__ == "__main__":
    _serve(Network(Path(sys.argv[1]), Path(sys.argv[2])))
