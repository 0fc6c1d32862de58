"""Authorships, addresses and bibliographic fields of each reader."""

import pyarrow as pa
import pyarrow.parquet as pq

from tests.readers.files import (
    build_article,
    build_article_set,
    build_work,
    fetch_sorted_rows,
    read_source,
    write_file,
)

ORCID = "0000-0002-1825-009X"
FIELDS = "pmcid, volume, issue, first_page, language, is_retracted"
EXPECTED_FIELDS = ("PMC77", "12", "3", "101", "eng", True)


def build_authorship(family_name, given_name=None, **fields):
    defaults = {"orcid": None, "vendor_id": None, "affiliations": [], "institutions": []}
    return {"family_name": family_name, "given_name": given_name} | defaults | fields


def read_fields(warehouse, path, columns):
    source = read_source(warehouse, path)
    [row] = fetch_sorted_rows(
        warehouse, f"source_records WHERE source_id = {source.source_id}", columns
    )
    return row


def test_both_pubmed_formats_give_the_same_metadata(warehouse, tmp_path):
    article_xml = f"""
        <Journal><JournalIssue><Volume>12</Volume><Issue>3</Issue></JournalIssue></Journal>
        <Pagination><MedlinePgn>101-9</MedlinePgn></Pagination><Language>eng</Language>
        <AuthorList>
          <Author><LastName>de Roe</LastName><ForeName>Ana B</ForeName><Initials>AB</Initials>
            <Identifier Source="ORCID">https://orcid.org/{ORCID}</Identifier>
            <AffiliationInfo><Affiliation>Roof Lab. ana@example.org</Affiliation></AffiliationInfo>
            <AffiliationInfo><Affiliation>Moss Unit.</Affiliation></AffiliationInfo></Author>
          <Author><LastName>Li</LastName><ForeName>Bo</ForeName><Initials>B</Initials>
            <AffiliationInfo><Affiliation>Roof Lab.</Affiliation></AffiliationInfo></Author>
          <Author><CollectiveName>Moss Group</CollectiveName></Author>
        </AuthorList>
        <GrantList><Grant><Agency>Moss Trust</Agency></Grant></GrantList>
        <PublicationTypeList>
          <PublicationType>Retracted Publication</PublicationType></PublicationTypeList>"""
    xml = build_article(
        1,
        article_xml=article_xml,
        citation_xml="<MedlineJournalInfo><MedlineTA>J Roof</MedlineTA></MedlineJournalInfo>",
        pubmed_data_xml='<ArticleIdList><ArticleId IdType="pmc">PMC77</ArticleId></ArticleIdList>',
    )
    text = (
        "PMID- 1\nVI  - 12\nIP  - 3\nPG  - 101-9\nFAU - de Roe, Ana B\nAU  - de Roe AB\n"
        f"AUID- ORCID: {ORCID.replace('-', '')}\n"
        "AD  - Roof Lab. ana@example.org\nAD  - Moss Unit.\n"
        "FAU - Li, Bo\nAU  - Li B\nAD  - Roof Lab.\nCN  - Moss Group\nLA  - eng\n"
        "GR  - Moss Trust/Norway\nPT  - Retracted Publication\nTA  - J Roof\nPMC - PMC77\n"
        "FIR - Poe, Cy\nIR  - Poe C\nAD  - Elsewhere.\n"
    )
    columns = f"{FIELDS}, journal_abbreviation, authors, authorships, affiliations, grants"
    for content in (build_article_set(xml), text):
        assert read_fields(warehouse, write_file(tmp_path, "paper", content), columns) == (
            *EXPECTED_FIELDS,
            "J Roof",
            ["de Roe AB", "Li B", "Moss Group"],
            [
                build_authorship(
                    "de Roe", "Ana B", orcid=ORCID, affiliations=["Roof Lab.", "Moss Unit."]
                ),
                build_authorship("Li", "Bo", affiliations=["Roof Lab."]),
                build_authorship("Moss Group"),
            ],
            ["Roof Lab.", "Moss Unit."],
            [{"number": None, "funder": "Moss Trust"}],
        )


def test_openalex_authorships_stay_parallel_to_authors(warehouse, tmp_path):
    authorship = {
        "author": {"id": "https://openalex.org/A5", "display_name": "Ana de Roe", "orcid": ORCID},
        "institutions": [
            {"id": "https://openalex.org/I6", "display_name": "Roof Lab", "country_code": "NO"}
        ],
        "raw_affiliation_strings": ["Roof Lab, Bergen"],
    }
    work = build_work(
        1,
        ids={"pmcid": "https://example.org/pmc/articles/77"},
        biblio={"volume": "12", "issue": "3", "first_page": "101"},
        language="eng",
        is_retracted=True,
        open_access={"oa_status": "gold"},
        authorships=[{"author": None}, authorship],
        awards=[{"funder_award_id": "A-1", "funder_display_name": "Moss Trust"}],
        funders=[{"display_name": "Moss Trust"}, {"display_name": "Fern Trust"}],
    )
    columns = f"{FIELDS}, open_access_status, authors, authorships, institutions, countries, grants"
    assert read_fields(warehouse, write_file(tmp_path, "work.json", work), columns) == (
        *EXPECTED_FIELDS,
        "gold",
        ["Ana de Roe"],
        [
            build_authorship(
                "de Roe",
                "Ana",
                orcid=ORCID,
                vendor_id="openalex:A5",
                affiliations=["Roof Lab, Bergen"],
                institutions=["Roof Lab"],
            )
        ],
        [{"name": "Roof Lab", "vendor_id": "openalex:I6", "country": "NO"}],
        ["NO"],
        [{"number": "A-1", "funder": "Moss Trust"}, {"number": None, "funder": "Fern Trust"}],
    )


def test_icite_authors_have_forenames(warehouse, tmp_path):
    paper = {"pmid": 1, "authors": [{"fullName": "Li, Bo", "firstName": "Bo", "lastName": "Li"}]}
    path = write_file(tmp_path, "icite.json", {"data": [paper]})
    assert read_fields(warehouse, path, "authorships") == ([build_authorship("Li", "Bo")],)


def test_a_table_of_papers_may_have_metadata_columns(warehouse, tmp_path):
    text = (
        "id,title,PMCID,Volume,Issue,Pages,Language,Retracted,Open Access,Authors,Affiliations,"
        'Institutions,Country\n1,Moss,PMC77,12,3,101-109,eng,Yes,green,"Li, Bo;; Ana de Roe",'
        '"Roof Lab, Bergen; bo@example.org",Roof Lab; Moss Unit,NO; Chile\n'
    )
    columns = f"{FIELDS}, open_access_status, authorships, affiliations, institutions, countries"
    assert read_fields(warehouse, write_file(tmp_path, "papers.csv", text), columns) == (
        *EXPECTED_FIELDS,
        "green",
        [build_authorship("Li", "Bo"), build_authorship("de Roe", "Ana")],
        ["Roof Lab, Bergen"],
        [{"name": name, "vendor_id": None, "country": None} for name in ("Roof Lab", "Moss Unit")],
        ["NO", "Chile"],
    )


def test_a_metadata_column_of_structs_is_reported_as_unread(warehouse, tmp_path):
    row = {"id": 1, "title": "Moss", "open_access": {"is_oa": True}, "funders": ["Moss Trust"]}
    pq.write_table(pa.Table.from_pylist([row]), tmp_path / "papers.parquet")
    assert read_source(warehouse, tmp_path / "papers.parquet").unread_columns == ["open_access"]
    assert fetch_sorted_rows(warehouse, "source_records", "grants[1].funder") == [("Moss Trust",)]
