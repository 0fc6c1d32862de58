"""Define a portfolio from a file of identifiers, or from the name of an entity or an author."""

from dataclasses import dataclass
from pathlib import Path

lazy import pyarrow as pa

from ..common.errors import InvalidInputError
from ..common.formatting import format_count
from ..engine.warehouse import Row, Warehouse
lazy from ..readers.column_aliases import PORTFOLIO_COLUMN_KINDS, find_column
lazy from ..readers.user_tables import read_table


@dataclass(frozen=True)
class Portfolio:
    """A row of the table `portfolios`. Only a file has `items`."""

    name: str
    kind: str
    selector: str
    items: pa.Table | None = None

    @property
    def key(self) -> tuple[str, str]:
        return self.kind, self.selector


def read_portfolio_file(path: Path, *, is_temporary: bool) -> Portfolio:
    """The name of a temporary file is a digest of its content, and its directory varies."""
    table = read_table(path, PORTFOLIO_COLUMN_KINDS, headerless_column="item")
    title_column = find_column("title", table.column_names)
    titles = table[title_column] if title_column else pa.nulls(len(table), pa.string())
    items = pa.concat_tables(
        pa.table(
            {
                "line_number": table["line"],
                "identifier": table[column],
                "kind": pa.repeat(kind, len(table)),
                "title": titles,
                "priority": pa.repeat(priority, len(table)),
            }
        )
        for priority, (column, kind) in enumerate(PORTFOLIO_COLUMN_KINDS.items())
        if column in table.column_names
    )
    return Portfolio(path.stem, "file", path.name if is_temporary else str(path.resolve()), items)


def resolve_portfolio_name(warehouse: Warehouse, kind: str, name: str) -> Portfolio:
    """Raise an error that lists the candidates, unless exactly one matches."""
    candidates = warehouse.fetch_rows(
        "portfolios/queries/name_candidates", kind=kind, requested_name=name
    )
    if len(candidates) == 1 and candidates[0]["is_match"]:
        return Portfolio(candidates[0]["name"], kind, candidates[0]["selector"])
    listing = "".join(f"\n  {_describe_candidate(kind, candidate)}" for candidate in candidates)
    if not candidates or not candidates[0]["is_match"]:
        suggestions = f" Similar names:{listing}" if candidates else ""
        raise InvalidInputError(f'--{kind} "{name}" matches no loaded paper.{suggestions}')
    advice = "an author_id or ORCID iD" if kind == "author" else "one full name"
    raise InvalidInputError(
        f'--{kind} "{name}" has {candidates[0]["candidate_count"]:,} candidates. Pass {advice}, '
        f"or join the names with a thesaurus. Those with the most papers:{listing}"
    )


def _describe_candidate(kind: str, candidate: Row) -> str:
    description = f"{candidate['name']} ({format_count(candidate['paper_count'], 'paper')})"
    if kind != "author":
        return description
    orcid = f", ORCID {candidate['orcid']}" if candidate["orcid"] else ""
    return f'{candidate["identifier"]}: {description}{orcid}, e.g. "{candidate["example_title"]}"'
