import re
import struct
import zlib
from functools import partial
from xml.etree import ElementTree

import pytest
import resvg_py

from pipeline import open_warehouse
from pipeline.common.errors import InvalidInputError
from pipeline.common.outputs import is_product_output
from pipeline.common.text import estimate_text_width, wrap_text
from pipeline.engine.setting_overrides import store_settings
from pipeline.readers.discovery import discover_files
from pipeline.reports.figures import list_figures, render_slide
from pipeline.reports.rasterizing import rasterize_svg
from pipeline.reports.rendering import fetch_page_data, fetch_provenance
from tests.stages.topics.maps import build_topics, create_map_inputs, make_papers
from tests.support import run_cli


def list_svg_texts(svg):
    texts = ElementTree.fromstring(svg).iterfind(".//{*}text")
    return [" ".join("".join(text.itertext()).split()) for text in texts]


def read_png_chunks(png):
    """The data of each chunk by type. Asserts each checksum."""
    chunks, offset = {}, 8
    while offset < len(png):
        (length,) = struct.unpack_from(">I", png, offset)
        chunk = png[offset + 4 : offset + 8 + length]
        assert struct.unpack_from(">I", png, offset + 8 + length) == (zlib.crc32(chunk),)
        chunks[chunk[:4]] = chunk[4:]
        offset += length + 12
    return chunks


def rasterize_text(text, weight=400):
    return rasterize_svg(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 20" font-family="Arial">'
        f'<text y="16" font-weight="{weight}">{text}</text></svg>',
        80,
    )


def render_map_slide(warehouse, papers):
    create_map_inputs(warehouse, papers)
    build_topics(warehouse)
    [report] = [report for report in warehouse.plan.reports if report.name == "topics"]
    [figure] = list_figures(warehouse, report, fetch_page_data(warehouse, report.queries))
    return render_slide(figure, fetch_provenance(warehouse))


def test_each_chart_of_the_pages_is_exported_once(built_warehouse, tmp_path):
    paths = open_warehouse(built_warehouse).export_data(
        "figures", file_format="svg", directory=tmp_path
    )
    slides = [path.read_text(encoding="utf-8") for path in paths]
    pages = [path.read_text(encoding="utf-8") for path in built_warehouse.parent.glob("*/*.html")]
    # Only maps and charts declare the namespace; the sparklines of profiles do not.
    list_chart_labels = re.compile(r'<svg xmlns=[^>]*aria-label="(.*?)"').findall
    assert sorted(label for slide in slides for label in list_chart_labels(slide)) == sorted(
        label for page in pages for label in list_chart_labels(page)
    )
    assert {path.name.split("-")[1] for path in paths} == {"topic", "topics", "study", "fields"}
    for path, slide in zip(paths, slides, strict=True):
        assert path.name.startswith("synthetic-") and is_product_output(path)
        assert list_svg_texts(slide)[0].endswith("(synthetic data)")


def test_the_default_format_is_png_at_16_to_9(built_warehouse, tmp_path):
    run_cli("export", "figures", "--warehouse", built_warehouse, "--output", tmp_path)
    paths = list(tmp_path.iterdir())
    assert tmp_path / "synthetic-topic-map.png" in paths
    for path in paths:
        header = read_png_chunks(path.read_bytes())[b"IHDR"]
        assert struct.unpack_from(">II", header) == (2400, 1350)
        assert is_product_output(path)
    (tmp_path / "papers.csv").write_text("title\nMine\n", encoding="utf-8")
    assert discover_files(tmp_path) == [tmp_path / "papers.csv"]


def test_a_foreign_file_stops_the_export_before_any_write(built_warehouse, tmp_path):
    path = tmp_path / "synthetic-topic-map.svg"
    content = '<svg xmlns="http://www.w3.org/2000/svg"><title>topicatlas</title></svg>'
    path.write_text(content, encoding="utf-8")
    with pytest.raises(InvalidInputError, match="not written by topicatlas"):
        open_warehouse(built_warehouse).export_data(file_format="svg", directory=tmp_path)
    assert [path.read_text(encoding="utf-8") for path in tmp_path.iterdir()] == [content]


def test_a_png_without_the_marker_is_foreign(tmp_path):
    path = tmp_path / "topic-map.png"
    svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>'
    path.write_bytes(resvg_py.svg_to_bytes(svg))
    assert not is_product_output(path)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"names": "figures", "file_format": "xlsx"}, "Pass --format png or svg"),
        ({"names": "papers", "file_format": "svg"}, "papers cannot be exported as svg"),
        ({"names": ["figures", "topics"]}, "separate command"),
        ({"names": "figures", "topic": 1}, "--topic does not apply"),
    ],
)
def test_options_for_other_exports_are_rejected(built_warehouse, tmp_path, arguments, message):
    with pytest.raises(InvalidInputError, match=message):
        open_warehouse(built_warehouse).export_data(**arguments, directory=tmp_path)


def test_user_text_stays_text(warehouse):
    store_settings(warehouse, {"map_title": "R&D </title> &amp;\x01 Zürich\n考古"})
    warehouse.db.execute("INSERT INTO user_topics VALUES ('K1', '<b>α\x02 & \"β\"</b>', false)")
    slide = render_map_slide(warehouse, make_papers(3, (1, 1)) + make_papers(2, (2, 2)))
    texts = list_svg_texts(slide)
    assert texts[0] == "R&D </title> &amp; Zürich 考古"
    assert '<b>α & "β"</b>' in texts
    assert rasterize_svg(slide, 160).startswith(b"\x89PNG")


def test_text_is_rendered_without_system_fonts(monkeypatch):
    characters = ["e", "é", "ł", "ệ", "α", "ж", "−", "…"]
    expected = list(map(rasterize_text, characters))
    without_system_fonts = partial(resvg_py.svg_to_bytes, skip_system_fonts=True)
    monkeypatch.setattr(resvg_py, "svg_to_bytes", without_system_fonts)
    assert list(map(rasterize_text, characters)) == expected
    blank, missing_glyph, bold = rasterize_text(""), rasterize_text("考"), rasterize_text("e", 700)
    assert len({*expected, blank, missing_glyph, bold}) == len(characters) + 3


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", []),
        (" aaa\nbbb  ", ["aaa bbb"]),
        ("aaa bbb ccc ddd", ["aaa bbb", "ccc ddd"]),
        ("aaa bbb ccc ddd eee", ["aaa bbb", "ccc…"]),
        ("一二三四五六七八九", ["一二三四", "五六七…"]),
    ],
)
def test_text_wraps_by_width(text, expected):
    assert wrap_text(text, 4, 2) == expected
    assert all(estimate_text_width(line) <= 4 for line in expected)
