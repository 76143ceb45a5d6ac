"""Requests to the worker's supervisor, which is JavaScript."""

from os import O_WRONLY, close, write
from os import open as open_device
from typing import Literal

Request = Literal["wake", "sleep", "starved", "javascript"]


def tell(request: Request, seconds: float = 0) -> None:
    device = open_device("/dev/supervisor", O_WRONLY)
    try:
        write(device, f"{request} {seconds}".encode())
    finally:
        close(device)
