import gzip
import io
import json
import random
import zipfile
from contextlib import suppress

import pytest

from pipeline.common.errors import InvalidInputError
from pipeline.readers import json_responses, streams
from tests.readers.files import (
    build_article,
    build_article_set,
    build_reference_list,
    build_work,
    read_source,
    write_file,
)

XML = build_article_set(build_article(1, pubmed_data_xml=build_reference_list(2)), build_article(2))


def compress_zip(content):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("inner", content)
    return buffer.getvalue()


def build_elink_response(ids, links):
    related = {"linkname": "pubmed_pubmed", "links": links}
    return {"linksets": [{"dbfrom": "pubmed", "ids": ids, "linksetdbs": [related]}]}


INVALID_FILES = [
    (b"", "is empty"),
    (XML[:-30], "line 5: the XML is truncated"),
    (XML.removesuffix("</PubmedArticleSet>\n"), "truncated"),
    (XML.replace("</ArticleTitle>", "</Title>"), "line 4: the XML is malformed"),
    (XML.replace(">2</PMID>", "></PMID>"), "is not a PMID"),
    (
        build_article_set(build_article(1, "<i>" * 50_000 + "</i>" * 50_000)),
        "deeper than the limit",
    ),
    (build_article_set("<ERROR>Server busy</ERROR>"), "Server busy"),
    (gzip.compress(XML.encode())[:-20], "truncated"),
    (compress_zip(XML)[:-20], "corrupt or truncated"),
    (
        compress_zip(compress_zip(compress_zip(compress_zip(XML)))),
        "nested deeper than the limit of 3",
    ),
    ("<html><body>Sign in</body></html>", "web page"),
    (b"PAR1 and no more", "Parquet"),
    (json.dumps([build_work(1)])[:-5], "truncated or malformed"),
    ("[" * 100_000, "nested too deeply"),
    (json.dumps(build_work(1)) + "\n{oops\n", "line 2 is truncated or malformed"),
    ([build_work(1, publication_year="soon")], "publication_year"),
    ({"error": "API rate limit exceeded"}, "rate limit"),
    ({"error": "Partial page", "results": [build_work(1, title="x" * 2_000_000)]}, "Partial page"),
    (build_elink_response(["1", "2"], []), "merges the neighbours of 2 papers"),
    (build_elink_response(["1"], ["2"]), "no scores"),
    ("PMID- 1\nTI  - One\nSO  - J\n\nPMID- 2\nTI  - Tw", "truncated in the record 2"),
    ("TY  - JOUR\n", "line 1: the record that starts here has no ER line"),
    ('id,title\n1,"Open\n2,Next\n', "line 2: a quoted field is not terminated"),
    ("id,title\n1,One\n2,Two, too\n", "line 3: the row has 3 fields and the header has 2"),
    ("id,title,year\n1,One,2001\n2,Tw", "line 3: the file is truncated"),
    ("id,title,Title\n1,a,b\n", "two columns called title"),
    ("pmid,title\n1,One\nabc,Two\n", 'row 3: "abc" is not a PMID'),
    ("pmid,id,title\n5,1,One\n,2,Two\n", "cannot mix"),
    ("citing,cited\n1,2\n1.23E+07,2\n", "row 3: the id .* looks rounded"),
    ('id,neighbor,score\n1,2,"1,234"\n', 'row 2: the score "1,234"'),
    ("id,title\n1,「屋根の苔」\n".encode("shift_jis"), "not UTF-8, UTF-16 or Windows-1252"),
    (("id,title\n" + "1,Café\n" * 9000).encode() + b"2,Caf\xe9\n", "changes its encoding"),
]


def test_an_invalid_file_is_rejected_with_its_name_and_the_cause(warehouse, tmp_path):
    for content, cause in INVALID_FILES:
        with pytest.raises(InvalidInputError, match=f"(?s)bad-file.*{cause}"):
            read_source(warehouse, write_file(tmp_path, "bad-file", content))


def test_oversized_records_and_archives_are_rejected(warehouse, tmp_path, monkeypatch):
    monkeypatch.setattr(streams, "MAX_RECORD_BYTES", 1_000_000)
    monkeypatch.setattr(streams, "RATIO_EXEMPT_BYTES", 0)
    with pytest.raises(InvalidInputError, match="larger than the limit of 1 MB"):
        read_source(
            warehouse,
            write_file(tmp_path, "long.xml", build_article_set(build_article(1, "x" * 3_000_000))),
        )
    with pytest.raises(InvalidInputError, match="limit of 200 times its size"):
        read_source(
            warehouse, write_file(tmp_path, "bomb.zip", compress_zip("pmid\n" + "\n" * 3_000_000))
        )


def test_a_corrupted_byte_gives_rows_or_an_input_error(warehouse, tmp_path):
    samples = [
        XML,
        json.dumps([build_work(1, pmid=2)]),
        'id,title\n1,"a"\n',
        "PMID- 1\nGR  - 1/A/B\n",
    ]
    generator = random.Random(1)
    readable_count = 0
    for sample in [*(text.encode() for text in samples), compress_zip(XML)] * 12:
        corrupted = bytearray(sample)
        corrupted[generator.randrange(len(corrupted))] = generator.choice(b'<>"{,\n\0\xff9')
        with suppress(InvalidInputError):
            readable_count += (
                read_source(
                    warehouse, write_file(tmp_path, "corrupted", bytes(corrupted))
                ).record_count
                > 0
            )
    assert 0 < readable_count < 60


def test_a_zip_bomb_is_rejected_even_if_padding_lowers_its_overall_ratio(tmp_path):
    padding = gzip.compress(random.Random(1).randbytes(2_000_000))
    path = write_file(tmp_path, "bomb.gz", gzip.compress(b"\n" * 10_000_000) * 30 + padding)
    with pytest.raises(InvalidInputError, match="limit of 200 times its size"):
        for member in streams.iter_members(path):
            member.read_all()


def test_the_record_size_limit_applies_to_each_item_of_a_large_response(
    warehouse, tmp_path, monkeypatch
):
    monkeypatch.setattr(json_responses, "MAX_RECORD_BYTES", 1_500_000)
    works = [build_work(number, title="x" * 900_000) for number in (1, 2)]
    assert (
        read_source(warehouse, write_file(tmp_path, "page", {"results": works})).record_count == 2
    )
    works[1]["title"] *= 2
    with pytest.raises(InvalidInputError, match="a record is larger than the limit"):
        read_source(warehouse, write_file(tmp_path, "other", {"results": works}))
