"""The net of kernel/fair/net.c in NumPy, with its gradient and its form as text."""

from typing import Any

import numpy as np

Array = Any

UNITS = 24
# The kernel keeps a weight as one printable character: ZERO plus a whole number of parts.
ZERO, MOST_PARTS = ord("O"), 47
# How many parts make one, in the embeddings and in the units' inputs, biases and outputs.
_SCALES = (128, 32, 32, 32)

_MOMENTUM, _MEMORY = 0.9, 0.995
# Pulls the weights of rare features to zero, where they compress well.
_DECAY = 5e-4


class Net:
    def __init__(self, features: int, width: int, random: Array) -> None:
        self._weights = [
            np.zeros((features, width), np.float32),
            random.normal(0, 0.25, (width, UNITS)).astype(np.float32),
            random.normal(0, 0.25, UNITS).astype(np.float32),
            random.normal(0, 0.15, UNITS).astype(np.float32),
        ]
        self._means = [np.zeros_like(weights) for weights in self._weights]
        self._squares = [np.full_like(weights, 1e-4) for weights in self._weights]

    def learn(self, counts: Array, chances: Array, rate: float) -> None:
        """One step of Adam on the cross-entropy, taken at the weights as the kernel rounds them."""
        embeddings, inputs, biases, outputs = map(np.divide, self._parts(), _SCALES)
        sums = counts @ embeddings
        levels = np.maximum(sums @ inputs + biases, 0)
        errors = ((1 + np.tanh(levels @ outputs / 2)) / 2 - chances) / len(chances)
        level_errors = np.outer(errors, outputs) * (levels > 0)
        gradients = [
            counts.T @ (level_errors @ inputs.T),
            sums.T @ level_errors,
            level_errors.sum(axis=0),
            errors @ levels,
        ]
        for weights, mean, square, gradient, scale in zip(
            self._weights, self._means, self._squares, gradients, _SCALES, strict=True
        ):
            mean += (1 - _MOMENTUM) * (gradient - mean)
            square += (1 - _MEMORY) * (gradient**2 - square)
            weights -= rate / scale * mean / (np.sqrt(square) + 1e-5)
            np.clip(weights, -MOST_PARTS / scale, MOST_PARTS / scale, out=weights)
        self._weights[0] *= 1 - rate * _DECAY

    def text(self) -> bytes:
        embeddings, inputs, biases, outputs = self._parts()
        units = np.vstack((inputs, biases, outputs)).T
        parts = np.concatenate(([len(inputs)], units.ravel(), embeddings.ravel()))
        return bytes((parts + ZERO).astype(np.uint8)).rstrip(bytes([ZERO]))

    def _parts(self) -> list[Array]:
        return list(map(np.rint, map(np.multiply, self._weights, _SCALES)))
