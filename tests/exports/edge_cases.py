"""Titles that a spreadsheet or a browser could evaluate or alter."""

TITLES = [
    '=HYPERLINK("x","y") and $x^2$',
    "@SUM(1+1), Zürich; α",
    "<script>alert(1) & more",
    "{=1+1}",
    "0012",
]
