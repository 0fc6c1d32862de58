"""Terms of Chinese and Japanese text, which has no spaces between words."""

import pytest

from pipeline.engine.sql_files import get_sql_file
from tests.support import create_table, derive_tables, fetch_all


@pytest.mark.parametrize(
    ("title", "expected"),
    [
        ("基于深度学习的水稻研究", {"深度", "度学", "学习", "水稻"}),
        ("对称性与癌", {"对称", "称性", "癌"}),
        ("リチウムを用いた電池の評価", {"リチ", "チウ", "ウム", "電池"}),
        ("CRISPR技术 in rats。2020年", {"crispr", "技术", "rat", "年"}),
        ("Древние монеты, cafés", {"древние", "монеты", "cafe"}),
    ],
)
def test_only_chinese_and_japanese_are_split_into_bigrams(warehouse, title, expected):
    columns = "doc_id INT, title TEXT, abstract TEXT, mesh TEXT[]"
    create_table(warehouse, "papers", columns, [(1, title, None, [])])
    derive_tables(warehouse, "stop_words")
    for macro in get_sql_file("related/tables/term_counts").macros:
        warehouse.db.execute(macro.text)
    terms = fetch_all(warehouse, "SELECT term FROM extract_terms('papers')")
    assert {term for (term,) in terms} == expected
