"""Import the checkout's `pipeline/` as `topicatlas`, for `pip install -e .` and for tests.

Hatchling cannot rename a package in an editable install, so it adds this directory to `sys.path`.
"""

import importlib.util
import sys
from pathlib import Path

_spec = importlib.util.spec_from_file_location(
    __name__, Path(__file__).resolve().parents[2] / "pipeline" / "__init__.py"
)
sys.modules[__name__] = importlib.util.module_from_spec(_spec)
_spec.loader.exec_module(sys.modules[__name__])
