from pipeline.stages.sources.loading import list_loaded_tables, load_sources
from pipeline.stages.sources.summary import log_load_summary
from pipeline.workflows.connection import open_warehouse
from tests.stages.sources.records import load_records
from tests.support import fetch_all, get_real_data

LOADED_PAPER = {
    "pmid": "1",
    "doi": "10.5555/moss",
    "vendor_id": "lens:000-111-222-333-44X",
    "title": "Moss, lichen and algae on slate roofs",
    "authors": ["Ilse van Varnhold"],
    "year": "2020",
    "journal": "Journal of Roof Ecology",
    "volume": "12",
    "first_page": "34",
}
# The references of each group, by style, name one work, and no two groups name the same one.
GROUPS = {
    "loaded": [
        ("wos", "Varnhold I, 2019, J ROOF ECOL, DOI [10.5555/mo, DOI 10.5555/MOSS]"),
        ("wos", f"Varnhold I, 2019, DOI [{'10.5555/moss, ' * 50}{'10.5555/unread, ' * 60}]"),
        ("wos", "van Varnhold I, 2020, J ROOF ECOL, V12, P34"),
        ("scopus", "Moss, lichen and algae on slate roofs, J. Roof Ecol., (2021)"),
        ("scopus", "Van Varnhold, I., (2020) J. Roof Ecol., 12 (3), pp. 34-40"),
        ("scopus", "van Varnhold, Ilse, Moss, Lichen and Algae on Slate Roofs, (2020)"),
        ("lens", "000-111-222-333-44X"),
    ],
    "article": [
        ("wos", "Quillon B, 2015, BEE LETT, V3, P101, DOI 10.5555/bee"),
        ("wos", "Quillon B., 2015, Bee Letters, V3"),
        (
            "scopus",
            "Quillon B., Et al., How bees survive a winter, Bee Letters, 3, 2, pp. 101-109, (2015)",
        ),
        ("scopus", "Quillon B., How bees survive a winter, (2014)"),
        (
            "dimensions",
            "[Quillon, B.; Ng, A.]|[]|Bee Letters|2015|3|2|101-109|10.5555/bee|pub.12|4",
        ),
    ],
    "book": [
        ("wos", "Tessaly M., 1999, MELTING GLACIERS HIS"),
        ("wos", "TESSALY M, 1999, MELTING GLACIERS"),
        ("scopus", "Tessaly, M., (1999) The Melting of Glaciers: A History, , Oslo: Fjord Press"),
    ],
    "another book": [("wos", "Tessaly M., 1999, MELTING GLASS")],
    "part 1": [("scopus", "Ng A., The varnish of old Italian violins: part 1, Luthier, 5, (2001)")],
    "part 2": [("scopus", "Ng A., The varnish of old Italian violins: part 2, Luthier, 5, (2001)")],
    "page 1": [
        ("scopus", "Ng A., Teaching with chatbots in class, Educ. Notes, 5, pp. 1-9, (2003)")
    ],
    "page 1 again": [
        ("scopus", "Ng A., Leadership and the ethics of exams, Educ. Notes, 5, pp. 1-8, (2003)")
    ],
    "first of a volume": [("wos", "Penalvo J, 2010, ICE NOTES, V7, P10")],
    "second of a volume": [("wos", "Penalvo J, 2010, ICE NOTES, V7, P90")],
    "either of a volume": [("wos", "Penalvo J, 2010, ICE NOTES, V7")],
    "same page of another journal": [("wos", "Penalvo J, 2010, SNOW REV, V7, P11")],
    "unidentifiable": [("scopus", "(2017)"), ("wos", "[Anonymous], J ROOF ECOL"), ("lens", "?")],
}


def build_citing_record(vendor_id, style, references, **fields):
    return {"vendor_id": vendor_id, "reference_style": style, "raw_references": references} | fields


def test_variants_of_a_work_resolve_to_one_key(warehouse, tmp_path, capsys):
    references = [reference for group in GROUPS.values() for reference in group]
    records = [
        build_citing_record(f"{style}:{index}", style, [text])
        for index, (style, text) in enumerate(references)
    ]
    tables = list_loaded_tables(warehouse.plan)
    load_records(warehouse, tmp_path, [LOADED_PAPER, *records], tables)
    groups = fetch_all(
        warehouse, "SELECT list_sort(list(reference)), cited FROM reference_matches GROUP BY cited"
    )
    expected = {name: sorted(text for _, text in group) for name, group in GROUPS.items()}
    assert sorted(texts for texts, _ in groups) == sorted(expected.values())
    assert (expected["loaded"], 1) in groups
    assert (expected["unidentifiable"], None) in groups
    assert fetch_all(
        warehouse,
        """SELECT doi, title, citing_count FROM cited_works
        WHERE citing_count > 1 ORDER BY citing_count DESC""",
    ) == [
        ("10.5555/bee", "How bees survive a winter", 5),
        (None, "The Melting of Glaciers: A History", 3),
    ]
    log_load_summary(warehouse, [])
    assert "too little to identify a work: 3 of 27" in capsys.readouterr().err


def test_a_paper_from_several_databases_has_one_reference_list(warehouse, tmp_path):
    wos_list = [
        "Ng A, 2001, NY TIMES",
        "Li X, 1990, SOME REPORT",
        "Anon, 2020, X, DOI 10.5555/moss",
    ]
    scopus_list = [
        "Ng A., Why violins sound warm, (2001)",
        "Roe K., The first unmatched work, (1980)",
        "Poe E., The second unmatched work, (1981)",
        "Moe S., The third unmatched work, (1982)",
    ]
    records = [
        LOADED_PAPER | {"cited": ["https://openalex.org/W9", "10.5555/Other"]},
        build_citing_record("wos:1", "wos", wos_list, pmid="2"),
        build_citing_record("scopus:1", "scopus", scopus_list, pmid="2"),
        {"pmid": "2", "cited_pmids": [90, 91]},
        build_citing_record("wos:2", "wos", wos_list[:1], pmid="3"),
    ]
    load_records(warehouse, tmp_path, records, ["cited_works"])
    assert fetch_all(
        warehouse,
        """SELECT coalesce(title, openalex_id, doi, cited::VARCHAR), list_sort(list(citing))
        FROM citations LEFT JOIN cited_works USING (cited) GROUP BY ALL ORDER BY ALL""",
    ) == [
        ("1", [2]),
        ("10.5555/other", [1]),
        ("The first unmatched work", [2]),
        ("The second unmatched work", [2]),
        ("The third unmatched work", [2]),
        ("W9", [1]),
        ("Why violins sound warm", [2, 3]),
    ]


def test_one_search_in_two_databases_gives_the_same_tables_in_either_order(tmp_path):
    names = ("dse-wos.txt", "dse-scopus.csv.gz")
    paths = [get_real_data(f"exports/same-search/{name}") for name in names]
    results = []
    for index, ordered_paths in enumerate([paths, paths[::-1]]):
        with open_warehouse(tmp_path / f"{index}.duckdb", None, write=True) as warehouse:
            load_sources(warehouse, ordered_paths)
            tables = ("documents", "citations", "cited_works")
            results.append([fetch_all(warehouse, f"FROM {table} ORDER BY ALL") for table in tables])
    assert len(results[0][0]) == 323
    assert results[0] == results[1]
