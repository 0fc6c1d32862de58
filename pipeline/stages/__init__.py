"""One package per stage: its settings, its reports and its Python steps."""
