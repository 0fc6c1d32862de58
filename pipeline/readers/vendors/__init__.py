"""Exports of bibliographic databases and reference managers.

A container module (`tagged_text`, `ris`, `bibtex`, `delimited_text`, `tables`) splits a file into
named values. A vendor module (`wos`, `scopus`, ...) lists each field's name in every container, and
parses the values whose syntax is particular to that vendor.

A field may have millions of characters, so every pattern must take linear time, also when it fails.
"""
