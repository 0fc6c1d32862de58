"""Leiden clustering of each model's graph, for the study and for the topic map."""
