"""Large, concatenated, truncated and corrupted exports."""

import random
import re
from contextlib import suppress

import pytest

from pipeline.common.errors import InvalidInputError
from pipeline.readers.streams import BLOCK_BYTES
from tests.readers.vendors import samples
from tests.readers.vendors.samples import SCOPUS_ROW, format_csv, read_text

SCOPUS_CSV = format_csv(SCOPUS_ROW | {"Abstract": 'Line "one".\n' * 40})
EXPORTS = {
    "tagged": samples.WOS_TAGGED,
    "tab-delimited": samples.WOS_TAB_DELIMITED,
    "Web of Science BibTeX": samples.WOS_BIBTEX,
    "Web of Science RIS": samples.WOS_RIS,
    "CSV": SCOPUS_CSV,
    "Scopus RIS": samples.SCOPUS_RIS,
    "Scopus BibTeX": samples.SCOPUS_BIBTEX,
}
INVALID_FILES = [
    (
        "标题,PubMed ID,来源,EID\nA,1,Scopus,2-s2.0-1\n",
        "line 1: the column names .* not in English",
    ),
    (samples.WOS_TAGGED.replace("ER\n\nEF\n", ""), "line 3: the record .* has no ER line"),
    (samples.WOS_TAGGED.replace("\nEF\n", ""), "line 37: the export is truncated"),
    (samples.WOS_TAGGED.replace("SO J", "SOJ"), "line 10: 'SOJOURNAL OF POTS' is neither"),
    ("PT J\nTI A\nER\n\nPT J\nTI B\nPT J\nTI C\nER\n", "line 5: the record .* has no ER line"),
    ("TY  - JOUR\nER  -\n\nTY  - JOUR\nTY  - JOUR\nER  -\n", "line 4: the record .* no ER line"),
    ("TY  - JOUR\nER  -\nTI  - B\nER  -\n", "line 3: the record does not have a TY line"),
    (
        "@misc{a,\ntitle={A}}\n@misc{b,\ntitle={B},\n@misc{c,\ntitle={C}}",
        "line 3: .* no closing brace",
    ),
    ("@misc{a,\ntitle={A},\nyear 2020,\n}", "line 3: 'year 2020,' is not a field"),
    ("Title,Year,EID\nA,2020,2-s2.0-1\nB,2-s2.0-2\n", "line 3: the row has 2 fields"),
    ('Title,Year,EID\n"A\nB",2020,2-s2.0-1\nC,x,2020,2-s2.0-2\n', "line 4: the row has 4 fields"),
    ('Title,EID,References\nA,2-s2.0-1,"Poe A., Cl', "line 2: a quoted field is not terminated"),
    ('PT\tAU\tTI\nJ\tDoe\t"A\t\nJ\tRoe', "line 3: the row has 2 fields"),
]


@pytest.mark.parametrize(("content", "cause"), INVALID_FILES, ids=range(len(INVALID_FILES)))
def test_an_invalid_export_is_rejected_with_its_name_line_and_cause(content, cause, tmp_path):
    with pytest.raises(InvalidInputError, match=f"export, {cause}"):
        read_text(tmp_path, content)


@pytest.mark.parametrize("name", EXPORTS)
def test_concatenated_exports_of_several_blocks_keep_records_and_line_numbers(name, tmp_path):
    text = "\N{BYTE ORDER MARK}" + EXPORTS[name]
    copy_count = 5 * BLOCK_BYTES // (2 * len(text))
    assert read_text(tmp_path, text * copy_count) == read_text(tmp_path, text) * copy_count

    def find_error_line(content):
        with pytest.raises(InvalidInputError) as error:
            read_text(tmp_path, content)
        return int(re.search(r"line (\d+)", str(error.value))[1])

    truncated_text = text[:-150]
    expected_line = find_error_line(truncated_text) + copy_count * text.count("\n")
    assert find_error_line(text * copy_count + truncated_text) == expected_line


@pytest.mark.parametrize("name", EXPORTS)
def test_truncation_inside_a_record_is_never_silent(name, tmp_path):
    text = EXPORTS[name]
    # Truncation in a row's last field, if it is not quoted, leaves a valid row.
    for end in range(len(text) // 3, len(text) - 25, 17):
        with pytest.raises(InvalidInputError):
            read_text(tmp_path, text + text[:end])


def test_corrupted_text_gives_records_or_an_input_error(tmp_path):
    generator = random.Random(1)
    texts = [*EXPORTS.values(), samples.STANDARD_BIBTEX]
    insertions = [*'{}[]()"\\$@#%,;:|\t\n\r ', "", "\nER\n", "  - ", " and ", "\n\n"]
    record_count = 0
    for _ in range(600):
        text = generator.choice(texts)
        for _ in range(generator.randint(1, 4)):
            start = generator.randrange(len(text))
            end = start + generator.choice([0, 0, 1, 30])
            text = text[:start] + generator.choice(insertions) + text[end:]
        with suppress(InvalidInputError):
            record_count += len(read_text(tmp_path, text))
    assert record_count > 200
