"""A process pool whose workers exit with the parent and never import the caller's script."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from types import ModuleType
from typing import Any

from . import interrupts
from .errors import TopicAtlasError

MAX_WORKERS = 61  # ProcessPoolExecutor's limit on Windows.
_WORKER_ENVIRONMENT = {
    # Leiden is bound by memory latency, and huge pages save it a fifth. Only glibc reads this.
    # The thresholds keep freed memory for the next allocation.
    "GLIBC_TUNABLES": "glibc.malloc.hugetlb=1:glibc.malloc.mmap_threshold=0x2000000"
    ":glibc.malloc.trim_threshold=0x8000000",
    "OPENBLAS_NUM_THREADS": "1",  # The pool already has a worker for each core.
}
_spawn_lock = threading.Lock()


class _ProcessPool(ProcessPoolExecutor):
    def submit(self, *task: Any, **options: Any) -> Future[Any]:
        # Workers are spawned here. SIGINT during their imports would print a traceback.
        with _spawn_lock, interrupts.block_sigint(), _hide_main_module(), _set_environment():
            return super().submit(*task, **options)


@contextmanager
def create_process_pool(worker_count: int) -> Iterator[Executor]:
    context = multiprocessing.get_context("spawn")
    pool = _ProcessPool(min(worker_count, MAX_WORKERS), context, _initialize_worker)
    try:
        yield pool
    except BaseException as error:
        pool.kill_workers()
        if isinstance(error, BrokenProcessPool):
            raise TopicAtlasError(
                "A worker process was killed, most likely for lack of memory. Close other "
                "programs or lower --memory or --threads, then rerun the command to resume."
            ) from error
        raise
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def _hide_main_module() -> Iterator[None]:
    """A spawned process imports `__main__`, which would rerun a script that has no guard."""
    main_module = sys.modules["__main__"]
    sys.modules["__main__"] = ModuleType("__main__")
    try:
        yield
    finally:
        sys.modules["__main__"] = main_module


@contextmanager
def _set_environment() -> Iterator[None]:
    """Workers inherit the environment. The user's own values take precedence."""
    names = _WORKER_ENVIRONMENT.keys() - os.environ.keys()
    os.environ.update({name: _WORKER_ENVIRONMENT[name] for name in names})
    try:
        yield
    finally:
        for name in names:
            del os.environ[name]


def _initialize_worker() -> None:
    # The parent handles SIGINT: inside igraph it aborts the process.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
