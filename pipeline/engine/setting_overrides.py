"""The settings that a user sets: collect them from options and files, and store them."""

import json
import tomllib
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from ..common.errors import InvalidInputError
from .settings import SettingsSchema
from .warehouse import Warehouse


def collect_overrides(
    schema: SettingsSchema, config: Path | None, assignments: list[str] | None, **options: Any
) -> dict[str, Any]:
    """Validated values. `options` override `assignments` (`--set`), which override `config`."""
    named_values = {name: value for name, value in options.items() if value is not None}
    return (
        schema.validate_values(_read_config(config) if config else {}, str(config))
        | schema.validate_values(_parse_assignments(assignments or []), "--set")
        | schema.validate_values(named_values, "Option")
    )


def preview_settings(
    warehouse: Warehouse, values: dict[str, Any], reset: Iterable[str] = ()
) -> dict[str, Any]:
    """The settings that `store_settings` would produce. Raises if they conflict."""
    schema = warehouse.plan.settings
    settings = schema.resolve_values(_merge_overrides(warehouse, values, reset))
    schema.reject_conflicts(settings)
    return settings


def store_settings(warehouse: Warehouse, values: dict[str, Any], reset: Iterable[str] = ()) -> None:
    """Restore the defaults of the settings in `reset` (or "all"), then apply `values`."""
    settings = preview_settings(warehouse, values, reset)
    overrides = _merge_overrides(warehouse, values, reset)
    with warehouse.open_transaction():
        warehouse.db.execute("DELETE FROM settings")
        for row in overrides.items():
            warehouse.db.execute("INSERT INTO settings VALUES (?, ?)", row)
    warehouse.settings = settings


def _merge_overrides(
    warehouse: Warehouse, values: dict[str, Any], reset: Iterable[str]
) -> dict[str, str]:
    overrides = {} if "all" in reset else warehouse.read_setting_overrides()
    for name in set(reset) - {"all"}:
        overrides.pop(warehouse.plan.settings.get_definition(name, "--reset").name, None)
    return overrides | {name: json.dumps(value) for name, value in values.items()}


def _read_config(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except (OSError, ValueError, RecursionError) as error:
        raise InvalidInputError(f"{path} is not a readable TOML file: {error}") from error


def _parse_assignments(assignments: list[str]) -> dict[str, Any]:
    """Parse `--set name=value` options. A list uses TOML syntax."""
    values: dict[str, Any] = {}
    for assignment in assignments:
        name, separator, value = (part.strip() for part in assignment.partition("="))
        if not separator:
            raise InvalidInputError(f"--set {assignment}: expected name=value.")
        try:
            values[name] = tomllib.loads(f"v = {value}")["v"] if value.startswith("[") else value
        except (ValueError, RecursionError) as error:
            raise InvalidInputError(f'--set {assignment}: write a list as ["a", "b"].') from error
    return values
