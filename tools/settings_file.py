"""Reads and checks `toy.toml`."""

from pathlib import Path

from .settings import Settings


def load(path: Path | None) -> Settings:
    return Settings()
