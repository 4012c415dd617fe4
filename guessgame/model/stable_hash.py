"""The same number for the same text, on every machine and in every release."""


def stable_hash(text: str) -> int:
    from hashlib import sha256  # Here, because it loads OpenSSL: 4 MiB that an ordinary start can spare.

    return int.from_bytes(sha256(text.encode()).digest(), "big")
