from tests.stages.sources.records import load_records
from tests.support import fetch_all

# Title, publication types and the expected document type.
TYPE_CASES = [
    ("Moss on roofs", ["Journal Article", "Review"], "review"),
    ("Moss on roofs", ["Article", "Proceedings Paper"], "article"),
    ("Moss on roofs", ["Proceedings Paper"], "conference paper"),
    ("Moss on roofs", ["Article", "Book Chapter"], "book chapter"),
    ("Moss on roofs", ["Book Review"], "other"),
    ("Moss on roofs", ["posted-content"], "preprint"),
    ("Moss on roofs", ["Published Erratum"], "correction"),
    ("Moss on roofs", ["Retraction of Publication"], "retraction notice"),
    ("Moss on roofs", ["Letter", "Comment"], "letter"),
    ("Moss on roofs", [], None),
    ("Moss on roofs: a systematic review", ["article"], "review"),
    ("A case report and literature review", ["article"], "article"),
    ("Correction to: Moss on roofs", ["Journal Article"], "correction"),
    ("Moss on roofs (vol 12, pg 34, 2020)", [], "correction"),
    ("Correction of scoliosis", ["article"], "article"),
    ("Correction for attenuation in surveys", ["article"], "article"),
    ("Retraction Note: Moss on roofs", [], "retraction notice"),
    ("Retraction of the eyelid", [], None),
    ("Retraction-induced nerve injury", [], None),
    ("Subject index to volume 12", ["article"], "front matter"),
    ("Index of refraction of slate", ["article"], "article"),
    ("Cover crops and moss", ["article"], "article"),
    ("Editorial Board", ["Editorial"], "front matter"),
    ("Editorial: Moss on roofs", ["Editorial"], "editorial"),
]


def test_document_type_comes_from_the_types_or_from_the_title_of_a_notice(warehouse, tmp_path):
    records = [
        {"pmid": str(pmid), "title": title, "publication_types": types}
        for pmid, (title, types, _) in enumerate(TYPE_CASES, 1)
    ]
    load_records(warehouse, tmp_path, records, ["documents"])
    query = "SELECT title, publication_types, document_type FROM documents ORDER BY doc_id"
    assert fetch_all(warehouse, query) == TYPE_CASES


def test_language_retraction_and_open_access_are_normalized(warehouse, tmp_path):
    records = [
        {"pmid": "1"},
        {"pmid": "2", "language": "ger", "open_access_status": "Green Published, gold"},
        {"pmid": "3", "language": "French; English", "open_access_status": "closed"},
        {"pmid": "4", "language": "und", "open_access_status": "closed", "pmcid": "PMC4"},
        {"pmid": "5", "title": "RETRACTED: Moss", "open_access_status": "Hybrid Gold Open Access"},
        {"pmid": "6", "publication_types": ["Retracted Publication"], "language": "zh"},
        {"pmid": "7", "is_retracted": False, "open_access_status": "closed"},
        {"pmid": "7", "is_retracted": True, "open_access_status": "bronze"},
    ]
    load_records(warehouse, tmp_path, records, ["documents"])
    columns = "language, is_retracted, is_open_access, open_access_status"
    assert fetch_all(warehouse, f"SELECT {columns} FROM documents ORDER BY doc_id") == [
        (None, False, None, None),
        ("de", False, True, "gold"),
        ("fr", False, False, "closed"),
        (None, False, True, "open"),
        (None, True, True, "hybrid"),
        ("zh", True, None, None),
        (None, True, True, "bronze"),
    ]
