"""Article-level Fields of Research."""
