"""Messages go to standard error, so that results can be piped."""

from rich.console import Console

CONSOLE = Console(stderr=True, markup=False, highlight=False, emoji=False, soft_wrap=True)


def log_info(message: str) -> None:
    CONSOLE.print(message)
