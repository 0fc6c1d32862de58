"""Relatedness models, built-in and custom, and the weighted pairs that they define."""
