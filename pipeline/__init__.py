"""Topic maps, Fields of Research and a clustering accuracy study for your own papers.

This package is installed as `topicatlas`. The names in `__all__` are its Python API; they are
imported on first use, because the command line and worker processes need none of them.
"""

lazy from .api.entry_points import open_warehouse, run_all
lazy from .api.handle import WarehouseHandle
lazy from .common.errors import InvalidInputError, TopicAtlasError
lazy from .common.package import __version__
lazy from .engine.connection import FileAccessError
lazy from .workflows.status import Status

__all__ = [
    "FileAccessError",
    "InvalidInputError",
    "Status",
    "TopicAtlasError",
    "WarehouseHandle",
    "__version__",
    "open_warehouse",
    "run_all",
]
