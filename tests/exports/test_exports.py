import csv
import io
import json
import shutil
import zipfile
from xml.etree import ElementTree

import igraph
import pyarrow.parquet as pq
import pytest
from python_calamine import CalamineWorkbook

from pipeline.common.errors import InvalidInputError
from pipeline.engine.setting_overrides import store_settings
from pipeline.exports import networks, tables
from pipeline.exports.exporting import Selection, export_data
from pipeline.workflows.connection import open_warehouse
from tests.exports.edge_cases import TITLES
from tests.support import create_table, fetch_all, run_cli


@pytest.fixture
def run_export(export_warehouse, tmp_path):
    return lambda file_format, *names, **options: export_data(
        export_warehouse, names, file_format, tmp_path, Selection(**options)
    )


def read_sheet(path, name):
    workbook = CalamineWorkbook.from_path(path)
    header, *rows = workbook.get_sheet_by_name(name, load_merged_cells=False).to_python()
    return [dict(zip(header, row, strict=True)) for row in rows]


def test_the_command_writes_every_table_as_csv(export_warehouse_path, tmp_path):
    run_cli("export", "--warehouse", export_warehouse_path, "--output", tmp_path)
    names = {path.stem.removeprefix("synthetic-") for path in tmp_path.glob("synthetic-*.csv")}
    assert names >= {"papers", "topics", "topic-years", "topic-leaders", "authors", "entities"}
    assert "portfolios" not in names
    with (tmp_path / "synthetic-papers.csv").open(encoding="utf-8-sig", newline="") as file:
        papers = list(csv.DictReader(file))
    assert len(papers) == 700
    assert [row["title"] for row in papers[:5]] == [f"'{TITLES[0]}", f"'{TITLES[1]}", *TITLES[2:]]
    assert papers[0]["mesh"].count("; ") == 2
    assert "abstract" not in papers[0]


def test_parquet_has_each_paper_with_its_topic_and_fields(export_warehouse, run_export):
    [path] = run_export("parquet", "papers", abstracts=True)
    papers = pq.read_table(path).to_pylist()
    topics = dict(
        fetch_all(export_warehouse, "SELECT doc_id, label FROM document_topics NATURAL JOIN topics")
    )
    fields = fetch_all(
        export_warehouse, "SELECT doc_id, field FROM document_fields WHERE method = 'best'"
    )
    assert {paper["doc_id"]: paper["topic"] for paper in papers if paper["topic"]} == topics
    assert {(paper["doc_id"], field) for paper in papers for field in paper["fields"]} == {*fields}
    assert fields
    assert [paper["title"] for paper in papers[:5]] == TITLES
    assert any(paper["abstract"] for paper in papers)


def test_a_workbook_has_no_formulas_and_describes_its_columns(run_export):
    [path] = run_export("xlsx")
    papers = read_sheet(path, "papers")
    assert [paper["title"] for paper in papers[:5]] == TITLES
    assert 2000 < papers[0]["year"] < 2030
    assert b"<f" not in zipfile.ZipFile(path).read("xl/worksheets/sheet1.xml")
    described_columns = [
        row["column"] for row in read_sheet(path, "columns") if row["sheet"] == "papers"
    ]
    assert described_columns == list(papers[0])


def test_a_workbook_preserves_long_ids_and_markup_and_truncates_long_text(
    warehouse, tmp_path, capsys
):
    rows = [(-(2**62) - 1, "x" * 40_000), (7, "<r><t>a & b</r>")]
    create_table(warehouse, "cells", "id BIGINT, text VARCHAR", rows)
    table = tables.Table("cells", warehouse.db.table("cells"), {"id": "Id.", "text": "Text."})
    tables.write_workbook(warehouse, [table], tmp_path / "cells.xlsx")
    first, second = read_sheet(tmp_path / "cells.xlsx", "cells")
    assert (first["id"], len(first["text"])) == ("-4611686018427387905", 32_767)
    assert second["text"].strip() == rows[1][1]
    assert "Truncated 1 cell of cells" in capsys.readouterr().err


def test_a_table_above_the_sheet_row_limit_is_rejected(run_export, tmp_path, monkeypatch):
    monkeypatch.setattr(tables, "MAX_SHEET_ROWS", 699)
    with pytest.raises(InvalidInputError, match="papers has 700 rows"):
        run_export("xlsx", "papers")
    assert not list(tmp_path.iterdir())


def test_selecting_a_top_level_topic_includes_its_descendants(export_warehouse, run_export):
    [(area, level, size)] = fetch_all(
        export_warehouse,
        "SELECT topic_id, level, size FROM topics ORDER BY level DESC, size DESC LIMIT 1",
    )
    papers, topics = map(pq.read_table, run_export("parquet", "papers", "topics", topic=area))
    assert level > 1
    assert len(papers) == size < 700
    assert sum(topics["size"].to_pylist()) == level * size


@pytest.mark.parametrize("name", ["topics", "papers"])
def test_vosviewer_files_satisfy_the_format_constraints(run_export, name):
    [path] = run_export("vosviewer", name, max_papers=200)
    network = json.loads(path.read_text(encoding="utf-8"))["network"]
    ids = [item["id"] for item in network["items"]]
    pairs = [frozenset((link["source_id"], link["target_id"])) for link in network["links"]]
    clusters = [cluster["cluster"] for cluster in network["clusters"]]
    assert 3 <= len(set(ids)) == len(ids) <= 200
    assert 0 < len(set(pairs)) == len(pairs)
    assert set().union(*pairs) <= set(ids)
    assert all(link["strength"] > 0 for link in network["links"])
    assert clusters == list(range(1, len(clusters) + 1))
    assert {item["cluster"] for item in network["items"]} == set(clusters)


def test_cluster_numbers_are_capped_at_1000(warehouse):
    nodes = [(node_id, min(node_id, 1200), f"topic {node_id}") for node_id in range(1, 1202)]
    create_table(warehouse, "nodes", "id INT, group_id INT, group_label VARCHAR", nodes)
    warehouse.execute_file("exports/macros/add_cluster_numbers")
    clusters = fetch_all(
        warehouse, "SELECT cluster, cluster_label FROM add_cluster_numbers('nodes')"
    )
    assert [cluster for cluster, _ in clusters] == [*range(2, 1000), *[1000] * 201, 1, 1]
    assert {label for cluster, label in clusters if cluster == 1000} == {"Smaller topics"}


def test_igraph_reads_the_map_edges_from_graphml(export_warehouse, run_export):
    [path] = run_export("graphml", "papers")
    graph = igraph.Graph.Read_GraphML(str(path))
    ids = [int(name) for name in graph.vs["id"]]
    edges = {(ids[edge.source], ids[edge.target]): edge["weight"] for edge in graph.es}
    stored = fetch_all(export_warehouse, "SELECT source, target, weight FROM map_edges")
    assert edges == pytest.approx({(source, target): weight for source, target, weight in stored})


def test_markup_and_control_characters_are_escaped_in_networks(warehouse):
    nodes = warehouse.db.sql("""
        SELECT 1 AS id, '<a>' || chr(1) AS label, '<b>&' AS description, 1 AS cluster,
            'c' AS cluster_label
    """)
    network = networks.Network("Test", nodes, warehouse.db.sql("SELECT 1, 1, 1.0 LIMIT 0"))
    networks.write_graphml(network, graphml := io.StringIO())
    networks.write_vosviewer(network, vosviewer := io.StringIO())
    data = ElementTree.fromstring(graphml.getvalue().encode()).findall(".//{*}data")
    assert [element.text for element in data[:2]] == ["<a> ", "<b>&"]
    [item] = json.loads(vosviewer.getvalue())["network"]["items"]
    assert item["description"] == "&lt;b&gt;&amp;"


@pytest.mark.parametrize(
    ("arguments", "options", "message"),
    [
        (("csv", "people"), {}, "Choose: papers, topics"),
        (("graphml", "topic-years"), {}, "cannot be exported as graphml"),
        (("csv",), {"topic": 999}, "--topic 999"),
        (("graphml",), {"level": 9}, "--level 9"),
        (("vosviewer", "topics"), {"topic": 1}, "Nothing was exported"),
    ],
)
def test_an_invalid_selection_is_rejected(run_export, arguments, options, message):
    with pytest.raises(InvalidInputError, match=message):
        run_export(*arguments, **options)


def test_a_stale_warehouse_is_not_exported(export_warehouse_path, tmp_path):
    with open_warehouse(
        shutil.copyfile(export_warehouse_path, tmp_path / "w.duckdb"), write=True
    ) as warehouse:
        store_settings(warehouse, {"seed": 2})
        with pytest.raises(InvalidInputError, match="not up to date"):
            export_data(warehouse, [], "csv", tmp_path, Selection())
