"""The operations on an existing warehouse."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Literal

import pyarrow as pa
from msgspec import Meta

from ..common.errors import InvalidInputError
from ..common.resources import Resources
from ..workflows import curation, labels, loading, outputs, portfolio, querying
from ..workflows.status import Status, read_status
from ..workflows.system_errors import translate_system_errors
from ..workflows.warehouse_file import WarehouseFile
from .arguments import (
    InputArgument,
    InputArguments,
    PathArgument,
    convert_input,
    convert_inputs,
    convert_optional_path,
    convert_strings,
    validate_argument,
)
lazy from ..exports.exporting import Selection
lazy from ..workflows.assignment import assign_documents
lazy from ..workflows.classification import classify_documents

type ExportFormat = Literal["csv", "xlsx", "parquet", "vosviewer", "graphml", "png", "svg"]
type CurationAction = Literal["merge", "split", "exclude", "reset"]
type FieldMethod = Literal["best", "vote"]


class WarehouseHandle:
    """A reference to a warehouse file. Each method opens the file and closes it on return."""

    def __init__(self, path: Path, resources: Resources, reports_directory: Path | None):
        # Absolute paths stay valid when the working directory changes.
        self._file = WarehouseFile(path.absolute(), resources)
        self._reports_directory = reports_directory and reports_directory.absolute()

    def __repr__(self) -> str:
        return f"<WarehouseHandle {self.path}>"

    @property
    def path(self) -> Path:
        return self._file.path

    @translate_system_errors()
    def run_query(self, query: str, parameters: querying.Parameters = None) -> pa.Table:
        """Run one read-only query. `parameters` bind `?` (a list) or `$name` (a dict)."""
        with querying.open_query(self._file, query, parameters) as result:
            return result.to_arrow_table()

    @translate_system_errors()
    def list_tables(self) -> pa.Table:
        """The public and user-defined tables, with row counts, descriptions and subjects."""
        return querying.list_tables(self._file)

    @translate_system_errors()
    def get_status(self) -> Status:
        """The loaded sources, the settings, and the stale tables and reports."""
        return read_status(self._file, self._reports_directory)

    @translate_system_errors()
    def assign_topics(
        self,
        inputs: InputArguments = (),
        *,
        texts: str | Iterable[str] = (),
        neighbors: int = 0,
        experts: int = 0,
    ) -> pa.Table:
        """One row per paper of `inputs`, then one per text, with its topic and a confidence.

        `neighbors` and `experts` add lists of that many nearest papers and possible reviewers.
        """
        return assign_documents(
            self._file,
            convert_inputs(inputs),
            convert_strings("texts", texts),
            max_neighbors=validate_argument("neighbors", neighbors, int),
            max_experts=validate_argument("experts", experts, int),
        )

    @translate_system_errors()
    def classify_documents(
        self, inputs: InputArguments, *, method: FieldMethod = "best"
    ) -> pa.Table:
        """Predict the Fields of Research of the records in `inputs`, without loading them."""
        validate_argument("method", method, FieldMethod)
        if not (converted_inputs := convert_inputs(inputs)):
            raise InvalidInputError("inputs is empty: there is nothing to classify.")
        return classify_documents(self._file, converted_inputs, method)

    @translate_system_errors()
    def edit_labels(
        self,
        topic: int | str | None = None,
        label: str | None = None,
        *,
        hidden: bool | None = None,
        reset: bool = False,
        table: InputArgument | None = None,
        exclude: str | Iterable[str] = (),
        allow: str | Iterable[str] = (),
    ) -> pa.Table:
        """Label or hide a topic, given by id or key, and update the reports. Return all edits."""
        edit = labels.LabelEdit(
            topic=None if topic is None else str(topic),
            label=validate_argument("label", label, str | None),
            hidden=hidden,
            reset=reset,
            table=None if table is None else convert_input(table),
            excluded_terms=convert_strings("exclude", exclude),
            allowed_terms=convert_strings("allow", allow),
        )
        return labels.edit_labels(self._file, edit, self._reports_directory)

    @translate_system_errors()
    def curate_topics(
        self,
        action: CurationAction | None = None,
        topics: int | str | Iterable[int | str] = (),
        *,
        parts: int | None = None,
    ) -> pa.Table:
        """Merge, split, exclude or reset topics, given by id or key. Return all edits."""
        names = topics if isinstance(topics, Iterable) and not isinstance(topics, str) else [topics]
        edit = curation.TopicEdit(
            action, [str(name) for name in names], validate_argument("parts", parts, int | None)
        )
        return curation.curate_topics(self._file, edit, self._reports_directory)

    @translate_system_errors()
    def unload_sources(self, names: str | Iterable[str]) -> None:
        """Remove sources by name, path, directory or source_id. `run_all` updates the tables."""
        loading.remove_sources(self._file, convert_strings("names", names))

    @translate_system_errors()
    def write_reports(
        self,
        directory: PathArgument | None = None,
        *,
        eml: bool = False,
        only: str | Iterable[str] = (),
    ) -> list[Path]:
        """Write the HTML reports and, with `eml`, the email. Return their paths.

        `only` names the reports of the email (default: all).
        """
        reports_directory = convert_optional_path(directory) or self._reports_directory
        return outputs.write_report_files(
            self._file, reports_directory, eml=eml, only=convert_strings("only", only)
        )

    @translate_system_errors()
    def write_portfolio(
        self,
        items: InputArguments = (),
        directory: PathArgument | None = None,
        *,
        institutions: str | Iterable[str] = (),
        countries: str | Iterable[str] = (),
        funders: str | Iterable[str] = (),
        authors: str | Iterable[str] = (),
    ) -> Path:
        """Store portfolios and write one report on them. Return its path.

        Each of `items` is a file or table of PMIDs, DOIs or grant numbers.
        """
        names_by_kind = {
            "institution": convert_strings("institutions", institutions),
            "country": convert_strings("countries", countries),
            "funder": convert_strings("funders", funders),
            "author": convert_strings("authors", authors),
        }
        reports_directory = convert_optional_path(directory) or self._reports_directory
        return portfolio.write_portfolio_report(
            self._file, convert_inputs(items), names_by_kind, reports_directory
        )

    @translate_system_errors()
    def remove_portfolios(self, names: str | Iterable[str]) -> None:
        portfolio.remove_portfolios(self._file, convert_strings("names", names))

    @translate_system_errors()
    def export_data(
        self,
        names: str | Iterable[str] = (),
        *,
        file_format: ExportFormat | None = None,
        directory: PathArgument | None = None,
        topic: int | None = None,
        abstracts: bool = False,
        level: int = 1,
        max_papers: int = 10_000,
    ) -> list[Path]:
        """Write the tables or networks `names` (default: all), or "figures". Return their paths.

        The default `file_format` is csv, or png for figures.
        """
        selection = Selection(
            validate_argument("topic", topic, int | None),
            validate_argument("level", level, Annotated[int, Meta(ge=1)]),
            validate_argument("max_papers", max_papers, Annotated[int, Meta(ge=3, le=10**9)]),
            abstracts,
        )
        return outputs.write_export_files(
            self._file,
            convert_strings("names", names),
            validate_argument("file_format", file_format, ExportFormat | None),
            convert_optional_path(directory),
            selection,
        )
