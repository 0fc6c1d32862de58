"""Resolve the references that were loaded as text. The queries do all the matching."""

from ...engine.job import Job

_QUERIES = "sources/queries/references"
_LINK_QUERIES = ("field_links", "partial_links", "title_links", "aligned_links")


def resolve_references(job: Job) -> None:
    """Most corpora have no such references, and skip the cost of planning the queries."""
    warehouse = job.warehouse
    if not warehouse.fetch_rows(f"{_QUERIES}/first_list"):
        return
    job.show_progress("parsing references")
    warehouse.append_query("work_variants", f"{_QUERIES}/variants")
    job.show_progress("matching references")
    for query in _LINK_QUERIES:
        warehouse.create_relation("TEMP TABLE", f"{_QUERIES}/{query}")
    warehouse.append_query("work_merges", f"{_QUERIES}/merges")
    warehouse.append_query("text_citations", f"{_QUERIES}/citations")
