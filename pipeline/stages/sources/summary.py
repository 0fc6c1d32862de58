"""Log what a load read, merged and skipped, and the coverage of the loaded papers."""

from ...common.console import log_info
from ...common.formatting import format_count, format_number, format_percent
from ...engine.warehouse import Row, Warehouse
from .registry import Source

_QUERIES = "sources/queries/summary"
_NOUNS_BY_COUNT_COLUMN = {
    "citation_count": "citation",
    "grant_link_count": "grant link",
    "score_count": "related score",
    "training_count": "training paper",
    "journal_count": "ERA journal",
}


def log_skipped_rows(sources: list[Source]) -> None:
    for source in sources:
        for skipped in source.skipped_reasons:
            records = format_count(skipped["count"], "record")
            log_info(f"{source.name}: skipped {records} ({skipped['reason']}).")
        if unread_names := source.skipped_members + source.unread_columns:
            log_info(f"{source.name}: did not read {', '.join(unread_names)}.")


def log_load_summary(warehouse: Warehouse, added_sources: list[Source]) -> None:
    if added_sources:
        source_ids = [source.source_id for source in added_sources]
        for row in warehouse.fetch_rows(f"{_QUERIES}/formats", source_ids=source_ids):
            _log_format_counts(row)
        for query in ("omissions", "missing_references"):
            for row in warehouse.fetch_rows(f"{_QUERIES}/{query}", source_ids=source_ids):
                log_info(row["message"])
    totals = warehouse.fetch_row(f"{_QUERIES}/coverage")
    _log_merge_counts(totals)
    _log_coverage(totals)
    for row in warehouse.fetch_rows(f"{_QUERIES}/uncovered"):
        log_info(
            f"Not covered by {row['files']}, which is missing or changed: "
            f"{format_count(row['paper_count'], 'paper')} added since, such as "
            f"{', '.join(map(str, row['examples']))}. The table uncovered_papers lists them; "
            "load the file again to cover them."
        )
    for row in warehouse.fetch_rows(f"{_QUERIES}/warnings"):
        log_info(row["warning"])


def _log_format_counts(row: Row) -> None:
    files = row["name"] if row["file_count"] == 1 else format_count(row["file_count"], "file")
    log_info(
        f"Read {files} as {row['format']}: {format_count(row['record_count'], 'record')}"
        + (f"; skipped {row['skipped_reasons']}" if row["skipped_reasons"] else "")
        + ("; stored only the rows of loaded papers." if row["is_bulk"] else ".")
    )


def _log_merge_counts(totals: Row) -> None:
    if totals["merged_count"]:
        records = format_count(totals["merged_count"], "record")
        log_info(f"Merged {records} into others of the same paper.")
    if totals["superseded_count"] or totals["deletion_count"]:
        log_info(
            f"PubMed: {format_count(totals['superseded_count'], 'record')} replaced or deleted; "
            f"{format_count(totals['deletion_count'], 'deletion')} listed."
        )


def _log_coverage(totals: Row) -> None:
    paper_count = totals["paper_count"]

    def format_coverage(column: str) -> str:
        return f"{format_number(totals[column])} ({format_percent(totals[column] / paper_count)})"

    counts = [
        format_count(totals[column], noun)
        for column, noun in _NOUNS_BY_COUNT_COLUMN.items()
        if totals[column]
    ]
    log_info(f"The warehouse contains {', '.join([format_count(paper_count, 'paper'), *counts])}.")
    if paper_count:
        log_info(
            f"Papers with an abstract: {format_coverage('abstract_count')}; with references: "
            f"{format_coverage('citing_count')}; with a grant: {format_coverage('funded_count')}; "
            f"with a year: {format_coverage('dated_count')}."
        )
    if totals["placeholder_count"]:
        placeholders = format_count(totals["placeholder_count"], "grant placeholder")
        log_info(f'Ignored {placeholders}, such as "N/A".')
    if totals["fetchable_count"]:
        log_info(
            f"Loaded {format_count(totals['fetchable_count'], 'paper')} with a PMID but no "
            "abstract. `fetch` downloads the text from PubMed: see `fetch --help`."
        )
