"""Download papers, links and bulk files from public services."""
