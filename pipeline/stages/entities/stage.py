"""The Python step of the entities stage."""

from ...engine.stage import PythonStep, Stage

STAGE = Stage(steps=(PythonStep(f"{__package__}.regions:load_regions", ("iso_regions",), ()),))
