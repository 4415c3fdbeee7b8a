"""Fits the end-of-turn model. Usage: fit.py EXAMPLES.jsonl WEIGHTS.json"""

import json
import sys
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Literal, NotRequired, TypedDict

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

LEAST_COUNT = 6
LEAST_WEIGHT = 0.08
WORDS_PENALTY = 1.0
# Synthetic voices are far more regular than people, so their sound is trusted less than it earns.
SOUND_PENALTY = 20.0


class Row(TypedDict):
    model: Literal["sentence", "turn", "sound"]
    over: bool
    weight: float
    words: list[str]
    sound: NotRequired[dict[str, float]]


def fit(rows: list[Row], logits: Callable[[Tensor], Tensor], penalties: Tensor) -> Tensor:
    """Logistic regression, with a penalty on the square of each weight."""
    labels = torch.tensor([float(row["over"]) for row in rows])
    shares = torch.tensor([float(row["weight"]) for row in rows])
    weights = torch.zeros(len(penalties), requires_grad=True)
    optimiser = torch.optim.LBFGS([weights], max_iter=80, history_size=10, line_search_fn="strong_wolfe")

    def loss() -> Tensor:
        optimiser.zero_grad()
        error = binary_cross_entropy_with_logits(logits(weights), labels, shares, reduction="sum")
        total = error + (penalties * weights**2).sum() / 2
        torch.autograd.backward(total)
        return total

    optimiser.step(loss)  # type: ignore[no-untyped-call]
    return weights.detach()


def fit_words(rows: list[Row]) -> dict[str, float]:
    counts = Counter(name for row in rows for name in row["words"])
    names = ["bias", *sorted(name for name, count in counts.items() if count >= LEAST_COUNT)]
    places = {name: place for place, name in enumerate(names)}
    bags = [[0, *(places[name] for name in row["words"] if name in places)] for row in rows]
    flat = torch.tensor([place for bag in bags for place in bag])
    owners = torch.repeat_interleave(torch.tensor([len(bag) for bag in bags]))
    weights = fit(
        rows,
        lambda weights: torch.zeros(len(rows)).index_add(0, owners, weights.index_select(0, flat)),
        torch.full([len(names)], WORDS_PENALTY),
    )
    pairs = zip(names, weights.tolist(), strict=True)
    return {name: round(weight, 2) for name, weight in pairs if abs(weight) >= LEAST_WEIGHT}


def fit_sound(rows: list[Row], words: dict[str, float]) -> dict[str, float]:
    names = ["bias", "words", *rows[0]["sound"]]
    by_words = [sum(words.get(name, 0.0) for name in ["bias", *row["words"]]) for row in rows]
    inputs = torch.tensor(
        [[1, odds, *row["sound"].values()] for row, odds in zip(rows, by_words, strict=True)]
    )
    penalties = SOUND_PENALTY * inputs.var(0)
    penalties[1] = 0
    weights = fit(rows, lambda weights: inputs @ weights, penalties)
    labels = torch.tensor([row["over"] for row in rows])
    for name, odds in (("words", inputs[:, 1]), ("words and sound", inputs @ weights)):
        area = (odds[labels, None] > odds[~labels]).float().mean()
        print(f"{name}: area under the ROC curve {area:.3f} on the {len(rows)} spoken examples")
    return {name: round(weight, 3) for name, weight in zip(names, weights.tolist(), strict=True)}


def main(examples: Path, out: Path) -> None:
    torch.set_num_threads(1)
    rows: list[Row] = [json.loads(line) for line in examples.read_text().splitlines()]
    weights = {
        name: fit_words([row for row in rows if row["model"] == name]) for name in ("sentence", "turn")
    }
    sound = fit_sound([row for row in rows if row["model"] == "sound"], weights["sentence"])
    print(sound)
    out.write_text(json.dumps({"sound": sound, **weights}, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
