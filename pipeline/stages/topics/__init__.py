"""The labelled topic map."""
