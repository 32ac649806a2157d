"""Read full-size MNIST from a folder of the four standard IDX files, gzipped or plain."""

import gzip
import struct
import zlib
from math import prod
from pathlib import Path

import numpy as np

SIDE = 28


class BadFolder(ValueError):
    """The folder does not hold MNIST. The message names the file and the fault."""


def read_idx(folder: Path, name: str, dimensions: int) -> np.ndarray:
    """An IDX file of bytes: 0, 0, 8, the number of dimensions, each one's length, the data."""
    spellings = (name, name.replace("-idx", ".idx"))
    candidates = [folder / (spelling + end) for spelling in spellings for end in ("", ".gz")]
    path = next((path for path in candidates if path.is_file()), None)
    if path is None:
        raise BadFolder(f"{folder} holds neither {name} nor {name}.gz")
    try:
        content = path.read_bytes()
        if content.startswith(b"\x1f\x8b"):
            content = gzip.decompress(content)
    except (OSError, EOFError, zlib.error) as error:
        raise BadFolder(f"{path} cannot be read: {error}") from error

    header = 4 + 4 * dimensions
    if len(content) < header or content[:4] != bytes([0, 0, 8, dimensions]):
        raise BadFolder(f"{path} is not an IDX file of {dimensions}-dimensional bytes")
    shape = struct.unpack(f">{dimensions}I", content[4:header])
    if len(content) - header != prod(shape):
        found = len(content) - header
        raise BadFolder(f"{path} should hold {prod(shape):,} bytes of data, but holds {found:,}")
    return np.frombuffer(content, np.uint8, offset=header).reshape(shape)


def read(folder: Path, part: str) -> tuple[np.ndarray, np.ndarray]:
    """Images (n, 28, 28) from 0 to 255 and labels (n,). `part` is "train" or "t10k"."""
    if not folder.is_dir():
        raise BadFolder(f"{folder} is not a folder")
    images = read_idx(folder, f"{part}-images-idx3-ubyte", 3)
    labels = read_idx(folder, f"{part}-labels-idx1-ubyte", 1)
    if images.shape != (len(labels), SIDE, SIDE):
        raise BadFolder(
            f"{folder} has {len(labels):,} {part} labels, so it should have as many images "
            f"of {SIDE}×{SIDE}, but their shape is {images.shape}"
        )
    if set(labels.tolist()) != set(range(10)):
        raise BadFolder(f"the {part} labels in {folder} are not the ten digits")
    return images, labels.astype(int)
