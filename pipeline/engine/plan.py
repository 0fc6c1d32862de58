"""The steps that build derived tables, and their dependency order."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from .fingerprints import compute_digest, hash_package
from .settings import SettingsSchema
from .sql_files import SqlFile, get_table_files, list_sql_files
from .stage import PythonStep, Stage


@dataclass(frozen=True)
class Step:
    outputs: tuple[SqlFile, ...]
    queries: tuple[SqlFile, ...]
    python: PythonStep | None = None

    @property
    def name(self) -> str:
        return self.outputs[0].stem

    @property
    def stage(self) -> str:
        return self.outputs[0].stage

    @property
    def is_parallel(self) -> bool:
        return bool(self.python and self.python.is_parallel)

    @cached_property
    def inputs(self) -> list[str]:
        return sorted(list_input_tables(self.queries) - {file.stem for file in self.outputs})

    def compute_fingerprint(self, settings: Mapping[str, Any], digests: Mapping[str, str]) -> str:
        """A digest of the step's SQL, Python code, settings and input tables."""
        setting_names = set().union(*(query.variables for query in self.queries))
        code = [file.code for file in (*self.outputs, *self.queries)]
        if self.python:
            setting_names.update(self.python.settings)
            code.append(hash_package(self.python.run.rpartition(".")[0]))
        return compute_digest(
            code,
            {name: settings[name] for name in setting_names if name in settings},
            [digests.get(table) for table in self.inputs],
        )

    def is_current(self, states: Mapping[str, Mapping[str, Any]], fingerprint: str) -> bool:
        """Whether each output exists, is complete and was built with `fingerprint`."""
        outputs = (states.get(file.stem) for file in self.outputs)
        return all(
            state and state["kind"] and state["digest"] and state["fingerprint"] == fingerprint
            for state in outputs
        )


class Plan:
    """The settings, steps and reports of `stages`, whose keys are directories of `sql/`."""

    def __init__(self, stages: Mapping[str, Stage]):
        self.stages = stages
        self.settings = SettingsSchema(list(stages.values()))
        self.reports = [report for stage in stages.values() for report in stage.reports]

    @cached_property
    def steps_by_table(self) -> dict[str, Step]:
        files = get_table_files()
        steps = [Step((file,), (file,)) for file in files.values() if not file.is_declaration]
        steps += [
            Step(
                tuple(files[table] for table in step.outputs),
                tuple(file for location in step.queries for file in list_sql_files(location)),
                step,
            )
            for stage in self.stages.values()
            for step in stage.steps
        ]
        return {file.stem: step for step in steps for file in step.outputs}

    def list_stage_tables(self, stage: str) -> list[str]:
        return sorted(table for table, step in self.steps_by_table.items() if step.stage == stage)

    def order_steps(self, tables: Iterable[str] | None = None) -> list[Step]:
        """The steps that `tables` (default: all) depend on, in topological order."""
        ordered_steps: dict[str, Step] = {}

        def visit_table(table: str) -> None:
            step = self.steps_by_table.get(table)
            if step and step.name not in ordered_steps:
                for input_table in step.inputs:
                    visit_table(input_table)
                ordered_steps[step.name] = step

        if tables is None:
            tables = (table for stage in self.stages for table in self.list_stage_tables(stage))
        for table in tables:
            visit_table(table)
        return list(ordered_steps.values())


def list_input_tables(queries: Iterable[SqlFile]) -> set[str]:
    """The stored tables that `queries` read, without temporary tables and Arrow arguments."""
    names = {name for query in queries for name in (*query.relations, query.partition_table or "")}
    return names & get_table_files().keys()
