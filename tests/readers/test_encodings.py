import gzip

import pytest

from pipeline.common.errors import InvalidInputError
from pipeline.readers.streams import iter_members
from pipeline.readers.user_tables import read_table
from pipeline.workflows.new_documents import read_new_documents
from tests.readers.files import build_article, build_article_set, read_papers, write_file

TITLE = "Über “café” roofs – 5 µm"
ENCODINGS = ["utf-8", "utf-8-sig", "cp1252", "utf-16"]


def read_text(path):
    return "".join(member.read_all().decode() for member in iter_members(path))


def test_every_record_reader_accepts_every_encoding(tmp_path):
    templates = [
        f"pmid\ttitle\r\nNUMBER\t{TITLE}\r\n",
        f"PMID- NUMBER\nTI  - {TITLE}\nSO  - J\n",
        build_article_set(build_article("NUMBER", TITLE)),
    ]
    cases = [(template, encoding) for template in templates for encoding in ENCODINGS]
    paths = [
        write_file(tmp_path, f"{pmid}", template.replace("NUMBER", f"{pmid}").encode(encoding))
        for pmid, (template, encoding) in enumerate(cases, 1)
    ]
    assert [paper["title"] for paper in read_papers(*paths).values()] == [TITLE] * 12


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_user_tables_and_free_text_accept_every_encoding(tmp_path, encoding):
    table_path = write_file(tmp_path, "labels.csv", f"topic,label\n1,{TITLE}\n".encode(encoding))
    assert read_table(table_path, ["label"])["label"].to_pylist() == [TITLE]
    text_path = write_file(tmp_path, "proposal.txt", f"{TITLE}\r\nMoss.".encode(encoding))
    assert read_new_documents([text_path], None)["title"].to_pylist() == [TITLE]


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("offset", [262_143, 1_000_000])
def test_the_first_non_ascii_character_may_be_in_any_block(tmp_path, encoding, offset):
    text = ("moss on a roof\n" * 70_000)[:offset] + f"{TITLE}\n" * 30_000
    assert read_text(write_file(tmp_path, "late", text.encode(encoding))) == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_characters_are_not_split_at_block_boundaries(tmp_path, encoding):
    text = "屋根の苔 𝛼𝛽𝛾, 2020\n" * 40_000
    content = gzip.compress(f"\ufeff{text}".encode(encoding), compresslevel=1)
    assert read_text(write_file(tmp_path, "wide.gz", content)) == text


def test_another_encoding_is_rejected(tmp_path):
    content = "id,title\n" + "1,Исследование мхов на шиферных крышах\n" * 5
    with pytest.raises(InvalidInputError, match="not UTF-8, UTF-16 or Windows-1252"):
        read_text(write_file(tmp_path, "cyrillic.csv", content.encode("cp1251")))
