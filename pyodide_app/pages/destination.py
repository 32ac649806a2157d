"""A build empties its folder first, so it must never be pointed at someone's files."""

from pathlib import Path

# MkDocs leaves hidden files alone, so this outlasts a build that fails halfway.
MARK = ".mlwiki"


def claim(folder: Path) -> None:
    """Record that the folder holds a build and nothing else."""
    folder.mkdir(parents=True, exist_ok=True)
    (folder / MARK).touch()


def refuse_foreign_folder(folder: Path) -> str | None:
    """Why the site cannot be written there, or None if it can."""
    if folder.is_file():
        return f"{folder} is a file. Choose a folder for the site."
    if any(folder.glob("[!.]*")) and not (folder / MARK).exists():
        return f"{folder} holds other files, which a build would delete. Choose an empty folder."
    return None
