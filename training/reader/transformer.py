"""The full reader's network: DeBERTa-v3-xsmall, giving each piece a logit for every output.

The layers are restated here because the library's version scores all 512 relative positions whatever the
length of a turn, which on a CPU doubles the time to train and to read.
"""

import math
from collections.abc import Mapping, Sequence

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from tokenizers import Tokenizer
from torch import Tensor, nn
from torch.nn import functional

from .packing import levels_of, two_to_a_byte

BASE = "cross-encoder/nli-deberta-v3-xsmall"
REVISION = "a150876415327c80daeff35ca6f68f5ed8cf5c24"
WIDTH = 384
HEADS = 6
LAYERS = 12
# Pieces further apart than this all count as this far.
REACH = 64
ROLES = 3
# The lowest layers keep their stock weights, which saves a fifth of the time to train.
FROZEN = 3
DROPOUT = 0.1


class Dense(nn.Module):
    """Holds its weights as the exported graph multiplies them, so that they can be quantised there."""

    def __init__(self, weight: Tensor, bias: Tensor) -> None:
        super().__init__()
        self.weight = nn.Parameter(weight.T.contiguous())
        self.bias = nn.Parameter(bias.clone())

    def forward(self, states: Tensor) -> Tensor:
        product = states @ self.weight
        return product + self.bias.to(product.dtype)


def dense(stock: Mapping[str, Tensor], name: str) -> Dense:
    return Dense(stock[f"{name}.weight"], stock[f"{name}.bias"])


def norm(stock: Mapping[str, Tensor], name: str) -> nn.LayerNorm:
    layer = nn.LayerNorm(WIDTH, eps=1e-7)
    layer.load_state_dict({part: stock[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias")})
    return layer


def by_head(states: Tensor) -> Tensor:
    return states.reshape(states.shape[0], -1, HEADS, WIDTH // HEADS).transpose(1, 2)


def by_pair(scores: Tensor) -> Tensor:
    """From a score for each piece and offset (2n - 1 of them) to one for each piece and other piece."""
    batch, _, length, offsets = scores.shape
    flat = functional.pad(scores.reshape(batch, HEADS, -1), (0, 1))[:, :, length - 1 :]
    return flat[:, :, : length * (offsets - 1)].reshape(batch, HEADS, length, -1)[:, :, :, :length]


class Layer(nn.Module):
    def __init__(self, stock: Mapping[str, Tensor], name: str) -> None:
        super().__init__()
        self.query = dense(stock, f"{name}.attention.self.query_proj")
        self.key = dense(stock, f"{name}.attention.self.key_proj")
        self.value = dense(stock, f"{name}.attention.self.value_proj")
        self.mix = dense(stock, f"{name}.attention.output.dense")
        self.mixed_norm = norm(stock, f"{name}.attention.output")
        self.widen = dense(stock, f"{name}.intermediate.dense")
        self.narrow = dense(stock, f"{name}.output.dense")
        self.norm = norm(stock, f"{name}.output")
        self.dropout = nn.Dropout(DROPOUT)

    def forward(self, states: Tensor, places: Tensor, offsets: Tensor, padding: Tensor | None) -> Tensor:
        query, key, value = (by_head(part(states)) for part in (self.query, self.key, self.value))
        if self.training:
            place_keys, place_queries = self.key(places[2 * REACH - offsets]), self.query(places[offsets])
        else:
            # In this order the products are constants, which the runtime works out once as it loads.
            place_keys, place_queries = self.key(places)[2 * REACH - offsets], self.query(places)[offsets]
        scores = (
            query @ key.transpose(2, 3)
            + by_pair(query @ by_head(place_keys[None]).transpose(2, 3))
            + by_pair(key @ by_head(place_queries[None]).transpose(2, 3)).transpose(2, 3)
        ) / math.sqrt(3 * WIDTH // HEADS)
        if padding is not None:
            scores = scores.masked_fill(padding[:, None, None, :], -1e4)
        attended = (scores.softmax(-1) @ value).transpose(1, 2).reshape(states.shape)
        states = self.mixed_norm(states + self.dropout(self.mix(attended)))
        output: Tensor = self.norm(states + self.dropout(self.narrow(functional.gelu(self.widen(states)))))
        return output


def stock_rows(pieces: Sequence[str], table: Tensor) -> Tensor:
    """DeBERTa's embedding of each of the reader's pieces, so that every network shares one tokeniser."""
    tokenizer = Tokenizer.from_file(hf_hub_download(BASE, "tokenizer.json", revision=REVISION))
    vocabulary = tokenizer.get_vocab()

    def ids_of(piece: str) -> list[int]:
        word = "I" if piece == "i" else piece.removeprefix("##")
        whole = [f"▁{word}", f"▁{word.capitalize()}"] if piece.isalnum() else [word]
        known = [vocabulary[name] for name in whole if name in vocabulary]
        return known[:1] or tokenizer.encode(word, add_special_tokens=False).ids

    return torch.stack([table[ids_of(piece)].mean(0) for piece in pieces])


class Transformer(nn.Module):
    levels: Tensor
    scales: Tensor
    centre: Tensor
    places: Tensor

    def __init__(self, pieces: Sequence[str], outputs: int) -> None:
        super().__init__()
        saved = load_file(hf_hub_download(BASE, "model.safetensors", revision=REVISION))
        stock = {name.removeprefix("deberta."): weights.float() for name, weights in saved.items()}
        # The table is cut to four bits before training, which lets the layers make up for it.
        rows = stock_rows(pieces, stock["embeddings.word_embeddings.weight"])
        self.register_buffer("centre", rows.mean(0), persistent=False)
        levels, scales = levels_of(rows - self.centre, 4)
        self.register_buffer("levels", two_to_a_byte(levels), persistent=False)
        self.register_buffer("scales", scales, persistent=False)
        places = stock["encoder.rel_embeddings.weight"][256 - REACH : 256 + REACH + 1]
        self.register_buffer("places", norm(stock, "encoder")(places).detach())
        self.norm = norm(stock, "embeddings")
        self.layers = nn.ModuleList(Layer(stock, f"encoder.layer.{at}") for at in range(LAYERS))
        self.roles = nn.Parameter(torch.zeros(ROLES, WIDTH))
        self.head = Dense(0.01 * torch.randn(outputs, WIDTH), torch.full((outputs,), -4.5))

    def states(self, pieces: Tensor, roles: Tensor, padding: Tensor | None) -> Tensor:
        pairs = self.levels[pieces].float()
        high = (pairs / 16).floor()
        levels = torch.stack([pairs - 16 * high, high], -1).flatten(2)
        states: Tensor = self.norm((levels - 7.5) * self.scales[pieces] + self.centre)
        length = pieces.shape[1]
        offsets = torch.arange(1 - length, length).clamp(-REACH, REACH) + REACH
        for at, layer in enumerate(self.layers):
            if at == FROZEN:
                states = states + self.roles[roles]
            states = layer(states, self.places, offsets, padding)
        return states

    def forward(self, pieces: Tensor, roles: Tensor) -> Tensor:
        logits: Tensor = self.head(self.states(pieces, roles, None))
        return logits
