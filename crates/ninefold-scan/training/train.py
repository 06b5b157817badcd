"""Trains the network that reads a cell. README.md says what it needs."""

from __future__ import annotations

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import cv2
import numpy as np
import photos
import torch
from numpy.typing import NDArray
from patches import SIZE, SYMBOLS, Pixels
from synthetic import Cells, Label
from torch import nn
from torch.nn import functional

BATCH = 128
#: Patches wait as bytes, in these units.
STEPS_TO_INK = 80

Samples = tuple[NDArray[np.int8], NDArray[np.int64]]


def packed(samples: list[tuple[Pixels, Label]]) -> Samples:
    patches = np.array([np.rint(patch * STEPS_TO_INK).astype(np.int8) for patch, _ in samples])
    return patches, np.array([label for _, label in samples], np.int64)


def synthetic(fonts: Path, mnist: Path, count: int, seed: int) -> Samples:
    cv2.setNumThreads(1)
    cells = Cells(fonts, mnist, seed)
    return packed([cells.make() for _ in range(count)])


def network() -> nn.Module:
    """It gives a logit for each symbol, and then for being handwritten, turned and caged."""

    def layer(inputs: int, outputs: int) -> list[nn.Module]:
        return [
            nn.Conv2d(inputs, outputs, 3, padding=1, bias=False),
            nn.BatchNorm2d(outputs),
            nn.ReLU(),
        ]

    pool = nn.MaxPool2d(2)
    features = [*layer(1, 16), pool, *layer(16, 32), pool, *layer(32, 64), *layer(64, 48), pool]
    head = [
        nn.Flatten(),
        nn.Linear(48 * 4 * 4, 160),
        nn.ReLU(),
        nn.Dropout(0.1),
        nn.Linear(160, len(SYMBOLS) + 3),
    ]
    return nn.Sequential(*features, *head)


def loss_of(logits: torch.Tensor, labels: torch.Tensor) -> torch.Tensor:
    symbol, flags = labels[:, 0], labels[:, 1:].float()
    upright = 1 - flags[:, 1]
    of_symbols = functional.cross_entropy(logits[:, :-3], symbol, reduction="none") * upright
    counts = torch.stack(
        [(symbol > 0) * upright, torch.ones_like(upright), torch.ones_like(upright)], 1
    )
    of_flags = functional.binary_cross_entropy_with_logits(logits[:, -3:], flags, counts)
    return of_symbols.mean() + 1.5 * of_flags


def train(model: nn.Module, patches: torch.Tensor, labels: torch.Tensor, epochs: int) -> None:
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.03, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, 4e-3, epochs * -(-len(labels) // BATCH), pct_start=0.15
    )
    for epoch in range(epochs):
        losses = []
        for batch in torch.randperm(len(labels)).split(BATCH):
            inputs = (patches[batch, None].float() / STEPS_TO_INK).contiguous(
                memory_format=torch.channels_last
            )
            with torch.autocast("cpu", torch.bfloat16, torch.cpu._is_avx512_bf16_supported()):
                logits = model(inputs)
            loss = loss_of(logits.float(), labels[batch])
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
            schedule.step()
            losses.append(loss.item())
        print(f"epoch {epoch + 1}: loss {np.mean(losses):.4f}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("fonts", "mnist", "pictures"):
        parser.add_argument(name, type=Path)
    parser.add_argument("--cells", type=int, default=600_000, help="how many to make up")
    parser.add_argument("--epochs", type=int, default=6)
    parser.add_argument(
        "--output", type=Path, default=Path(__file__).parent.parent / "network.onnx"
    )
    options = parser.parse_args()

    with ProcessPoolExecutor(2) as pool:
        parts = list(
            pool.map(
                partial(synthetic, options.fonts, options.mnist, options.cells // 10), range(10)
            )
        )
    parts.append(packed(list(photos.cells(options.pictures))))
    patches, labels = (
        torch.from_numpy(np.concatenate(column)) for column in zip(*parts, strict=True)
    )

    torch.manual_seed(1)
    model = network().to(memory_format=torch.channels_last)
    train(model, patches, labels, options.epochs)
    torch.onnx.export(
        model.to(memory_format=torch.contiguous_format).eval(),
        (torch.zeros(1, 1, SIZE, SIZE),),
        options.output,
        input_names=["patches"],
        output_names=["logits"],
        dynamic_axes={"patches": {0: "count"}, "logits": {0: "count"}},
        dynamo=False,
    )


if __name__ == "__main__":
    main()
