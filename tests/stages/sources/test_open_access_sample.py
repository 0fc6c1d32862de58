import pytest

from tests.stages.sources.records import load_records
from tests.support import fetch_all


@pytest.mark.parametrize(
    ("file_format", "statuses", "expected"),
    [
        ("Lens", ["gold", "closed", None], [(1, True), (2, False)]),
        ("Lens", ["gold", "green", "gold"], [(1, True), (2, True), (3, True)]),
        ("table of papers", ["gold", None, None], []),
        ("Scopus", ["gold", None, None], [(1, True), (2, False), (3, True)]),
        ("Scopus", [None, None, None], []),
    ],
)
def test_only_a_source_that_can_show_a_closed_paper_is_sampled(
    warehouse, tmp_path, file_format, statuses, expected
):
    records = [
        {"pmid": str(pmid), "title": f"Paper {pmid}", "pmcid": "PMC1" if pmid == 3 else None}
        | {"open_access_status": status}
        for pmid, status in enumerate(statuses, 1)
    ]
    load_records(warehouse, tmp_path, records, ["open_access_sample"], file_format)
    assert fetch_all(warehouse, "FROM open_access_sample ORDER BY doc_id") == expected
