"""The warehouse connection, SQL files, build plan, runner, settings and migrations."""
