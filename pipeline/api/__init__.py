"""The Python API: converts arguments and calls the same workflows as the commands."""
