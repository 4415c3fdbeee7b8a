"""Writes the full reader's network as an ONNX graph with eight-bit weights, and the names that go with it."""

import hashlib
from pathlib import Path

import onnx
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic

from .batches import read_drawing, read_names
from .packing import write_json
from .smoothing import smooth
from .transformer import Transformer

SAMPLES_MEASURED = 150


def export_full(work: Path, out: Path) -> None:
    names = read_names(work)
    model = Transformer(names["pieces"], len(names["outputs"])).eval()
    model.load_state_dict(torch.load(work / "full.pt"))
    samples = read_drawing(work, 0)
    smooth(model, samples[:: max(1, len(samples) // SAMPLES_MEASURED)])
    example = torch.ones(1, 9, dtype=torch.int64)
    graph = work / "unquantised.onnx"
    torch.onnx.export(
        model,
        (example, example),
        graph,
        input_names=["pieces", "roles"],
        output_names=["logits"],
        dynamic_axes={name: {1: "length"} for name in ("pieces", "roles", "logits")},
        do_constant_folding=False,
        opset_version=20,
        dynamo=False,
    )
    path = out / "network.onnx"
    # The reduced range keeps sums from overflowing on processors without VNNI.
    quantize_dynamic(
        graph,
        path,
        op_types_to_quantize=["MatMul"],
        per_channel=True,
        reduce_range=True,
        weight_type=QuantType.QInt8,
    )
    quantised = onnx.load(path)
    del quantised.graph.value_info[:]
    onnx.save(quantised, path)
    write_json(out / "names.json", {**names, "digest": hashlib.sha256(path.read_bytes()).hexdigest()})
