"""Titles, abstracts, DOIs and addresses are cleaned by the same SQL for every reader."""

import pyarrow as pa

from pipeline.engine.sql_files import get_sql_file
from tests.readers.files import (
    build_article,
    build_article_set,
    fetch_sorted_rows,
    read_papers,
    write_file,
)

BODY = "Moss grows on slate."
SUMMARY = "Lay summary: we looked at the roofs of old houses and found that they are green."
LICENCE = (
    "This is an open access article distributed under the terms of the Creative Commons "
    "Attribution License (http://example.org/by/4.0/), which permits any use of it."
)


def apply_macro(warehouse, expression, values):
    for macro in get_sql_file("sources/queries/staging/records").macros:
        warehouse.db.execute(macro.text)
    warehouse.db.register("inputs", pa.table({"value": list(values)}))
    return dict(warehouse.db.sql(f"SELECT value, {expression} FROM inputs").fetchall())


def test_markup_and_placeholders_are_removed_from_titles(warehouse):
    expected = {
        "δ<SUP>15</SUP>N of <i>Bryum</i>": "δ15N of Bryum",
        "CO<inf>2</inf> and <i>Bryum": "CO2 and Bryum",
        "An unclosed <i>tag": "An unclosed tag",
        '<mml:math display="inline"><mml:mi>x</mml:mi></mml:math>-axis': "x-axis",
        "<h3>One</h3>two<br/>three\n four": "One two three four",
        "Tiles &amp;amp; slates &amp;lt;i&amp;gt;today&amp;lt;/i&amp;gt;": "Tiles & slates today",
        "caf&eacute; &#945; &#x3B2; &gamma;&nbsp;&#38;": "café \u03b1 β \u03b3 &",
        "Tiles &amp slates": "Tiles & slates",
        "R&D; &unknown; &#0; &#xD800;": "R&D; &unknown; &#0; &#xD800;",
        "p < 0.05 and q > 1 in <b>moss</b>": "p < 0.05 and q > 1 in moss",
        "If a<b and c>d in <i>moss</i>": "If a<b and c>d in moss",
        "The mean <p> of momentum": "The mean <p> of momentum",
        "[Not Available].": None,
        "[No title available]": None,
        "Not available to moss": "Not available to moss",
        "Abstract": "Abstract",
    }
    assert apply_macro(warehouse, "clean_title(value)", expected) == expected


def test_headings_and_notices_are_removed_from_abstracts(warehouse):
    with_boilerplate = [
        f"<jats:title>Abstract</jats:title><jats:p>{BODY}</jats:p>",
        f"ABSTRACT: {BODY}",
        f"Abstract{BODY}",
        f"{BODY} © 2019 The Author(s). Published by Roof Press Ltd. {LICENCE}",
        f"{BODY} (C) 2021 Roof B.V. All rights reserved.",
        f"{BODY} Crown Copyright (c) 2011 Published by Roof Ltd.",
        f"{BODY} © Ana Doe, Bo Roe.",
        f"{BODY} (PsycInfo Database Record (c) 2021 APA, all rights reserved)",
        f"{BODY} This article is protected by copyright. All rights reserved.",
        f"{BODY} {LICENCE}",
        f"{BODY} Published by Roof University Press.",
        f"© 2016 Roof B.V. All rights reserved.{BODY}",
        f"© 2016, Roof Society. {LICENCE} {BODY}",
    ]
    unchanged = [
        "Abstract algebra describes moss.",
        "Abstract Meaning Representation describes moss.",
        f"{BODY} Copyright law does not apply to it.",
        f"{BODY} We used MossCount © to count it.",
        "We sampled (a) 1900 tiles, (b) 1950 slates and (c) 2000 Roman bricks.",
        f"{BODY} Published by Doe in 1950, the first survey is outdated.",
        f"{BODY} The data are available under a Creative Commons licence.",
    ]
    expected = {
        **dict.fromkeys(with_boilerplate, BODY),
        **{text: text for text in unchanged},
        **dict.fromkeys(["[No abstract available]", "<p/>", "Abstract", "© 2020 Roof Ltd."]),
        f"{BODY} © 2020 Roof Ltd. {SUMMARY}": f"{BODY} {SUMMARY}",
    }
    assert apply_macro(warehouse, "clean_abstract(value)", expected) == expected


def test_dois_are_percent_decoded(warehouse):
    expected = {
        "https://doi.org/10.5555%2F4:1%3C3::A%3E3.0.CO;2-K": "10.5555/4:1<3::a>3.0.co;2-k",
        "10.5555/a%253Cb+c": "10.5555/a<b+c",
        "10.5555/100%": "10.5555/100%",
        "10.5555/%ff": "10.5555/%ff",
    }
    assert apply_macro(warehouse, "clean_doi(value)", expected) == expected


def test_email_addresses_are_removed_from_addresses(warehouse):
    expected = {
        "Roof Lab, Norway. Electronic address: a.doe@example.org.": ["Roof Lab, Norway."],
        "Roof Lab (doe@example.org), Norway; b@example.org": ["Roof Lab, Norway"],
        "Roof Lab, Norway. E-mail: {a, b}@example.org": ["Roof Lab, Norway."],
        "Moss @ Home, Norway": ["Moss @ Home, Norway"],
        "doe@example.org": [],
    }
    assert apply_macro(warehouse, "remove_emails([value])", expected) == expected


def test_vernacular_titles_and_other_abstracts_fill_gaps(tmp_path):
    other_abstracts = "".join(
        f'<OtherAbstract Language="{language}"><AbstractText>{text}</AbstractText></OtherAbstract>'
        for language, text in [("ger", "Moos."), ("eng", "Moss.")]
    )
    vernacular = "<VernacularTitle>Dächer.</VernacularTitle>"
    xml = build_article_set(
        build_article(1, "[Not Available].", article_xml=vernacular, citation_xml=other_abstracts),
        build_article(2, "[Not Available].", citation_xml=other_abstracts.replace("eng", "fre")),
    )
    text = "PMID- 3\nTI  - [Not Available].\nTT  - Dächer.\n"
    text += "OAB - Moos.\nOABL- ger\nOAB - Moss.\nOABL- eng\n"
    papers = read_papers(write_file(tmp_path, "a.xml", xml), write_file(tmp_path, "b.nbib", text))
    assert [(paper["title"], paper["abstract"]) for paper in papers.values()] == [
        ("Dächer.", "Moss."),
        (None, "Moos."),
        ("Dächer.", "Moss."),
    ]


def test_the_migration_cleans_stored_text(warehouse):
    warehouse.db.execute(
        "INSERT INTO source_records (source_id, position, title, abstract) VALUES (1, 1, ?, ?)",
        ["<i>Bryum</i>", f"{BODY} © 2020 Roof Ltd."],
    )
    warehouse.execute_file("migrations/format_2/90_plain_text")
    assert fetch_sorted_rows(warehouse, "source_records", "title, abstract") == [("Bryum", BODY)]
