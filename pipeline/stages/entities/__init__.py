"""Identify the countries, institutions and funders of each paper."""
