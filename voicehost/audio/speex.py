"""libspeexdsp's echo canceller and residual echo suppressor."""

import ctypes
import ctypes.util
import functools
import weakref
from ctypes import byref, c_int, c_void_p

import numpy as np

from voicehost.audio.timeline import FRAME, RATE, Samples, from_pcm, to_pcm

TAIL = 6_400  # samples of echo that the filter models

# Request numbers, from speex_echo.h and speex_preprocess.h.
_ECHO_SET_SAMPLING_RATE = 24
_SET_NOISE_SUPPRESS = 18
_SET_ECHO_SUPPRESS = 20
_SET_ECHO_SUPPRESS_ACTIVE = 22
_SET_ECHO_STATE = 24

SUPPRESSION_DB = {_SET_NOISE_SUPPRESS: -15, _SET_ECHO_SUPPRESS: -40, _SET_ECHO_SUPPRESS_ACTIVE: -15}


@functools.cache
def load_library() -> ctypes.CDLL | None:
    try:
        library = ctypes.CDLL(ctypes.util.find_library("speexdsp") or "libspeexdsp.so.1")
    except OSError:
        return None
    library.speex_echo_state_init.restype = c_void_p
    library.speex_preprocess_state_init.restype = c_void_p
    return library


class Speex:
    def __init__(self, library: ctypes.CDLL) -> None:
        self._library = library
        self._echo = c_void_p(library.speex_echo_state_init(FRAME, TAIL))
        self._suppressor = c_void_p(library.speex_preprocess_state_init(FRAME, RATE))
        library.speex_echo_ctl(self._echo, _ECHO_SET_SAMPLING_RATE, byref(c_int(RATE)))
        library.speex_preprocess_ctl(self._suppressor, _SET_ECHO_STATE, self._echo)
        for request, decibels in SUPPRESSION_DB.items():
            library.speex_preprocess_ctl(self._suppressor, request, byref(c_int(decibels)))
        for destroy, state in (
            (library.speex_echo_state_destroy, self._echo),
            (library.speex_preprocess_state_destroy, self._suppressor),
        ):
            # At exit the listening thread may still be using them.
            weakref.finalize(self, destroy, state).atexit = False

    def cancel(self, heard: Samples, played: Samples) -> Samples:
        """One frame of each in; the frame before it out, cleaned."""
        assert len(heard) == len(played) == FRAME
        cleaned = np.empty(FRAME, np.int16)
        self._library.speex_echo_cancellation(
            self._echo, to_pcm(heard).ctypes, to_pcm(played).ctypes, cleaned.ctypes
        )
        self._library.speex_preprocess_run(self._suppressor, cleaned.ctypes)
        return from_pcm(cleaned)
