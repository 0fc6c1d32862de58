"""Write tables and networks for other programs."""
