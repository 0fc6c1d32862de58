"""Outputs are recognized, and nothing else is overwritten."""

import shutil

import pytest

from pipeline.common.errors import InvalidInputError
from pipeline.common.outputs import is_product_output
from pipeline.exports.destinations import validate_destinations
from pipeline.exports.exporting import Selection, export_data
from pipeline.stages.sources.loading import load_sources
from pipeline.workflows.classification import export_classified_documents
from pipeline.workflows.connection import open_warehouse
from pipeline.workflows.outputs import write_report_files
from pipeline.workflows.warehouse_file import WarehouseFile

USER_TABLE = "doc_id,title,topic_id\n1,Mine,2\n"


@pytest.mark.parametrize("file_format", ["csv", "xlsx", "parquet", "vosviewer", "graphml"])
def test_an_export_replaces_only_a_previous_export(built_warehouse, tmp_path, file_format):
    with open_warehouse(built_warehouse) as warehouse:
        arguments = (warehouse, [], file_format, tmp_path, Selection())
        paths = export_data(*arguments)
        assert all(map(is_product_output, paths))
        assert export_data(*arguments) == paths
        for path in paths:
            path.unlink()
        paths[-1].write_text(USER_TABLE, encoding="utf-8")
        with pytest.raises(InvalidInputError, match="not written by topicatlas"):
            export_data(*arguments)
    assert [path.read_text(encoding="utf-8") for path in tmp_path.iterdir()] == [USER_TABLE]


@pytest.mark.parametrize("is_json", [False, True])
def test_classify_replaces_only_its_own_output(built_warehouse, tmp_path, is_json):
    records, output = tmp_path / "records.csv", tmp_path / "fields"
    records.write_text(USER_TABLE, encoding="utf-8")
    arguments = (WarehouseFile.from_options(built_warehouse), [records], "best", output, is_json)
    export_classified_documents(*arguments)
    assert is_product_output(output) and not is_product_output(records)
    shutil.copy(records, output)
    with pytest.raises(InvalidInputError, match="not written by topicatlas"):
        export_classified_documents(*arguments)


def test_an_email_replaces_only_a_previous_one(built_warehouse, tmp_path):
    file = WarehouseFile.from_options(built_warehouse)
    paths = write_report_files(file, tmp_path, eml=True)
    assert all(map(is_product_output, paths))
    paths[-1].write_text("Subject: Mine\n\nText", encoding="utf-8")
    with pytest.raises(InvalidInputError, match=r"reports\.eml was not written by topicatlas"):
        write_report_files(file, tmp_path, eml=True)


def test_an_export_that_was_loaded_as_an_input_is_not_replaced(warehouse, tmp_path):
    path = tmp_path / "papers.csv"
    header = "doc_id,title,topic_id,parent_topic,no_topic_reason,main_field"
    path.write_text(f"{header}\n1,Mine,,,,\n", encoding="utf-8")
    validate_destinations(warehouse, [path])
    load_sources(warehouse, [path])
    with pytest.raises(InvalidInputError, match="would overwrite an input"):
        validate_destinations(warehouse, [path])
