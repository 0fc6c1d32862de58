"""SIGINT handling. Some libraries convert or suppress KeyboardInterrupt, so a flag is set too."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager

interrupted = threading.Event()


def install_sigint_handler() -> None:
    def handle_sigint(*_: object) -> None:
        interrupted.set()
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # A second SIGINT skips the cleanup.
        raise KeyboardInterrupt

    # A shell's background job must keep ignoring SIGINT.
    if signal.getsignal(signal.SIGINT) != signal.SIG_IGN:
        signal.signal(signal.SIGINT, handle_sigint)


def raise_if_interrupted() -> None:
    if interrupted.is_set():
        raise KeyboardInterrupt


@contextmanager
def block_sigint() -> Iterator[None]:
    """Mask SIGINT, where the platform can. Processes started meanwhile inherit the mask."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    previous_mask = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, previous_mask)
