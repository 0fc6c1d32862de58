"""The definitions of all settings: validation, presets and defaults."""

import difflib
import json
from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal

import msgspec

from ..common.errors import InvalidInputError
from .stage import Setting, Stage

_GENERAL_SETTINGS = (
    Setting(
        "preset",
        Literal["default", "paper"],
        "default",
        "`paper` uses the parameters of Boyack & Klavans; other settings still override it.",
    ),
    Setting(
        "seed",
        Annotated[int, msgspec.Meta(ge=0, le=2**30)],
        1,
        "Random seed. The same input and seed give the same tables.",
    ),
)


class SettingsSchema:
    def __init__(self, stages: Sequence[Stage]):
        self._stages = stages
        settings = (*_GENERAL_SETTINGS, *(item for stage in stages for item in stage.settings))
        self.definitions = {setting.name: setting for setting in settings}

    def resolve_values(self, stored_overrides: Mapping[str, str]) -> dict[str, Any]:
        """The value of every setting, given the JSON-encoded values that the user set."""
        overrides = {
            name: json.loads(value)
            for name, value in stored_overrides.items()
            if name in self.definitions
        }
        is_paper = overrides.get("preset") == "paper"
        defaults = {
            name: setting.paper if is_paper and setting.paper is not None else setting.default
            for name, setting in self.definitions.items()
        }
        return defaults | overrides

    def get_definition(self, name: str, origin: str) -> Setting:
        """`origin` is the option or file that error messages name."""
        if name not in self.definitions:
            similar = difflib.get_close_matches(name, self.definitions, n=1)
            hint = f"Did you mean {similar[0]}?" if similar else "`status` lists the settings."
            raise InvalidInputError(f"{origin}: unknown setting {name}. {hint}")
        return self.definitions[name]

    def validate_values(self, values: Mapping[str, Any], origin: str) -> dict[str, Any]:
        """Convert each value to its setting's type."""
        converted = {}
        for name, value in values.items():
            value_type = self.get_definition(name, origin).type
            try:
                converted[name] = msgspec.to_builtins(
                    msgspec.convert(value, value_type, strict=False)
                )
            except msgspec.ValidationError as error:
                message = f"{origin}: {name} cannot be {value!r}. {error}."
                raise InvalidInputError(message) from error
        return converted

    def reject_conflicts(self, values: dict[str, Any]) -> None:
        for stage in self._stages:
            if message := stage.conflict(values):
                raise InvalidInputError(message)
