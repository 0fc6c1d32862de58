"""Run a command with an injected fault, and compare warehouses and directories."""

import os
import subprocess
import sys
import time
from contextlib import suppress

import duckdb
import psutil

from pipeline.common.package import ROOT

LOG_TABLES = {"step_log", "table_states"}


def run_with_fault(fault, point, delay, *arguments):
    """Return the exit code, standard error, and the seconds from the fault to the exit."""
    module = "tests.faults.fault_injection"
    command = [sys.executable, "-m", module, fault, point, delay, *arguments]
    with subprocess.Popen(
        list(map(str, command)),
        cwd=ROOT,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        start_new_session=True,
    ) as process:
        # Workers inherit the pipes, so an orphan makes this call time out.
        stdout, stderr = process.communicate(timeout=180)
    _, marker, injection_time = stdout.partition("injected at ")
    assert marker, f"{point} was never reached: {stderr}"
    exit_delay = time.time() - float(injection_time.split()[0])
    assert not _list_orphan_processes(process.pid)
    return process.returncode, stderr, exit_delay


def _list_orphan_processes(session_id):
    processes = []
    for process in psutil.process_iter():
        with suppress(OSError, psutil.Error):
            if os.getsid(process.pid) == session_id:
                processes.append(process)
    for _ in range(50):
        processes = [process for process in processes if _is_alive(process)]
        time.sleep(0.1 * bool(processes))
    return processes


def _is_alive(process):
    with suppress(psutil.Error):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


def digest_tables(path, excluded_tables=(), excluded_columns=()):
    """The row count and an order-independent checksum of each table and view, except logs."""
    digests = {}
    with duckdb.connect(path, read_only=True, config={"threads": 1}) as db:
        query = "SELECT table_schema, table_name FROM information_schema.tables"
        for schema, table in db.sql(query).fetchall():
            if table not in {*LOG_TABLES, *excluded_tables}:
                rows = db.sql(f"FROM {schema}.{table}")
                columns = [f'"{name}"' for name in rows.columns if name not in excluded_columns]
                checksum = f"sum(md5_number_lower(row({', '.join(columns)})::VARCHAR))"
                [digests[f"{schema}.{table}"]] = rows.aggregate(f"count(*), {checksum}").fetchall()
    return digests


def list_files(directory):
    return sorted(path.relative_to(directory).as_posix() for path in directory.rglob("*"))
