import re

import pytest

from pipeline.common.package import ROOT
from tests.support import fetch_all

QUERY_GUIDE = (ROOT / "docs" / "queries.md").read_text(encoding="utf-8")
QUERIES = dict(re.findall(r"## (.*)\n\n```sql\n([^`]*)```", QUERY_GUIDE))


def test_every_documented_query_is_extracted():
    assert len(QUERIES) == QUERY_GUIDE.count("```sql") >= 10


@pytest.mark.parametrize("question", QUERIES)
def test_a_documented_query_returns_rows(export_warehouse, question):
    assert fetch_all(export_warehouse, QUERIES[question])
