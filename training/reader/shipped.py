"""Puts the shipped weights back into the networks, so that training can go on from them."""

import json
from pathlib import Path

import onnx
import torch
from onnx.numpy_helper import to_array
from torch import Tensor, nn

from .packing import unpack


def restore_full(model: nn.Module, weights: Path) -> None:
    """The frozen layers are left at their stock weights, which have lost nothing to rounding."""
    graph = onnx.load(weights / "network.onnx").graph
    saved = {tensor.name: torch.tensor(to_array(tensor)) for tensor in graph.initializer}
    # The export renames this one, since an input has its name.
    saved["roles"] = saved["roles.1"]
    for name, parameter in model.named_parameters():
        if parameter.requires_grad:
            whole = name in saved
            parameter.data = saved[name] if whole else saved[f"{name}_quantized"] * saved[f"{name}_scale"]
            gain = saved.get(name.removesuffix("weight") + "gain")
            if gain is not None:
                parameter.data *= gain[:, None]


def portable_state(weights: Path, gains: Tensor) -> dict[str, Tensor]:
    """Undoes `Recurrent.packed`."""
    saved = json.loads((weights / "portable.json").read_text())
    learned, hidden = unpack(saved["learned"]), unpack(saved["hidden"])
    hidden[-len(gains) :] /= gains
    state = {
        "learned.weight": torch.cat([learned, learned[:1] * 0]),
        "hidden.weight": hidden.T,
        "head.weight": unpack(saved["head"]).T,
        "head.bias": torch.tensor(saved["bias"]),
    }
    for way in ("forwards", "backwards"):
        gates = unpack(saved[way])
        state[f"{way}.weight_ih_l0"] = (gates[: len(gains)] / gains).T
        state[f"{way}.weight_hh_l0"] = gates[len(gains) :].T
    return state
