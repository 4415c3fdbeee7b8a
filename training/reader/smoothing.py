"""Readies the full network for eight bits, in the manner of SmoothQuant (Xiao et al. 2023).

The runtime rounds all of a layer's inputs on one scale, and a few channels are twenty times the size of the
rest. Left so, the rounding moves a logit by about 1, and now and then by 6, which can turn a kind word into a
grave one.
"""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from .batches import Sample
from .transformer import Transformer

# Rounding does little harm to the queries, the keys and the head.
SMOOTHED = ("value", "mix", "widen", "narrow")
# The share of a channel's size that is moved into its weights.
MOVED = 0.75
LEAST_PEAK = 0.1


def input_peaks(model: Transformer, samples: Sequence[Sample]) -> dict[nn.Module, Tensor]:
    peaks: dict[nn.Module, Tensor] = {}

    def note(dense: nn.Module, inputs: tuple[Tensor]) -> None:
        peak = inputs[0].abs().amax((0, 1)).clamp(min=LEAST_PEAK)
        peaks[dense] = torch.maximum(peaks.get(dense, peak), peak)

    hooks = [
        layer.get_submodule(name).register_forward_pre_hook(note)
        for layer in model.layers
        for name in SMOOTHED
    ]
    for sample in samples:
        model(torch.tensor([sample["pieces"]]), torch.tensor([sample["roles"]]))
    for hook in hooks:
        hook.remove()
    return peaks


def with_gain(dense: nn.Module, inputs: tuple[Tensor]) -> Tensor:
    return inputs[0] * dense.get_buffer("gain")


def smooth(model: Transformer, samples: Sequence[Sample]) -> None:
    """Shrinks each large input by a `gain`, and enlarges its weights to match. The outputs are unchanged."""
    with torch.no_grad():
        for dense, peak in input_peaks(model, samples).items():
            weight = dense.get_parameter("weight")
            gain = weight.abs().amax(1) ** (1 - MOVED) / peak**MOVED
            weight.div_(gain[:, None])
            dense.register_buffer("gain", gain)
            dense.register_forward_pre_hook(with_gain)
