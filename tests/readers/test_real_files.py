"""Read unmodified files from each publisher, and compare the counts with known values."""

import pytest

from pipeline.common.errors import InvalidInputError
from pipeline.stages.sources.loading import load_sources
from tests.readers.files import read_source
from tests.support import fetch_all, get_real_data

# The number of records (including deletions) and of references with an id; None if unknown.
EXPECTED_COUNTS = {
    "elink/biopython_old_elink1_scores.xml": (144, None),
    "elink/biopython_old_elink4_scores.xml": (211, None),
    "icite/api_cfde.json": (393, 25_410),
    "icite/api_cfde_older.json": (127, 8_381),
    "icite/icite_metadata_head.csv": (356, None),
    "icite/icite_metadata_small.csv": (15, None),
    "nih-occ/opencitations_occ_head.csv": (356, None),
    "openalex/api_page_findpapers.json": (50, None),
    "openalex/snapshot_works_part_test.gz": (29, None),
    "pubmed-save/csv-googletipa-set.csv": (51, None),
    "pubmed-save/legacy_pubmed_result_58.csv": (58, None),
    "pubmed-save/p1m_citations.nbib": (92, None),
    "pubmed-save/pybibx_pubmed.txt": (335, None),
    "pubmed-save/similar-articles-pmid.txt": (548, None),
    "pubmed-save/similar-articles.nbib": (548, None),
    "pubmed-xml/biopython_pubmed6_mathml.xml": (1, 53),
    "pubmed-xml/biopython_pubmed7_mathml.xml": (1, 49),
    "pubmed-xml/book_20301577.xml": (1, 30),
    "pubmed-xml/findpapers_efetch.xml": (50, 585),
    "pubmed-xml/medline16n0902.xml.gz": (604 + 1, 3_547),
    "pubmed-xml/pubmed20n1016.xml.gz": (26 + 262, 114),
    "pubmed-xml/pubmed26n1334.xml.gz": (30, 286),
    "pubmed-xml/pubmed26n1335.xml.gz": (30 + 6, 1_063),
    "reporter/Pubhl_Export_thin.xlsx": (14_036, None),
    "reporter/api_publications_cfde.json": (464, None),
}
EXPECTED_ERRORS = {
    "elink/biopython_elink1_noscores.xml": "no scores",
    "elink/biopython_old_elink3_scores.xml": "merges",
    "elink/related_multiple.json": "merges",
    "esearch/biopython_esearch2.xml": "PubMed's search",
    "esearch/findpapers_esearch.json": "PubMed's search",
    "eutils-errors/biopython_epost2.xml": "Invalid db name",
    "eutils-errors/biopython_pubmed3.html": "web page",
    "reporter/SearchResult_Export_27Jan2021_101142.xlsx": "projects, not their publications",
    "vosviewer/QSS_publication_bibliographic_coupling_map.txt": "needs one of these",
}


def test_each_sample_gives_its_known_counts(warehouse):
    for name, (record_count, reference_count) in EXPECTED_COUNTS.items():
        source = read_source(warehouse, get_real_data("formats") / name)
        assert source.record_count == record_count, name
        query = f"SELECT sum(len(cited)) FROM source_records WHERE source_id = {source.source_id}"
        assert reference_count is None or fetch_all(warehouse, query) == [(reference_count,)], name


def test_each_sample_of_an_unusable_kind_is_rejected_with_the_cause(warehouse):
    for name, cause in EXPECTED_ERRORS.items():
        with pytest.raises(InvalidInputError, match=cause):
            read_source(warehouse, get_real_data("formats") / name)


def test_a_real_corpus_and_journal_list_give_their_known_counts(warehouse):
    load_sources(warehouse, [get_real_data("archaeology"), get_real_data("era/era2018.xlsx")])
    tables = ("documents", "citations", "grant_links", "era_journals")
    counts = [fetch_all(warehouse, f"SELECT count(*) FROM {table}")[0][0] for table in tables]
    assert counts == [27_500, 1_453_006, 9_401, 25_017]
    issns = "SELECT count(DISTINCT issn) FROM (SELECT unnest(issns) AS issn FROM era_journals)"
    assert fetch_all(warehouse, issns) == [(41_495,)]
