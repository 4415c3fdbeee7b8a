"""Fine-tunes the full reader's network."""

import random
import sys
from collections import defaultdict
from functools import partial
from math import inf
from pathlib import Path

import torch

from .batches import Sample, batches, judged_loss, loss_of, output_weights, part_logits, read_names
from .precision import fastest_precision
from .shipped import restore_full
from .transformer import FROZEN, LAYERS, Transformer

PIECES_A_BATCH = 700
RATE = 2e-4
HEAD_RATE = 2e-3
# Each layer learns this much more slowly than the one above it.
SLOWING = 0.93
WARM_UP = 0.04
# A short run at the full rate would unsettle more than it has time to mend.
RESUMED = 0.6
# A part whose loss was under this is known, and a sample of known parts is drawn only this often.
KNOWN = 0.15
REHEARSED = 0.3


def worth_drawing(losses: dict[str, float], samples: list[Sample]) -> list[Sample]:
    return [
        sample
        for sample in samples
        if random.random() < REHEARSED
        or any(losses.get(part["key"], inf) > KNOWN for part in sample["parts"])
    ]


def train_full(work: Path, drawings: int, resume: Path | None) -> None:
    """Leaves the network in `work`, with the last logits that it gave each example, for the portable one."""
    names = read_names(work)
    outputs = names["outputs"]
    model = Transformer(names["pieces"], len(outputs)).train()
    for frozen in (model.norm, *model.layers[:FROZEN]):
        frozen.requires_grad_(False)
    if resume:
        restore_full(model, resume)
    groups = [
        {"params": [*model.head.parameters(), model.roles], "lr": HEAD_RATE},
        *(
            {"params": list(model.layers[at].parameters()), "lr": RATE * SLOWING ** (LAYERS - 1 - at)}
            for at in range(FROZEN, LAYERS)
        ),
    ]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), fused=True)
    rates = [group["lr"] * (RESUMED if resume else 1) for group in optimiser.param_groups]
    weights = output_weights(outputs)
    taught: dict[str, torch.Tensor] = {}
    totals: defaultdict[str, float] = defaultdict(float)
    wrong = outputs.index("wrong")
    losses: dict[str, float] = {}
    drawn = batches(work, drawings, PIECES_A_BATCH, partial(worth_drawing, losses))
    for step, (done, batch) in enumerate(drawn, 1):
        for group, rate in zip(optimiser.param_groups, rates, strict=True):
            group["lr"] = rate * min(done / WARM_UP, 1 - done)
        with fastest_precision():
            states = model.states(batch.pieces, batch.roles, batch.pieces == 0)
        logits = model.head(states.float())
        parts = part_logits(logits, batch)
        loss = loss_of(logits, parts, batch, weights)
        torch.autograd.backward(loss / 32)
        torch.nn.utils.clip_grad_norm_(model.parameters(), 5.0, foreach=True)
        optimiser.step()
        optimiser.zero_grad()
        taught.update(zip(batch.keys, parts.detach().half(), strict=True))
        missed = judged_loss(parts.detach(), batch.targets)
        losses.update(zip(batch.keys, (missed * weights).sum(1).tolist(), strict=True))
        totals["loss"] += loss.item()
        totals["parts"] += len(parts)
        totals["wrong"] += missed[:, wrong].sum().item()
        totals["pairs"] += (batch.targets[:, wrong] >= 0).sum().item()
        if step % 200 == 0:
            mean, listening = totals["loss"] / totals["parts"], totals["wrong"] / totals["pairs"]
            print(f"full {done:.0%}: loss {mean:.3f}, on accuracy {listening:.3f}", file=sys.stderr)
            totals.clear()
    torch.save(model.state_dict(), work / "full.pt")
    torch.save(taught, work / "taught.pt")
