"""Download a uniform sample of PubMed."""

import random
import shutil
from pathlib import Path

from ..common.formatting import format_count
from .cache import build_cache_name, ensure_directory, load_cached_json
from .client import Settings
from .errors import ServiceUnavailableError
from .eutils import EutilsClient, fetch_records
from .papers import prepare_datasets
from .search import fetch_max_pmid


def fetch_pubmed_sample(
    sample_size: int, cache_directory: Path, settings: Settings, *, refresh: bool = False
) -> Path:
    """Download `sample_size` random records, determined by the setting `seed`."""
    name = build_cache_name(
        "field-training", str(sample_size), settings["seed"], settings["eutils_url"]
    )
    return ensure_directory(
        cache_directory / name,
        lambda directory: _fetch_sample(sample_size, directory, settings),
        refresh,
    )


def _fetch_sample(sample_size: int, directory: Path, settings: Settings) -> None:
    description = f"a sample of {format_count(sample_size, 'paper')}"
    prepare_datasets(description, sample_size, ["records"], directory)
    with EutilsClient(settings) as client:
        max_pmid = load_cached_json(directory / ".newest.json", lambda: fetch_max_pmid(client))
        # Some PMIDs are unassigned or withdrawn, so each iteration requests the remaining count.
        candidates = random.Random(settings["seed"]).sample(
            range(1, max_pmid + 1), min(max_pmid, 2 * sample_size + 100)
        )
        received_count = requested_count = 0
        while received_count < sample_size and requested_count < len(candidates):
            pmids = candidates[requested_count : requested_count + sample_size - received_count]
            name_prefix = f"sample-{requested_count}"
            received_count += len(fetch_records(client, pmids, directory, name_prefix))
            requested_count += len(pmids)
    if received_count < sample_size:
        shutil.rmtree(directory)  # The next run must not reuse the empty responses.
        raise ServiceUnavailableError(
            f"PubMed returned {received_count:,} records for {requested_count:,} sampled PMIDs, "
            f"but --field-training is {sample_size:,}. Retry later."
        )
