"""Errors, console output, formatting, atomic writes, process pools and resource limits."""
