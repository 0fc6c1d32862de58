"""The Boyack & Klavans (2020) comparison of models."""
