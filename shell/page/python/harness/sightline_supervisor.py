"""Requests to the worker's supervisor, which is JavaScript."""

from os import O_WRONLY, close, write
from os import open as open_device
from typing import Literal

Request = Literal["wake", "sleep", "status", "starved", "javascript"]


def tell(request: Request, number: float = 0) -> None:
    """`number` is in seconds for "wake" and "sleep", and is the exit status for "status"."""
    device = open_device("/dev/supervisor", O_WRONLY)
    try:
        write(device, f"{request} {number}".encode())
    finally:
        close(device)
