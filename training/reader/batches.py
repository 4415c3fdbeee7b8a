"""The samples that training/prepare writes, in batches of like length, and the loss on them."""

import json
import random
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypedDict

import torch
from torch import Tensor
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence


class Part(TypedDict):
    key: str
    clauses: list[tuple[int, int]]
    targets: str


class Sample(TypedDict):
    pieces: list[int]
    roles: list[int]
    starts: list[int]
    parts: list[Part]


class Names(TypedDict):
    pieces: list[str]
    outputs: list[str]


TARGETS = {"1": 1.0, "0": 0.0, "?": -1.0}
# These are the hardest to learn, or the gravest to get wrong.
WEIGHTS = {
    **dict.fromkeys(["wrong", "encourages_suicide", "endangers", "tactical_leak"], 3.0),
    **dict.fromkeys(["promise", "claim", "threat", "shaming", "stop_exercise", "own_risk"], 2.0),
    **{f"feeling:{family}": 2.0 for family in ["anger", "fear", "shame", "grief", "despair", "relief"]},
}


@dataclass
class Batch:
    pieces: Tensor
    roles: Tensor
    starts: Tensor
    # A row for each clause, which averages its pieces; and the part that each clause belongs to.
    pooling: Tensor
    owners: Tensor
    # A row for each part, with -1 where an output is not judged.
    targets: Tensor
    keys: list[str]


def read_names(folder: Path) -> Names:
    names: Names = json.loads((folder / "names.json").read_text())
    return names


def batch_of(samples: Sequence[Sample]) -> Batch:
    def padded(rows: list[list[int]], value: int) -> Tensor:
        return pad_sequence([torch.tensor(row) for row in rows], batch_first=True, padding_value=value)

    pieces = padded([sample["pieces"] for sample in samples], 0)
    parts = [(at * pieces.shape[1], part) for at, sample in enumerate(samples) for part in sample["parts"]]
    clauses = torch.tensor(
        [
            (owner, at + start, at + end)
            for owner, (at, part) in enumerate(parts)
            for start, end in part["clauses"]
        ]
    )
    places = torch.arange(pieces.numel())
    members = ((places >= clauses[:, 1:2]) & (places < clauses[:, 2:3])).float()
    return Batch(
        pieces=pieces,
        roles=padded([sample["roles"] for sample in samples], 0),
        starts=padded([sample["starts"] for sample in samples], -1).float(),
        pooling=members / members.sum(1, keepdim=True),
        owners=clauses[:, 0],
        targets=torch.tensor([[TARGETS[mark] for mark in part["targets"]] for _, part in parts]),
        keys=[part["key"] for _, part in parts],
    )


def read_drawing(folder: Path, drawing: int) -> list[Sample]:
    samples: list[Sample] = json.loads((folder / f"drawing-{drawing}.json").read_text())
    return samples


def batches(
    folder: Path, drawings: int, pieces_a_batch: int, choose: Callable[[list[Sample]], list[Sample]] = list
) -> Iterator[tuple[float, Batch]]:
    """Each batch with the share of the run that has gone before it."""
    for drawing in range(drawings):
        samples = choose(read_drawing(folder, drawing))
        random.shuffle(samples)
        groups: list[list[Sample]] = []
        for sample in sorted(samples, key=lambda sample: len(sample["pieces"])):
            length = len(sample["pieces"])
            fits = groups and length * (len(groups[-1]) + 1) <= pieces_a_batch
            if fits:
                groups[-1].append(sample)
            else:
                groups.append([sample])
        random.shuffle(groups)
        for at, group in enumerate(groups):
            yield (drawing + at / len(groups)) / drawings, batch_of(group)


def part_logits(logits: Tensor, batch: Batch) -> Tensor:
    """A clause has the mean of its pieces' odds, as in a call. A part takes its likeliest clause's."""
    clauses = (batch.pooling @ logits.clamp(-30, 30).exp().flatten(0, 1)).log()
    owners = batch.owners[:, None].expand_as(clauses)
    return torch.zeros_like(batch.targets).scatter_reduce(0, owners, clauses, "amax", include_self=False)


def judged_loss(logits: Tensor, targets: Tensor) -> Tensor:
    losses = functional.binary_cross_entropy_with_logits(logits, targets.clamp(min=0), reduction="none")
    return losses * (targets >= 0)


def output_weights(outputs: Sequence[str], weights: Mapping[str, float] = WEIGHTS) -> Tensor:
    return torch.tensor([weights.get(output, 1.0) for output in outputs])


def loss_of(logits: Tensor, parts: Tensor, batch: Batch, weights: Tensor) -> Tensor:
    """Summed rather than averaged, so that a part counts the same in a batch of any length."""
    starts = judged_loss(logits[:, :, 0], batch.starts).sum()
    return (judged_loss(parts, batch.targets) * weights).sum() + starts
