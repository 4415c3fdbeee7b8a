"""The portable reader's network, which src/moves/network/recurrent.ts runs, distilled from the full one."""

import json
import sys
from collections.abc import Sequence
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional

from .batches import Batch, batches, judged_loss, loss_of, output_weights, part_logits, read_names
from .packing import pack, unpack, write_json
from .precision import fastest_precision
from .shipped import portable_state

LEARNED_PIECES = 4000
LEARNED_WIDTH = 28
ROLES = 4
STATE = 128
HIDDEN = 192
PIECES_A_BATCH = 1400
RATE = 4e-3
WARM_UP = 0.02
# How far a label gives way to what the full network made of the same example.
TAUGHT = 0.3


def fixed_rows(pieces: Sequence[str], vectors: Path) -> Tensor:
    file = json.loads(vectors.read_text())
    table = functional.normalize(unpack(file["vectors"]))
    places = {piece: at for at, piece in enumerate(file["pieces"].split(" "))}
    return torch.stack([table[places[piece]] if piece in places else table[0] * 0 for piece in pieces])


class Recurrent(nn.Module):
    def __init__(self, fixed: Tensor, outputs: int) -> None:
        super().__init__()
        self.fixed = fixed
        # Scaling the inputs up speeds their weights' learning. The export folds it back in.
        self.gain = 4.0
        self.learned = nn.Embedding(LEARNED_PIECES + 1, LEARNED_WIDTH, padding_idx=LEARNED_PIECES)
        self.learned.weight.data *= 0.05
        self.width = fixed.shape[1] + LEARNED_WIDTH + ROLES
        self.forwards = nn.LSTM(self.width, STATE, bias=False, batch_first=True)
        self.backwards = nn.LSTM(self.width, STATE, bias=False, batch_first=True)
        self.hidden = nn.Linear(2 * STATE + self.width, HIDDEN, bias=False)
        self.head = nn.Linear(HIDDEN, outputs)
        nn.init.constant_(self.head.bias, -4.5)

    def forward(self, pieces: Tensor, roles: Tensor) -> Tensor:
        # A rare word has no learned row, so the network must often do without one.
        kept = (torch.rand(*pieces.shape, 2) > torch.tensor([0.03, 0.2])).float()
        words = torch.cat(
            [
                self.fixed[pieces] * kept[..., :1],
                self.learned(pieces.clamp(max=LEARNED_PIECES)) * kept[..., 1:],
            ],
            -1,
        )
        inputs = torch.cat([dropped(self.gain * words, 0.15), functional.one_hot(roles, ROLES)], -1)
        inputs = inputs * (pieces > 0)[..., None]
        ahead, behind = self.forwards(inputs)[0], self.backwards(inputs.flip(1))[0].flip(1)
        joined = torch.cat([dropped(torch.cat([ahead, behind], -1), 0.25), inputs], -1)
        logits: Tensor = self.head(self.hidden(joined).relu())
        return logits

    def gains(self) -> Tensor:
        return torch.cat([torch.full((self.width - ROLES, 1), self.gain), torch.ones(ROLES, 1)])

    def packed(self) -> dict[str, object]:
        gains = self.gains()

        def gates(lstm: nn.LSTM) -> object:
            inputs, states = lstm.parameters()
            return pack(torch.cat([inputs.T * gains, states.T]))

        return {
            "learned": pack(self.learned.weight[:LEARNED_PIECES]),
            "forwards": gates(self.forwards),
            "backwards": gates(self.backwards),
            "hidden": pack(self.hidden.weight.T * torch.cat([torch.ones(2 * STATE, 1), gains])),
            "head": pack(self.head.weight.T),
            "bias": [round(bias, 3) for bias in self.head.bias.tolist()],
        }


def dropped(states: Tensor, share: float) -> Tensor:
    """Dropout with one mask for a whole sequence, which suits a recurrent network and costs far less."""
    return states * functional.dropout(torch.ones_like(states[:, :1]), share)


def soften(batch: Batch, taught: dict[str, Tensor], fixed: Sequence[int]) -> None:
    """Mixes in the full network's chances, which also fill in what a row leaves unjudged."""
    for targets, key in zip(batch.targets, batch.keys, strict=True):
        if key in taught:
            chances = taught[key].float().sigmoid()
            mixed = torch.where(targets < 0, chances, targets.lerp(chances, TAUGHT))
            mixed[fixed] = targets[fixed]
            targets.copy_(mixed)


def train_portable(work: Path, out: Path, drawings: int, resume: Path | None) -> None:
    names = read_names(work)
    outputs = names["outputs"]
    model = Recurrent(fixed_rows(names["pieces"], out / "vectors.json"), len(outputs))
    if resume:
        model.load_state_dict(portable_state(resume, model.gains()))
    taught: dict[str, Tensor] = torch.load(work / "taught.pt")
    # These depend on what else was in the turn, which differs from one drawing to the next.
    fixed = [outputs.index(output) for output in ("clause_start", "wrong")]
    optimiser = torch.optim.AdamW(model.parameters(), betas=(0.9, 0.98), weight_decay=0.03, fused=True)
    weights = output_weights(outputs, {"promise": 3.0, "reflection": 1.5})
    for step, (done, batch) in enumerate(batches(work, drawings, PIECES_A_BATCH), 1):
        optimiser.param_groups[0]["lr"] = RATE * min(done / WARM_UP, 1 - done)
        soften(batch, taught, fixed)
        with fastest_precision():
            logits = model(batch.pieces, batch.roles).float()
        parts = part_logits(logits, batch)
        torch.autograd.backward(loss_of(logits, parts, batch, weights) / 64)
        torch.nn.utils.clip_grad_norm_(model.parameters(), 5.0, foreach=True)
        optimiser.step()
        optimiser.zero_grad()
        if step % 500 == 0:
            loss = judged_loss(parts.detach(), batch.targets).sum(1).mean()
            print(f"portable {done:.0%}: loss {loss:.3f}", file=sys.stderr)
    write_json(out / "portable.json", model.packed())
