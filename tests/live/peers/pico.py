"""Telling which words a clip of the Pico voice holds, however it was re-encoded."""

import numpy as np
from py_nanotts import NanoTTS

# The same words score near 1, and different ones below a half.
ALIKE = 0.8


def recognise(samples, texts):
    """Return the text that 16 kHz samples say, or None if they say none of them."""
    spoken = {text: NanoTTS().speak(text, voice="en-US") for text in texts}
    return next((t for t in texts if _likeness(samples, spoken[t]) > ALIKE), None)


def _likeness(*clips):
    """Return the correlation at the best offset, as encoders add silence."""
    one, other = (np.frombuffer(clip, "<i2").astype(float) for clip in clips)
    size = len(one) + len(other)
    spectrum = np.fft.rfft(one, size) * np.fft.rfft(other, size).conj()
    return np.fft.irfft(spectrum).max() / np.linalg.norm(one) / np.linalg.norm(other)
