"""The trace file, as `docs/trace.md` defines it. It is whole after every write, so the program may die at any time."""

from __future__ import annotations

import hashlib
import json
import os
import struct
import sys
import threading
import zlib
from typing import Any

# The places of the header's fields.
LENGTH, UNLISTED, ENDED, FORKED = 20, 28, 36, 37
FRAME = struct.Struct("<cQI")
NUMBER = struct.Struct("<Q")


def say(text: str) -> None:
    if sys.__stderr__ is not None and not sys.__stderr__.closed:
        print(f"sporecheck: {text}", file=sys.__stderr__, flush=True)


class Store:
    def __init__(self, path: str, budget: int) -> None:
        self.path, self.budget = path, budget
        self.file = os.open(path, os.O_RDWR)
        self.length = os.fstat(self.file).st_size
        self.lock = threading.RLock()
        self.places: dict[bytes, int] = {}
        self.is_forked = False
        os.register_at_fork(after_in_child=lambda: setattr(self, "is_forked", True))

    def room(self) -> int:
        return self.budget - self.length

    def write(self, place: int, data: bytes) -> None:
        rest = memoryview(data)
        while rest:
            written = os.pwrite(self.file, rest, place)
            rest, place = rest[written:], place + written

    def set_number(self, place: int, number: int) -> None:
        self.write(place, NUMBER.pack(number))

    def set_flag(self, place: int) -> None:
        self.write(place, b"\1")

    def append(self, kind: bytes, payload: bytes, counter: bytes = b"") -> int | None:
        """Adds a frame and gives its place, unless there is no room. The checksum leaves out the counter."""
        with self.lock:
            place, head = self.length, FRAME.pack(kind, len(counter) + len(payload), zlib.crc32(payload)) + counter
            end = place + len(head) + len(payload)
            if end > self.budget:
                return None
            try:
                self.write(place, head)
                self.write(place + len(head), payload)
            except OSError as error:
                self.budget = self.length
                say(f"{self.path} can grow no further: {error.strerror}")
                return None
            self.length = end
            self.set_number(LENGTH, end)
            return place

    def append_json(self, kind: bytes, fields: Any, counter: bytes = b"") -> int | None:
        text = json.dumps(fields, separators=(",", ":"), ensure_ascii=False)
        return self.append(kind, text.encode("utf-8", "replace"), counter)

    def append_tensors(self, tensors: list[tuple[dict[str, Any], bytes]], room: int) -> bool:
        """Stores the bytes that are new, if all fit in `room`, and tells each tensor's fields where its own are."""
        digests = [hashlib.sha256(data).digest() for _, data in tensors]
        with self.lock:
            new = {digest: data for digest, (_, data) in zip(digests, tensors) if digest not in self.places}
            if sum(FRAME.size + len(data) for data in new.values()) > room:
                return False
            for digest, data in new.items():
                place = self.append(b"T", data)
                if place is None:
                    return False
                self.places[digest] = place
        for digest, (fields, _) in zip(digests, tensors):
            fields["stored"] = self.places[digest]
        return True
