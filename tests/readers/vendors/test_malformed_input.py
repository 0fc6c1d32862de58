"""Malformed exports: no record is lost, and no field takes more than linear time or space."""

import pytest

from pipeline.common.errors import InvalidInputError
from pipeline.readers.vendors.schema import MAX_REPEATED_CHARACTERS
from tests.readers.vendors.samples import format_csv, read_text

# Each test of a long field fails by not finishing: quadratic time would be many minutes.
LONG_FIELD_CHARACTERS = 600_000
TEMPLATES = {
    "tagged": "PT J\nTI Pots\n{} {}\nER\n",
    "Scopus": 'Title,EID,{}\nPots,2-s2.0-1,"{}"\n',
    "OpenAlex": 'title,work_id,{}\nPots,W1,"{}"\n',
    "RIS": "TY  - JOUR\nTI  - Pots\nDB  - Ovid MEDLINE\n{}  - {} x\nER  -\n",
    "BibTeX": "@misc{{a, title = {{Pots}}, {} = {{{}}}}}",
}
# A template, a field, the value's prefix, and the text that is repeated after it.
LONG_FIELDS = [
    ("tagged", "OI", "", "ab"),
    ("tagged", "RI", "", "ab"),
    ("tagged", "UT", "", "1 "),
    ("tagged", "C1", "", "[abc;"),
    ("tagged", "FU", "", "[abc;"),
    ("tagged", "AU", "Doe", " A."),
    ("Scopus", "Author full names", "", "ab"),
    ("Scopus", "Funding Details", "", "a;"),
    ("Scopus", "Funding Details", "", ", (a"),
    ("Scopus", "Funding Details", "", "a: "),
    ("Scopus", "Funding Details", "1", "abcd"),
    ("OpenAlex", "authorships.institutions", "", "'id': '', 'display_name': 'a', '"),
    ("RIS", "UR", "", "doi.org/10."),
    ("RIS", "UR", "", "ovid.com/"),
    ("BibTeX", "abstract", "$", "_a"),
    ("BibTeX", "abstract", "", "\\alpha "),
    ("BibTeX", "author", "Doe, Jan, Kim", "ab"),
]


def repeat_text(unit):
    return unit * (LONG_FIELD_CHARACTERS // len(unit))


@pytest.mark.parametrize(("template", "field", "prefix", "unit"), LONG_FIELDS)
def test_a_long_repetitive_field_is_read(template, field, prefix, unit, tmp_path):
    content = TEMPLATES[template].format(field, f"{prefix}{repeat_text(unit)}!")
    assert [record["title"] for record in read_text(tmp_path, content)] == ["Pots"]


@pytest.mark.parametrize(
    "content",
    [
        repeat_text("@comment{") + "\n@misc{a, title = {Pots}}",
        "@misc{a, title = {Pots}" + repeat_text(" ") + repeat_text("a/b = {{c}}") + "}",
        "% A comment\n" * 45 + "Title,EID\nPots,2-s2.0-1\n",
    ],
    ids=["unclosed comments", "fields without commas", "comments before a table"],
)
def test_repetitive_text_around_a_record_is_read(content, tmp_path):
    assert [record["title"] for record in read_text(tmp_path, content)] == ["Pots"]


def test_a_value_that_is_stored_repeatedly_is_truncated(tmp_path):
    name = "x" * 5000
    content = f"PT J\nAU Doe, J\nC1 [Doe, J] {name}\nFU {name} [1, 2]\nER\n"
    [record] = read_text(tmp_path, content)
    truncated_name = name[:MAX_REPEATED_CHARACTERS]
    assert record["affiliations"] == [name]
    assert record["authorships"][0]["affiliations"] == [truncated_name]
    assert [grant["funder"] for grant in record["grants"]] == [truncated_name] * 2


def test_exponential_macro_expansion_is_rejected(tmp_path):
    content = "@string{a = {pots}}\n" + "@string{a = a # a}\n" * 50
    with pytest.raises(InvalidInputError, match=r"export, line \d+: @string macros exceed"):
        read_text(tmp_path, content)


@pytest.mark.parametrize(
    ("latex", "expected"),
    [
        (r"Pots \href", r"Pots \href"),
        (r"Pots \sqrt", r"Pots \sqrt"),
        (r"Pots \textcolor", r"Pots \textcolor"),
        (r"Pots \frac", r"Pots \frac"),
        ("{" * 2000 + r"\alpha" + "}" * 2000, r"\alpha"),
        (r"Pots \today\maketitle", "Pots"),
    ],
    ids=range(6),
)
def test_invalid_latex_remains_as_text(latex, expected, tmp_path, caplog):
    [record] = read_text(tmp_path, f"@misc{{a, title = {{{latex}}}}}")
    assert record["title"] == expected
    assert not caplog.records


def test_an_empty_matrix_becomes_brackets(tmp_path):
    [record] = read_text(tmp_path, r"@misc{a, title = {\begin{pmatrix}\end{pmatrix}}}")
    assert record["title"] == "[ ]"


@pytest.mark.parametrize("entry", ["@misc\n{b, title={B}}", "@ misc{b, title={B}}"])
def test_whitespace_may_surround_an_entry_type(entry, tmp_path):
    records = read_text(tmp_path, f"{entry}\n@misc{{a}}@misc{{c, title={{C}}}}\n{entry}")
    assert [record.get("title") for record in records] == ["B", None, "C", "B"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("@misc{a, title={A}}\n@misc b, title={B}}", "line 2: '@misc b, .*' is not an entry"),
        ("@misc{a, title={A {B}\n@misc{b, title={C}}}}", "line 1: .* no closing brace"),
        ('@misc{a, title="A}\n@misc{b, title={B}}\n"}', "line 1: .* no closing brace"),
        ('Title,EID\n"A,2-s2.0-1\n"B,2-s2.0-2\n', "line 2: a quoted field is not terminated"),
    ],
)
def test_a_syntax_error_does_not_consume_the_next_record(content, cause, tmp_path):
    with pytest.raises(InvalidInputError, match=f"export, {cause}"):
        read_text(tmp_path, content)


@pytest.mark.parametrize("delimiter", [",", "\t"])
def test_a_row_with_values_only_in_unread_columns_is_a_record(delimiter, tmp_path):
    blank_row = {"Title": "", "EID": "", "Publisher": ""}
    rows = [blank_row | {"Title": "Pots"}, blank_row, blank_row | {"Publisher": "Kiln Press"}]
    records = read_text(tmp_path, format_csv(*rows, delimiter=delimiter))
    assert [record.get("title") for record in records] == ["Pots", None]
