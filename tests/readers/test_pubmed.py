import gzip

import pytest

from pipeline.common.errors import InvalidInputError
from pipeline.readers import parse_tasks, streams
from pipeline.stages.sources import reading
from pipeline.stages.sources.loading import load_sources
from tests.readers.files import (
    build_article,
    build_article_set,
    build_deletion,
    build_reference,
    build_reference_list,
    fetch_sorted_rows,
    read_papers,
    read_source,
    write_file,
)

BOOK = """<PubmedBookArticle><BookDocument><PMID Version="1">6</PMID>
<Book><BookTitle>Gene Notes</BookTitle><PubDate><Year>1993</Year></PubDate>
<AuthorList Type="editors"><Author><LastName>Editor</LastName></Author></AuthorList></Book>
<ArticleTitle>A chapter</ArticleTitle>
<AuthorList Type="authors"><Author><LastName>Ng</LastName><Initials>A</Initials></Author>
<Author><CollectiveName>The Group</CollectiveName></Author></AuthorList>
<Abstract><AbstractText>Its text.</AbstractText></Abstract></BookDocument></PubmedBookArticle>"""
NBIB = """
PMID- 11
LR  - 20220808
IS  - 2296-2565 (Electronic)
DP  - 2022 Jun
TI  - A title that runs
      over two lines.
LID - e12 [pii]
LID - 10.1000/ABC [doi]
AB  - Some text.
AU  - Ng A
GR  - R01 DE006672/DE/NIDCR NIH HHS/United States
GR  - 64377/2020/Some Council/
GR  - MR/K006312/1/MRC_/Medical Research Council/United Kingdom
GR  - A Funder Alone
PT  - Review
JT  - Frontiers
MH  - *Bone/growth & development
SO  - Frontiers. 2022.

PMID- 12
BTI - A book
"""


@pytest.fixture(scope="module")
def papers(tmp_path_factory):
    title = "H<sub>2</sub>O in <i>E.</i> <i>coli</i> at <mml:math><mml:mi>x</mml:mi></mml:math> K"
    sections = (
        '<AbstractText Label="AIM">To see.</AbstractText><AbstractText>We saw.</AbstractText>'
    )
    comment = (
        '<CommentsCorrectionsList><CommentsCorrections RefType="CommentOn"><PMID>77</PMID>'
        "</CommentsCorrections></CommentsCorrectionsList>"
    )
    date = "<PubDate><MedlineDate>Winter 1998-1999</MedlineDate></PubDate>"
    by_doi = build_reference("10.1000/ONE", "doi") + build_reference("10.1000/outside", "doi")
    nested_list = f"<ReferenceList>{build_reference_list(51, 50)}</ReferenceList>"
    first_response = build_article_set(
        build_article(1, title, article_xml='<ELocationID EIdType="doi">10.1000/one</ELocationID>'),
        build_article(2, article_xml=f"<Abstract>{sections}</Abstract>"),
        build_article(
            3, citation_xml=comment, pubmed_data_xml=f"<ReferenceList>{by_doi}</ReferenceList>"
        ),
        build_article(4, article_xml=f"<Journal><JournalIssue>{date}</JournalIssue></Journal>"),
        build_article(5, pubmed_data_xml=build_reference_list(50, 5) + nested_list),
    )
    directory = tmp_path_factory.mktemp("pubmed")
    write_file(
        directory, "appended", gzip.compress((first_response + build_article_set(BOOK)).encode())
    )
    write_file(directory, "saved.txt", NBIB.replace("\n", "\r\n"))
    return read_papers(directory)


def test_a_title_includes_the_text_of_inline_markup_and_mathml(papers):
    assert papers[1]["title"] == "H2O in E. coli at x K"


def test_a_structured_abstract_includes_every_section(papers):
    assert papers[2]["abstract"] == "To see. We saw."


def test_ids_of_cited_and_commented_papers_are_not_assigned_to_the_record(papers):
    assert sorted(papers) == [1, 2, 3, 4, 5, 6, 11, 12]
    assert papers[3]["doi"] is None


def test_a_reference_with_only_a_doi_counts_when_it_names_a_loaded_paper(papers):
    assert papers[3]["cited"] == [1]


def test_the_year_is_found_inside_a_medline_date(papers):
    assert papers[4]["year"] == 1998


def test_repeated_and_nested_reference_lists_give_each_citation_once(papers):
    assert papers[5]["cited"] == [50, 51]


def test_a_book_in_a_concatenated_response_is_a_paper(papers):
    book = [papers[6][name] for name in ("title", "abstract", "journal", "year", "authors")]
    assert book == ["A chapter", "Its text.", "Gene Notes", 1993, ["Ng A", "The Group"]]


def test_pubmed_format_gives_the_same_fields_as_xml(papers):
    expected = {
        "title": "A title that runs over two lines.",
        "doi": "10.1000/abc",
        "year": 2022,
        "issns": ["2296-2565"],
        "mesh": ["Bone"],
        "is_review": True,
    }
    assert {name: papers[11][name] for name in expected} == expected
    assert papers[12]["title"] == "A book"


def test_grant_numbers_in_pubmed_format_keep_their_slashes(warehouse, tmp_path):
    read_source(warehouse, write_file(tmp_path, "saved.nbib", NBIB))
    assert fetch_sorted_rows(warehouse, "source_records", "unnest(grants, recursive := true)") == [
        ("64377/2020", "Some Council"),
        ("MR/K006312/1", "Medical Research Council"),
        ("R01 DE006672", "NIDCR NIH HHS"),
        (None, "A Funder Alone"),
    ]


def test_updates_apply_by_file_number_and_revision_date_not_by_load_order(warehouse, tmp_path):
    files = {
        "pubmed25n0003.xml": [build_article(3, "Back again")],
        "pubmed25n0002.xml": [
            build_article(1, "New", pubmed_data_xml=build_reference_list(91)),
            *(build_deletion(2), build_deletion(3), build_deletion(4, version=2)),
        ],
        "pubmed25n0001.xml": [
            build_article(1, "The old and longer title", pubmed_data_xml=build_reference_list(90)),
            *(
                build_article(2),
                build_article(3),
                build_article(4, "First"),
                build_article(4, "Second", version=2),
            ),
            *(build_article(5, "Second", version=2), build_article(5, "First", revised=2024)),
        ],
        "a.xml": [build_article(6, "Late", revised=2023)],
        "b.xml": [build_article(6, "Rather early", revised=2021)],
    }
    load_sources(
        warehouse,
        [
            write_file(tmp_path, name, build_article_set(*entries))
            for name, entries in files.items()
        ],
    )
    assert fetch_sorted_rows(warehouse, "documents", "doc_id, title") == [
        (1, "New"),
        (3, "Back again"),
        (4, "First"),
        (5, "Second"),
        (6, "Late"),
    ]
    assert fetch_sorted_rows(warehouse, "citations") == [(1, 91)]


def test_chunks_parsed_in_workers_give_every_record_in_order(warehouse, tmp_path, monkeypatch):
    monkeypatch.setattr(reading, "MIN_PARALLEL_BYTES", 0)
    monkeypatch.setattr(parse_tasks, "TASK_BYTES", 1)
    response = build_article_set(*(build_article(pmid, "word " * 100) for pmid in range(1, 1001)))
    assert len(response) > 2 * streams.BLOCK_BYTES
    read_source(warehouse, write_file(tmp_path, "two.xml", response + response))
    expected = [(index + 1, index % 1000 + 1) for index in range(2000)]
    assert fetch_sorted_rows(warehouse, "source_records", "position, pmid") == expected


def test_files_opened_in_workers_give_every_record(warehouse, tmp_path, monkeypatch):
    monkeypatch.setattr(reading, "MIN_PARALLEL_BYTES", 0)
    monkeypatch.setattr(reading, "FILE_TASK_BYTES", range(10**6))
    paths = [
        write_file(tmp_path, f"{pmid}.xml", build_article_set(build_article(pmid)))
        for pmid in (1, 2)
    ]
    load_sources(warehouse, [*paths, write_file(tmp_path, "table.csv", "pmid,title\n3,Three\n")])
    assert fetch_sorted_rows(warehouse, "documents", "doc_id") == [(1,), (2,), (3,)]


def test_entities_are_never_expanded_or_fetched(warehouse, tmp_path):
    secret = write_file(tmp_path, "secret.txt", "hidden words")
    body = f"<PubmedArticleSet>{build_article(1, '&custom; &amp; &#945;')}</PubmedArticleSet>"
    declared = f'<!DOCTYPE PubmedArticleSet [<!ENTITY custom SYSTEM "{secret.as_uri()}">]>'
    with pytest.raises(InvalidInputError, match="declares XML entities"):
        read_source(warehouse, write_file(tmp_path, "inner.xml", declared + body))
    dtd = write_file(tmp_path, "outer.dtd", '<!ENTITY custom "hidden words">')
    linked = f'<!DOCTYPE PubmedArticleSet SYSTEM "{dtd.as_uri()}">'
    read_source(warehouse, write_file(tmp_path, "outer.xml", linked + body))
    assert fetch_sorted_rows(warehouse, "source_records", "title") == [("&custom; & α",)]
