"""Make examples/data/digits.npz, the small digits that the demos use, from full-size MNIST."""

import argparse
from pathlib import Path

import numpy as np

from examples import digits
from examples.replication import mnist

PER_DIGIT = {"train": 500, "validation": 200, "test": 200}


def shrink(images: np.ndarray) -> np.ndarray:
    """Average each 2×2 block and round to 16 grey levels: (n, 28, 28) becomes (n, 196)."""
    small = images.reshape(-1, digits.SIDE, 2, digits.SIDE, 2).mean(axis=(2, 4))
    return np.round(small / 255 * digits.WHITE).astype(np.uint8).reshape(len(images), -1)


def draw(labels: np.ndarray, per_digit: int, rng: np.random.Generator) -> np.ndarray:
    """Row numbers of distinct images, in groups of ten that hold each digit once."""
    if np.bincount(labels).min() < per_digit:
        raise mnist.BadFolder(f"the subset needs {per_digit} images of each digit")
    rows = [rng.permutation(np.flatnonzero(labels == digit))[:per_digit] for digit in range(10)]
    return rng.permuted(np.array(rows).T, axis=1).ravel()


def make(folder: Path) -> dict[str, np.ndarray]:
    """The file's arrays. Only the test images come from MNIST's test set."""
    rng = np.random.default_rng(0)
    train, test = mnist.read(folder, "train"), mnist.read(folder, "t10k")
    both = draw(train[1], PER_DIGIT["train"] + PER_DIGIT["validation"], rng)
    train_rows, validation_rows = np.split(both, [10 * PER_DIGIT["train"]])
    arrays = {}
    for part, (images, labels), rows in (
        ("train", train, train_rows),
        ("validation", train, validation_rows),
        ("test", test, draw(test[1], PER_DIGIT["test"], rng)),
    ):
        arrays[f"{part}_images"] = shrink(images[rows])
        arrays[f"{part}_labels"] = labels[rows].astype(np.uint8)
    return arrays


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser("python -m examples.replication.subset", description=__doc__)
    parser.add_argument("folder", type=Path, help="holds MNIST's four IDX files, gzipped or plain")
    parser.add_argument("--output", type=Path, default=digits.FILE, help="the file to write")
    options = parser.parse_args(arguments)
    try:
        arrays = make(options.folder)
        with options.output.open("wb") as file:
            np.savez_compressed(file, allow_pickle=False, **arrays)
    except (mnist.BadFolder, OSError) as error:
        parser.exit(2, f"error: {error}\n")
    print(f"Wrote {options.output} ({options.output.stat().st_size / 1000:.0f} KB)")


if __name__ == "__main__":
    main()
