"""The command line, with one injected fault.

    python -m tests.faults.fault_injection FAULT POINT DELAY ARGUMENT...

The fault is injected DELAY seconds after POINT is entered, and before the code that follows it.
A point is a step's name or a key of `HOOKS`; `KEY:TEXT` is a call whose arguments contain TEXT.
In `POINT,STEP...`, the steps after the commas are not started, so that they remain as later points.
SIGINT goes to the process group, as Ctrl-C does; SIGKILL goes to the main process alone. WORKER
sends SIGKILL to one worker, and DISK makes every write to a file fail.
"""

import multiprocessing
import os
import pkgutil
import resource
import signal
import sys
import threading
import time

HOOKS = {
    "create": ("pipeline.engine.catalog", "write_comments"),
    "load": ("pipeline.engine.warehouse:Warehouse", "mark_changed"),
    "migrate": ("pipeline.engine.catalog", "create_persistent_tables"),
    "partition": ("pipeline.engine.job:Job", "commit_partition"),
    "submit": ("pipeline.common.process_pool:_ProcessPool", "submit"),
    "rename": ("pathlib:Path", "replace"),
}
FAULTS = {
    "SIGKILL": lambda: os.kill(os.getpid(), signal.SIGKILL),
    "SIGINT": lambda: os.killpg(0, signal.SIGINT),
    "WORKER": lambda: multiprocessing.active_children()[0].kill(),
    "DISK": lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0)),
}


def install_hook(fault, point, delay):
    point, _, argument_text = point.partition(":")
    owner_name, attribute = HOOKS.get(point, ("pipeline.engine.scheduler", "run_step"))
    owner = pkgutil.resolve_name(owner_name)
    original = getattr(owner, attribute)

    def inject_fault():
        print(f"injected at {time.time()}", flush=True)
        FAULTS[fault]()

    def call_with_fault(*arguments):
        if point not in HOOKS and arguments[0].step.name != point:
            return original(*arguments)
        if argument_text and argument_text not in str(arguments):
            return original(*arguments)
        setattr(owner, attribute, original)
        if not delay:
            inject_fault()
            time.sleep(5)
        timer = threading.Timer(delay, inject_fault)
        timer.start()
        result = original(*arguments)
        timer.join()
        return result

    setattr(owner, attribute, call_with_fault)


def block_steps(names):
    scheduler = pkgutil.resolve_name("pipeline.engine.scheduler:Scheduler")
    has_inputs = scheduler._has_inputs
    scheduler._has_inputs = lambda self, step: step.name not in names and has_inputs(self, step)


if __name__ == "__main__":
    from pipeline.commands import main

    # The tests may run as a background job, which ignores SIGINT.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    point, *blocked_steps = sys.argv[2].split(",")
    block_steps(blocked_steps)
    install_hook(sys.argv[1], point, float(sys.argv[3]))
    del sys.argv[1:4]
    main()
