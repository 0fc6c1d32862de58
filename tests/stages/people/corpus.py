"""Build the people stage from hand-written author lists."""

from pipeline.readers.vendors.authors import format_author, parse_names
from tests.stages.sources.records import load_records
from tests.support import fetch_all


def make_author(name, **fields):
    """An authorship for "Family, Given". A name without a comma is a group or a mononym."""
    return parse_names([name])[0] | fields


def make_record(doc_id, *authors, **fields):
    """Each of `authors` is a name or an authorship."""
    authorships = [make_author(author) if isinstance(author, str) else author for author in authors]
    return {
        "external_id": str(doc_id),
        "title": f"Paper {doc_id}",
        "authors": list(map(format_author, authorships)),
        "authorships": authorships,
    } | fields


def build_people(warehouse, directory, records, thesaurus):
    warehouse.db.executemany(
        "INSERT INTO source_thesaurus (label, replace_by) VALUES (?, ?)", list(thesaurus.items())
    )
    load_records(warehouse, directory, records, ["authors"])


def fetch_persons(warehouse, family_name):
    """The name and papers of each person whose name contains `family_name`, by first paper."""
    return fetch_all(
        warehouse,
        f"""
        SELECT name, list(doc_id ORDER BY doc_id) AS doc_ids
        FROM authors JOIN document_authors USING (author_id)
        WHERE contains(name, '{family_name}')
        GROUP BY author_id, name
        ORDER BY doc_ids, name
        """,
    )
