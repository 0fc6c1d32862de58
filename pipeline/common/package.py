"""The release number, and the directory that contains `sql/` and `templates/`."""

from pathlib import Path

__version__ = "0.2.0"

_PACKAGE_DIRECTORY = Path(__file__).resolve().parents[1]
# They are inside the package when it is installed, and beside it in a checkout.
ROOT = _PACKAGE_DIRECTORY if (_PACKAGE_DIRECTORY / "sql").is_dir() else _PACKAGE_DIRECTORY.parent
