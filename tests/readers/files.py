"""Builders of small input files, and helpers that read them and query the results."""

import json

from pipeline.stages.sources.reading import read_sources
from pipeline.stages.sources.registry import Source
from pipeline.workflows.transient_input import read_records
from tests.support import fetch_all

DERIVED_TABLES = (
    "documents",
    "citations",
    "loaded_related_scores",
    "grant_links",
    "grants",
    "training_documents",
    "era_journals",
)
XML_PROLOG = (
    '<?xml version="1.0" ?>\n<!DOCTYPE PubmedArticleSet PUBLIC "-//NLM//DTD PubMedArticle//EN" '
    '"pubmed.dtd">\n'
)


def write_file(directory, name, content):
    path = directory / name
    path.parent.mkdir(parents=True, exist_ok=True)
    if isinstance(content, dict | list):
        content = json.dumps(content)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def build_article(
    pmid,
    title="A title",
    *,
    version=1,
    revised=2020,
    article_xml="",
    citation_xml="",
    pubmed_data_xml="",
):
    return (
        f'<PubmedArticle><MedlineCitation><PMID Version="{version}">{pmid}</PMID>'
        f"<DateRevised><Year>{revised}</Year><Month>01</Month><Day>02</Day></DateRevised>"
        f"<Article><ArticleTitle>{title}</ArticleTitle>{article_xml}</Article>{citation_xml}"
        f"</MedlineCitation><PubmedData>{pubmed_data_xml}</PubmedData></PubmedArticle>\n"
    )


def build_reference(identifier, kind="pubmed"):
    identifiers = f'<ArticleId IdType="{kind}">{identifier}</ArticleId>'
    return f"<Reference><ArticleIdList>{identifiers}</ArticleIdList></Reference>"


def build_reference_list(*pmids):
    return f"<ReferenceList>{''.join(map(build_reference, pmids))}</ReferenceList>"


def build_deletion(pmid, version=1):
    return f'<DeleteCitation><PMID Version="{version}">{pmid}</PMID></DeleteCitation>'


def build_article_set(*entries):
    return f"{XML_PROLOG}<PubmedArticleSet>\n{''.join(entries)}</PubmedArticleSet>\n"


def build_work(number, *, pmid=None, cites=(), **fields):
    return {
        "id": f"https://openalex.org/W{number}",
        "ids": {"pmid": f"https://pubmed.ncbi.nlm.nih.gov/{pmid}"} if pmid else {},
        "referenced_works": [f"https://openalex.org/W{cited}" for cited in cites],
    } | fields


def read_papers(*paths):
    return {paper["doc_id"]: paper for paper in read_records(paths).to_pylist()}


def read_source(warehouse, path):
    """Read `path` into the source_<kind> tables only, which is much faster than a load."""
    source = Source.from_file(path, "study")
    read_sources(warehouse, [source])
    return source


def fetch_sorted_rows(warehouse, table, columns="*"):
    return fetch_all(warehouse, f"SELECT {columns} FROM {table} ORDER BY ALL")


def fetch_derived_tables(warehouse):
    return {table: fetch_sorted_rows(warehouse, table) for table in DERIVED_TABLES}
