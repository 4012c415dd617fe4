"""The same number for the same text, on every machine and in every release."""

from hashlib import sha256


def stable_hash(text: str) -> int:
    return int.from_bytes(sha256(text.encode()).digest(), "big")
