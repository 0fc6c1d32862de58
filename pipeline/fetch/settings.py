"""The settings of `fetch`: limits and service URLs."""

from typing import Annotated, Literal

from msgspec import Meta

from ..engine.stage import Setting, Stage

# Settings are stored and shown in reports, so a URL must have no credentials or query string.
ServiceUrl = Annotated[str, Meta(pattern=r"^https?://[\w.\[\]:-]+(/[^\s?#@]*)?$")]

EUTILS_URL = "https://eutils.ncbi.nlm.nih.gov/entrez/eutils"
OPENALEX_URL = "https://api.openalex.org"
_URL_SETTINGS = (
    ("eutils_url", EUTILS_URL, "NCBI's E-utilities"),
    ("openalex_url", OPENALEX_URL, "the OpenAlex API"),
    ("icite_url", "https://icite.od.nih.gov/api", "the iCite API"),
    ("reporter_url", "https://api.reporter.nih.gov/v2", "the NIH RePORTER API"),
    ("pubmed_files_url", "https://ftp.ncbi.nlm.nih.gov/pubmed", "PubMed's baseline and updates"),
    ("figshare_url", "https://api.figshare.com/v2", "the Open Citation Collection's host"),
    ("exporter_url", "https://reporter.nih.gov/services/exporter", "NIH ExPORTER"),
    ("nsf_url", "https://api.nsf.gov/services/v1", "the NSF awards API"),
    ("ukri_url", "https://gtr.ukri.org/gtr/api", "UKRI's Gateway to Research API"),
    (
        "era_url",
        "https://www.arc.gov.au/sites/default/files/2022-07/"
        "ERA2023%20Submission%20Journal%20List.xlsx",
        "the ERA journal list",
    ),
)

STAGE = Stage(
    settings=(
        Setting(
            "fetch_limit",
            Annotated[int, Meta(ge=1)],
            500_000,
            "Maximum number of papers in one query, PMID list or training sample.",
        ),
        Setting(
            "fetch_attempts",
            Annotated[int, Meta(ge=1, le=20)],
            6,
            "Maximum number of attempts per request, with exponential backoff.",
        ),
        Setting(
            "fetch_without",
            list[Literal["icite", "reporter", "related", "era", "training"]],
            [],
            "Data to skip when downloading, without marking it as missing.",
        ),
        Setting(
            "openalex_filter",
            str,
            "",
            "An OpenAlex filter that restricts --query, such as `publication_year:2015-2025`.",
        ),
        *(
            Setting(name, ServiceUrl, default_url, f"URL of {description}.")
            for name, default_url, description in _URL_SETTINGS
        ),
    )
)
