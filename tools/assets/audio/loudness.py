"""Loudness as the ear judges it, in LUFS: the K-weighting and gates of ITU-R BS.1770."""

import numpy as np
from scipy import signal

from tools.assets.audio.dsp import Signal, samples

# A treble shelf and a rumble filter, for 44.1 kHz.
K_WEIGHTING = (
    (1.53084123, -2.65097999, 1.16907907, 1, -1.66365511, 0.71259543),
    (1, -2, 1, 1, -1.98916967, 0.98919904),
)


def _powers(sound: Signal, window: float) -> Signal:
    """The weighted power of overlapping windows. Mono counts twice, because both speakers play it."""
    squares = signal.sosfilt(np.array(K_WEIGHTING), sound, axis=0) ** 2
    power = 2 * squares if sound.ndim == 1 else squares[:, 0] + squares[:, 1]
    size = samples(window)
    energy = np.cumsum(np.r_[0, power, np.zeros(max(size - len(power), 0))])
    return np.asarray((energy[size :: size // 4] - energy[: -size : size // 4]) / size)


def _lufs(power: float) -> float:
    return float(10 * np.log10(max(power, 1e-12)) - 0.691)


def integrated(sound: Signal) -> float:
    """Over the whole sound, leaving out its pauses."""
    powers = _powers(sound, 0.4)
    powers = powers[powers > 1e-7]
    return _lufs(powers[powers > powers.mean() / 10].mean())


def loudest_moment(sound: Signal) -> float:
    """Over the loudest 0.2 s, which is how a short effect is heard."""
    return _lufs(_powers(sound, 0.2).max())


def spread(sound: Signal) -> float:
    """Between the quietest and the loudest 3 s."""
    powers = _powers(sound, 3)
    return _lufs(powers.max()) - _lufs(powers.min())
