import email
import email.policy
import re
from html import unescape

import pytest

import pipeline
from pipeline.common.errors import InvalidInputError
from pipeline.engine.setting_overrides import store_settings
from pipeline.reports.email import select_reports, write_email
from pipeline.workflows.connection import open_warehouse
from tests.stages.topics.maps import (
    build_topics,
    create_map_inputs,
    make_papers,
    render_topics_page,
)


def read_email(path):
    return email.message_from_bytes(path.read_bytes(), policy=email.policy.default)


def list_findings(html):
    """The text of each item of each <ol>."""
    return [
        " ".join(unescape(re.sub("<.*?>", "", item)).split())
        for items in re.findall(r"(?s)<ol\b.*?</ol>", html)
        for item in re.findall(r"(?s)<li>(.*?)</li>", items)
    ]


def test_the_body_has_the_findings_of_the_attached_reports(built_warehouse, tmp_path):
    directory = built_warehouse.with_name("topics-reports")
    paths = [directory / f"{name}.html" for name in ("topics", "fields", "study")]
    with open_warehouse(built_warehouse) as warehouse:
        write_email(warehouse, sorted(paths), tmp_path / "out.eml")
    message = read_email(tmp_path / "out.eml")
    text, html = (message.get_body(subtype).get_content() for subtype in ("plain", "html"))
    page_findings = [list_findings(path.read_text(encoding="utf-8")) for path in paths]
    assert all(page_findings)
    expected = [finding for findings in page_findings for finding in findings]
    assert re.findall(r"(?m)^\d+\. (.*?)\r?$", text) == list_findings(html) == expected
    assert message["Subject"] == "Topic map of 300 papers (synthetic data)"
    assert text.startswith("Synthetic data.")
    assert "Fields of Research (synthetic data) (fields.html)" in text
    assert "href" not in html
    assert {
        part.get_filename(): part.get_payload(decode=True) for part in message.iter_attachments()
    } == {path.name: path.read_bytes() for path in paths}


def test_the_map_is_an_inline_image_under_the_findings(built_warehouse, tmp_path):
    *_, path = pipeline.open_warehouse(built_warehouse).write_reports(
        tmp_path, eml=True, only="topics"
    )
    message = read_email(path)
    assert [part.get_content_type() for part in message.walk()] == [
        "multipart/mixed",
        "multipart/alternative",
        "text/plain",
        "multipart/related",
        "text/html",
        "image/png",
        "text/html",
    ]
    html_part, image_part = message.get_body(["related"]).iter_parts()
    pattern = r'</ol>\s*<p><img src="cid:(.*?)"[^>]* alt="Topic map of 300 papers\. '
    assert image_part["Content-ID"] == f"<{re.search(pattern, html_part.get_content())[1]}>"
    assert image_part.get_content_disposition() == "inline"
    assert image_part.get_content().startswith(b"\x89PNG")


def test_only_selects_the_findings_and_attachments(built_warehouse, tmp_path):
    handle = pipeline.open_warehouse(built_warehouse)
    *report_paths, path = handle.write_reports(tmp_path, eml=True, only=["Study", "fields.html"])
    message = read_email(path)
    assert len(report_paths) == 3
    file_names = {part.get_filename() for part in message.walk()} - {None}
    assert file_names == {"study.html", "fields.html"}
    html = message.get_body("html").get_content()
    assert set(re.findall(r"\w+\.html", html)) == file_names
    assert "<img" not in html


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"eml": True, "only": "map"}, "--only map: .* Choose: fields, study, topics"),
        ({"only": "topics"}, "requires --eml"),
    ],
)
def test_an_invalid_only_writes_nothing(built_warehouse, tmp_path, arguments, message):
    with pytest.raises(InvalidInputError, match=message):
        pipeline.open_warehouse(built_warehouse).write_reports(tmp_path, **arguments)
    assert not list(tmp_path.iterdir())


def test_only_rejects_a_skipped_report_with_the_reason(warehouse):
    store_settings(warehouse, {"topic_map": False})
    create_map_inputs(warehouse, make_papers(1, ()))
    build_topics(warehouse)
    with pytest.raises(InvalidInputError, match=r"--only topics: .* topic_map is false"):
        select_reports(warehouse, ["topics"])


def test_user_text_is_escaped_only_in_html_and_adds_no_header(warehouse, tmp_path):
    store_settings(warehouse, {"map_title": "R&D in Zürich\nBcc: x"})
    warehouse.db.execute("INSERT INTO user_topics VALUES ('K1', '<script> & α', false)")
    create_map_inputs(warehouse, make_papers(2, (1,)))
    build_topics(warehouse)
    render_topics_page(warehouse, tmp_path / "topics.html")
    write_email(warehouse, [tmp_path / "topics.html"], tmp_path / "out.eml")
    message = read_email(tmp_path / "out.eml")
    assert (message["Subject"], message["Bcc"]) == ("R&D in Zürich Bcc: x", None)
    assert message.get_body("plain").get_content().splitlines()[:4] == [
        "R&D in Zürich Bcc: x (topics.html)",
        "",
        "1. The papers form 1 topic.",
        "2. The largest topic is <script> & α (2 papers).",
    ]
    html = message.get_body("html").get_content()
    assert "<strong>&lt;script&gt; &amp; α</strong>" in html
    assert "R&amp;D in Zürich" in html


def test_a_path_without_the_eml_suffix_is_not_overwritten(warehouse, tmp_path):
    report_path = tmp_path / "study.html"
    report_path.write_text("report", encoding="utf-8")
    with pytest.raises(InvalidInputError, match=r"must end in \.eml"):
        write_email(warehouse, [report_path], report_path)
    assert report_path.read_text(encoding="utf-8") == "report"


def test_an_empty_report_list_is_rejected(warehouse, tmp_path):
    with pytest.raises(InvalidInputError, match="no report"):
        write_email(warehouse, [], tmp_path / "out.eml")
