"""Rebuilds the readers' weights from the examples."""

import argparse
import random
import shutil
import subprocess
from pathlib import Path

import torch

from .export import export_full
from .full import train_full
from .gists import train_gists
from .recurrent import train_portable
from .vectors import distil_vectors

ROOT = Path(__file__).resolve().parents[2]
SHIPPED = ROOT / "content/moves/weights"
STAGES = ["vectors", "gists", "networks"]


def prepare(script: str, *arguments: object) -> None:
    command = [shutil.which("npx") or "npx", "tsx", f"training/prepare/{script}.ts", *map(str, arguments)]
    subprocess.run(command, cwd=ROOT, check=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="npm run train:reader --", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=STAGES, default=STAGES, help="what to rebuild")
    parser.add_argument("--out", type=Path, default=SHIPPED, help="where the weights go")
    parser.add_argument(
        "--work", type=Path, default=ROOT / "training/.work", help="for samples and checkpoints"
    )
    parser.add_argument("--passes", type=int, default=7, help="over the examples, for the full network")
    parser.add_argument("--portable-passes", type=int, default=14, help="the same, for the portable one")
    parser.add_argument("--resume", action="store_true", help="go on from the shipped networks")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    work, out = options.work.resolve(), options.out.resolve()
    if "vectors" not in options.only and not (out / "vectors.json").exists():
        parser.error(f"{out} has no vectors.json, so `vectors` has to be rebuilt too")
    out.mkdir(parents=True, exist_ok=True)
    random.seed(options.seed)
    torch.manual_seed(options.seed)

    drawings = max(options.passes, options.portable_passes) if "networks" in options.only else 0
    resume = SHIPPED if options.resume else None
    pieces = ["--pieces", resume / "names.json"] if resume else []
    prepare("main", "--out", work, "--drawings", drawings, "--seed", options.seed, *pieces)
    if "vectors" in options.only:
        distil_vectors(work, out)
    if "gists" in options.only:
        prepare("gists", "--out", work, "--vectors", out / "vectors.json")
        train_gists(work, out)
    if "networks" in options.only:
        train_full(work, options.passes, resume)
        # The two share one vocabulary, so they are only ever written together.
        train_portable(work, out, options.portable_passes, resume)
        export_full(work, out)


main()
