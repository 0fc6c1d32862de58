"""Which sources can share a warehouse, and which ones a load removes."""

from pathlib import Path

from ...common.errors import InvalidInputError
from ...engine.warehouse import Warehouse
from .registry import Source, format_source_names, list_sources


def reject_implicit_merge(
    new_sources: list[Source], loaded_sources: list[Source], input_paths: list[Path]
) -> None:
    """Raise InvalidInputError if `new_sources` has papers from a path not loaded before
    while `loaded_sources` has papers from outside `input_paths`."""
    new_paths = [
        path
        for path in input_paths
        if not any(source.is_under([path]) for source in loaded_sources)
    ]
    added = [source for source in new_sources if source.has_papers and source.is_under(new_paths)]
    unrelated = [
        source
        for source in loaded_sources
        if source.has_papers and not source.is_under(input_paths)
    ]
    if added and unrelated:
        raise InvalidInputError(
            f"The warehouse contains papers from another input ({format_source_names(unrelated)}). "
            f"Pass --add to analyse them together with {format_source_names(added)}, --replace to "
            "unload them, or --warehouse with a new file."
        )


def reject_incompatible_sources(sources: list[Source]) -> None:
    """Raise InvalidInputError if `sources` mix synthetic with real data, or two id spaces."""
    names_by_is_synthetic = {
        source.is_synthetic: source.name for source in sources if source.format != "thesaurus"
    }
    if len(names_by_is_synthetic) > 1:
        raise InvalidInputError(
            f"{names_by_is_synthetic[True]} is synthetic and {names_by_is_synthetic[False]} is "
            "not; one warehouse cannot contain both. Pass --warehouse with a new file."
        )
    for role in ("study", "training"):
        names = {source.id_space: source.name for source in sources if source.role == role}
        if "pmid" in names and "own" in names:
            raise InvalidInputError(
                f"{names['pmid']} uses PMIDs and {names['own']} uses other integer ids. One "
                "warehouse cannot mix them, because equal numbers would identify the same paper. "
                "If those ids are PMIDs, name their column pmid; otherwise pass --warehouse with "
                "a new file."
            )


def reject_invalid_thesaurus(warehouse: Warehouse) -> None:
    """Raise InvalidInputError if the loaded thesaurus entries conflict or form a cycle."""
    if errors := warehouse.fetch_rows("sources/queries/thesaurus_error"):
        raise InvalidInputError(errors[0]["message"])


def find_replaced_sources(sources: list[Source], input_ids: set[int], role: str) -> list[Source]:
    """The sources that --replace unloads if the input has papers.

    These are the other sources of `role`, except journal lists and thesauri. Real papers also
    replace every synthetic source.
    """
    inputs = [source for source in sources if source.source_id in input_ids and source.has_papers]
    if not inputs:
        return []
    return [
        source
        for source in sources
        if source.source_id not in input_ids
        and (
            (source.role == role and source.format not in ("ERA journal list", "thesaurus"))
            or (source.is_synthetic and not inputs[0].is_synthetic)
        )
    ]


def find_deleted_sources(
    sources: list[Source], input_ids: set[int], role: str, input_paths: list[Path]
) -> list[Source]:
    """The sources whose files are no longer under `input_paths`.

    Bulk sources are excluded: users delete those files to free disk space.
    """
    return [
        source
        for source in sources
        if source.source_id not in input_ids
        and source.role == role
        and not source.is_bulk
        and source.is_under(input_paths)
    ]


def clear_synthetic_state(warehouse: Warehouse, previous_sources: list[Source]) -> None:
    """If no synthetic source remains, delete the synthetic topics' history and edits."""
    if any(source.is_synthetic for source in list_sources(warehouse)):
        return
    if any(source.is_synthetic for source in previous_sources):
        warehouse.execute_file("sources/queries/delete_topic_history")
        warehouse.mark_changed("topic_history", "topic_key_members", "user_topics", "topic_edits")
