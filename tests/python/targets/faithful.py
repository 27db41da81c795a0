"""The base with nothing changed."""

from base import ms


def __getattr__(name):
    return getattr(ms, name)
