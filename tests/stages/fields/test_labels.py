"""Labelling of papers by the journal list, and sampling."""

import pytest

from pipeline.engine.runner import build_tables
from pipeline.engine.setting_overrides import store_settings
from pipeline.stages.sources.loading import load_sources
from tests.support import create_table, derive_tables, fetch_all, get_real_data

PAPER_COLUMNS = (
    "doc_id BIGINT, title VARCHAR, abstract VARCHAR, journal VARCHAR, issns VARCHAR[], "
    "keywords VARCHAR[], mesh VARCHAR[]"
)
LABEL_TABLES = [
    "field_journal_list",
    "field_pool",
    "field_code_shares",
    "field_definitions",
    "listed_journals",
    "journal_fields",
    "field_coverage",
    "field_metadata",
    "field_examples",
    "field_sizes",
    "field_readiness",
    "field_samples",
    "field_sample_texts",
    "field_journal_names",
]
CLINICAL, ONCOLOGY = "Clinical Sciences", "Oncology and Carcinogenesis"


def create_paper(doc_id, *issns, title=None, abstract=None, journal=None, keywords=(), mesh=()):
    title = title or f"A paper with the number {doc_id}"
    return (doc_id, title, abstract, journal, list(issns), list(keywords), list(mesh))


def label_papers(warehouse, codes_by_issn, papers, training=(), edition=2018, **settings):
    store_settings(warehouse, settings)
    create_table(
        warehouse,
        "era_journals",
        "edition INT, era_id BIGINT, title VARCHAR, codes VARCHAR[], code_names VARCHAR[], "
        "issns VARCHAR[]",
        [
            (edition, era_id, f"Journal {issn}", codes, [f"NAME {code}" for code in codes], [issn])
            for era_id, (issn, codes) in enumerate(codes_by_issn.items())
        ],
    )
    create_table(warehouse, "documents", PAPER_COLUMNS, papers)
    create_table(warehouse, "training_documents", PAPER_COLUMNS, training)
    derive_tables(warehouse, *LABEL_TABLES)


def create_papers(counts):
    """`counts` maps each ISSN to its number of papers."""
    issns = [issn for issn, count in counts.items() for _ in range(count)]
    return [create_paper(doc_id, issn) for doc_id, issn in enumerate(issns)]


def test_codes_map_to_themselves_their_division_or_other(warehouse):
    codes = {
        "a": ["1103"],
        "b": ["0305", "0399"],
        "c": ["1110", "06"],
        "d": ["1110", "1112"],
        "e": ["2101"],
    }
    papers = [
        *(create_paper(doc_id, issn) for doc_id, issn in enumerate("abcde")),
        create_paper(5, "a", "d"),
        create_paper(6, "z"),
    ]
    label_papers(warehouse, codes, papers)
    assert fetch_all(warehouse, "SELECT doc_id, fields FROM journal_fields ORDER BY doc_id") == [
        (0, [CLINICAL]),
        (1, ["Chemical Sciences"]),
        (2, ["Other Biological Sciences", "Other Medical and Health Sciences"]),
        (3, [ONCOLOGY]),
        (4, []),
        (5, [CLINICAL, ONCOLOGY]),
    ]
    assert fetch_all(warehouse, "FROM field_coverage") == [(7, 7, 6, 5, 6 / 7, 5 / 7)]
    assert fetch_all(warehouse, "SELECT count(*) FROM field_definitions") == [(17,)]
    paper_counts = dict(fetch_all(warehouse, "SELECT code, paper_count FROM field_code_shares"))
    assert (paper_counts["03"], paper_counts["11"], paper_counts["1110"]) == (1, 4, 3)


def test_era_2023_takes_fields_over_three_and_two_per_cent(warehouse):
    counts = {"3202": 3, "3209": 2, "3299": 5, "32": 79, "3405": 4, "40": 3, "3101": 4}
    label_papers(warehouse, {code: [code] for code in counts}, create_papers(counts), edition=2023)
    assert fetch_all(warehouse, "SELECT code, field FROM field_definitions") == [
        ("31", "Other for 31"),
        ("3101", "Name 3101"),
        ("32", "Other name 32"),
        ("3202", "Name 3202"),
        ("34", "FoR 34"),
    ]


def test_a_large_narrow_corpus_does_not_outweigh_its_training_records(warehouse):
    codes = {code: [code] for code in ("3211", "34", "40")}
    training = [create_paper(-number, ("34", "40")[number % 2]) for number in range(1, 41)]
    label_papers(warehouse, codes, create_papers({"3211": 800}), training, edition=2023)
    assert fetch_all(warehouse, "SELECT field, is_trainable FROM field_sizes") == [
        ("Name 3211", True),
        ("Name 34", True),
        ("Name 40", True),
    ]
    assert fetch_all(warehouse, "FROM field_readiness") == [("trained", None)]


def test_metadata_is_counted_by_field(warehouse):
    papers = [
        create_paper(1, "a", abstract="Text", mesh=["Rats"]),
        create_paper(2, "a", keywords=["rats"]),
        create_paper(3, "a", abstract="More"),
        create_paper(4, "a"),
    ]
    label_papers(warehouse, {"a": ["1103"]}, papers)
    assert fetch_all(warehouse, "FROM field_metadata") == [(CLINICAL, 4, 0.5, 0.25, 0.25, 0.25)]


def test_duplicates_count_as_one_example(warehouse):
    long_text = "The same abstract. " * 10
    papers = [
        create_paper(1, "a", title="Café culture in five European cities"),
        create_paper(
            2, "a", title="CAFE culture, in five European cities.", abstract="Added later"
        ),
        create_paper(3, "a", abstract=long_text),
        create_paper(4, "a", abstract=long_text),
        create_paper(5, "a", title="Reply", abstract="To one letter"),
        create_paper(6, "a", title="Reply", abstract="To another"),
    ]
    label_papers(
        warehouse,
        {"a": ["1103"]},
        papers,
        [create_paper(3, "a", title="Retitled"), create_paper(7, "a")],
    )
    example_ids = fetch_all(warehouse, "SELECT list(doc_id ORDER BY doc_id) FROM field_examples")
    assert example_ids == [([1, 3, 5, 6, 7],)]


@pytest.mark.parametrize("sample_size", [15, 5000])
def test_samples_are_balanced_bounded_and_disjoint_from_the_test_set(warehouse, sample_size):
    sizes = {"1103": 12, "1112": 8, "1109": 5}
    codes = {f"{code} {number}": [code] for code in sizes for number in range(10)}
    papers = create_papers({issn: sizes[code] for issn, [code] in codes.items()})
    papers = [(*row[:3], f"Journal {row[4][0]}", *row[4:]) for row in papers]
    unmatched_codes = {f"unmatched {number}": ["1103"] for number in range(20)}
    label_papers(warehouse, codes | unmatched_codes, papers, field_sample_size=sample_size)
    rows = fetch_all(
        warehouse,
        "SELECT split, sampling, doc_id, fields[1], journal FROM field_samples "
        "JOIN field_examples USING (doc_id) JOIN field_sample_texts USING (doc_id)",
    )
    for split in ("random", "journal"):
        test, stratified, random, all_examples = (
            [row[2:] for row in rows if row[:2] == (split, sampling)]
            for sampling in ("test", "stratified", "random", "all")
        )
        min_field_size = 50 - sum(field == "Neurosciences" for _, field, _ in test)
        fields = [field for _, field, _ in stratified]
        assert [fields.count(field) for field in set(fields)] == [
            min(min_field_size, sample_size)
        ] * 3
        assert len(random) == len(stratified)
        assert len(all_examples) == min(250 - len(test), 3 * sample_size)
        assert test and not set(test) & {*stratified, *random, *all_examples}
    names = fetch_all(
        warehouse, "SELECT journal, journal_fold FROM field_journal_names WHERE split = 'journal'"
    )
    training_names = {name for name, _ in names} | {
        row[2] for row in (*stratified, *random, *all_examples)
    }
    assert not training_names & {journal for *_, journal in test}
    assert {fold for name, fold in names if "unmatched" in name} == {2, 3, 4, 5}


@pytest.mark.parametrize(
    ("counts", "cause"),
    [
        ({"1103": 50, "1112": 50}, "too few labelled papers: the journal list labels 100,"),
        ({"1103": 40, "1112": 160}, f"80% of labelled papers are in {ONCOLOGY}"),
        ({"1103": 100, "1112": 100, "02": 19, "03": 0, "09": 0}, "only 2 of 5 fields have 20"),
    ],
)
def test_insufficient_training_data_reports_the_cause_and_remedy(warehouse, counts, cause):
    label_papers(warehouse, {code: [code] for code in counts}, create_papers(counts))
    [(origin, reason)] = fetch_all(warehouse, "FROM field_readiness")
    assert origin is None
    assert cause in reason and "--training" in reason and "--field-models" in reason
    assert fetch_all(warehouse, "FROM field_samples") == []


def test_a_field_without_examples_is_excluded(warehouse):
    counts = {"1103": 100, "1112": 100, "02": 1, "03": 0}
    label_papers(warehouse, {code: [code] for code in counts}, create_papers(counts))
    assert fetch_all(warehouse, "FROM field_readiness") == [("trained", None)]
    trainable_fields = fetch_all(
        warehouse, "SELECT DISTINCT unnest(labels) FROM field_sample_texts ORDER BY 1"
    )
    assert trainable_fields == [(CLINICAL,), (ONCOLOGY,)]


@pytest.mark.parametrize(
    ("codes", "settings", "expected_reason"),
    [
        ({}, {}, "need the ERA journal list"),
        ({"a": ["1103"]}, {"era_edition": 2023}, "era_edition is 2023"),
        ({"a": ["1103"]}, {}, "no paper has an ISSN"),
    ],
)
def test_a_missing_list_or_issn_is_reported(warehouse, codes, settings, expected_reason):
    label_papers(warehouse, codes, [create_paper(1)], **settings)
    assert expected_reason in fetch_all(warehouse, "SELECT reason FROM field_readiness")[0][0]


def test_the_real_2018_list_labels_12171_journals(warehouse):
    load_sources(warehouse, [get_real_data("era/era2018.xlsx")])
    build_tables(warehouse, ["listed_journals"])
    assert fetch_all(warehouse, "SELECT count_if(fields <> []) FROM listed_journals") == [(12171,)]
