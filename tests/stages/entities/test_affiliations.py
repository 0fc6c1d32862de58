"""Countries and institutions from address text, and the spellings of institutions and funders."""

import pytest

from pipeline.engine.runner import build_tables
from tests.support import create_table, derive_tables, fetch_all

COUNTRIES_BY_AFFILIATION = {
    "Amber Univ, Wuhan 430072, Peoples R China": ["CN"],
    "Amber Univ, Oxford OX1 3QY, England": ["GB"],
    "Amber University, Belfast, Northern Ireland, U.K.": ["GB"],
    "Amber University, Ithaca, NY 14850 USA": ["US"],
    "Amber University, Boston, MA.": ["US"],
    "Amber University, Durham, North Carolina 27710.": ["US"],
    "Amber University, Albuquerque, New Mexico": ["US"],
    "Amber University, Atlanta, Georgia": ["US"],
    "Amber University, Tbilisi, Georgia": ["GE"],
    "Amber University, Gori, Georgia": [],
    "Amber University, Lebanon, NH, USA": ["US"],
    "Amber University, Beirut, Lebanon": ["LB"],
    "Amber University, Sydney, New South Wales": ["AU"],
    "Amber University, Perth, WA": [],
    "Amber University, Mainz, DE": [],
    "Amber University, Recife, PA, Brazil": ["BR"],
    "University of New England": [],
    "Amber University, Montreal, Canada, H3G 1Y6": ["CA"],
    "Amber University, Hohhot, Inner Mongolia": ["CN"],
    "Amber University, Shatin, Hong Kong, China": ["HK"],
    "Amber University, Taipei, Taiwan, Republic of China": ["TW"],
    "Amber University, Seoul, Korea, Republic of": ["KR"],
    "Amber University, Köln, Deutschland": ["DE"],
    "Amber University, Nicosia, CYP": ["CY"],
    "Amber University Kyoto 615-8520 Japan.": ["JP"],
    "China Medical University, Avenida Brasil 4, Lima, Peru": ["PE"],
    "Amber University, Lyon, France; Flint College, Oslo, Norway (A.B.).": ["FR", "NO"],
    "Amber University, Lyon, France, and Flint College, Oslo, Norway": ["FR", "NO"],
    "Department of Surgery": [],
}
INSTITUTIONS_BY_AFFILIATION = {
    "Department of Physics, The University of Amber, Amber, Spain": ["University of Amber"],
    "2 Amber University School of Medicine, Flint Hospital, Rome": ["Amber University"],
    "First Affiliated Hospital of Amber University, Wuhan": ["Amber University"],
    "Flint Medical College, Amber University, Wuhan": ["Amber University"],
    "Institute of Physics, Chinese Academy of Sciences": ["Chinese Academy of Sciences"],
    "Division of Surgery, Amber University Hospital, Oslo": ["Amber University Hospital"],
    "Amber University and University of Flint, Paris": ["Amber University", "University of Flint"],
    "University of California, Davis, CA, USA": ["University of California Davis"],
    "Amber University, 12 University Avenue, University Park, PA": ["Amber University"],
    "Amber Systems, Inc., Rockville, MD": ["Amber Systems Inc"],
    "Department of Surgery, University Hospital, Basel, Switzerland": [],
    "Institute of Pathology, Graz, Austria": [],
    "Berlin, Germany": [],
}


def parse_affiliations(warehouse, affiliations, entity):
    build_tables(warehouse, ["country_aliases"])
    columns = "affiliations VARCHAR[], is_wos BOOLEAN"
    create_table(warehouse, "entity_records", columns, [(list(affiliations), False)])
    derive_tables(warehouse, "parsed_affiliations")
    query = f"""
        SELECT affiliation, list(name ORDER BY name) FROM parsed_affiliations
        WHERE entity = '{entity}' GROUP BY affiliation
    """
    return {text: [] for text in affiliations} | dict(fetch_all(warehouse, query))


@pytest.mark.parametrize(
    ("entity", "expected"),
    [("country", COUNTRIES_BY_AFFILIATION), ("institution", INSTITUTIONS_BY_AFFILIATION)],
)
def test_affiliations_are_parsed_or_left_empty(warehouse, entity, expected):
    assert parse_affiliations(warehouse, expected, entity) == expected


def test_only_the_start_of_a_very_long_affiliation_is_parsed(warehouse):
    expected = {
        "Lyon, France" + "; Somewhere" * 500 + "; Lima, Peru": ["FR"],
        "Lyon, France" + ", Somewhere" * 200 + ", Lima, Peru": ["FR"],
    }
    assert parse_affiliations(warehouse, expected, "country") == expected


def test_spellings_of_an_institution_join_within_a_country(warehouse):
    expected = {
        ("Univ Oxford", "GB"): "University of Oxford",
        ("UNIV OXFORD", None): "University of Oxford",
        ("Oxford University", "GB"): "University of Oxford",
        ("University of Oxford", "GB"): "University of Oxford",
        ("Natl Canc Inst", "US"): "National Cancer Institute",
        ("National Cancer Institute", "US"): "National Cancer Institute",
        ("MIT", "US"): "Massachusetts Institute of Technology",
        ("Univ Washington", "US"): "Univ Washington",
        ("Washington University", "US"): "Washington University",
        ("York University", "CA"): "York University (Canada)",
        ("University of York", "GB"): "University of York (United Kingdom)",
        ("Univ Alicante", "ES"): "Universitat d'Alacant",
    }
    rows = [
        (1, index, "institution", *key, key[0] == "University of Oxford", True)
        for index, key in enumerate(expected, 1)
    ]
    # The last record has both an identified institution and the text that it stands for.
    rows.append((1, len(rows), "institution", "Universitat d'Alacant", None, True, True))
    columns = "source_id INT, position INT, entity TEXT, name TEXT, country TEXT"
    create_table(
        warehouse, "address_mentions", f"{columns}, is_identified BOOL, is_selected BOOL", rows
    )
    countries = [("CA", "Canada"), ("GB", "United Kingdom"), ("US", "United States")]
    create_table(warehouse, "country_names", "country TEXT, name TEXT", countries)
    derive_tables(warehouse, "institution_names")
    names = dict(fetch_all(warehouse, "SELECT (spelling, country), name FROM institution_names"))
    assert {key: names[key] for key in expected} == expected


def test_spellings_of_a_funder_join(warehouse):
    nsfc = ["National Natural Science Foundation of China"]
    expected = {
        "the National Natural Sciences Foundation of China (No. 8170)": nsfc,
        "Natural Science Foundation of China": nsfc,
        "NSFC": nsfc,
        "Amber Provincial Natural Science Foundation of China": [
            "Amber Provincial Natural Science Foundation of China"
        ],
        "National Social Science Foundation of China": [
            "National Social Science Foundation of China"
        ],
        "Burroughs Wellcome Fund": ["Burroughs Wellcome Fund"],
        "Wellcome Trust Investigator Award": ["Wellcome Trust"],
        "NCI NIH HHS (R01 CA000001) United States": ["NIH"],
        "HHS | NIH | National Heart, Lung, and Blood Institute (NHLBI)": ["NIH"],
        "NIOSH CDC HHS": ["Centers for Disease Control and Prevention"],
        "UK Medical Research Council (MRC)": ["UKRI"],
        "Amber Research Fund (ARF)": ["Amber Research Fund"],
        "The Amber Research Fund, ARF": ["Amber Research Fund"],
        "ARF": ["Amber Research Fund"],
        "Ministry of Education (Taiwan)": ["Ministry of Education, Taiwan"],
        "Ministry of Education (Spain)": ["Ministry of Education, Spain"],
        "Funding Source: researchfish": [],
        "None": [],
    }
    create_table(warehouse, "funder_mentions", "spelling TEXT", list(zip(expected)))
    derive_tables(warehouse, "funder_names")
    rows = fetch_all(warehouse, "SELECT spelling, list(name) FROM funder_names GROUP BY spelling")
    assert {spelling: [] for spelling in expected} | dict(rows) == expected


def test_the_collaboration_sample_omits_incomplete_addresses(warehouse):
    def make_record(doc_id, source_id, year, *address_lists):
        authors = [{"affiliations": texts, "institutions": []} for texts in address_lists]
        addresses = [text for texts in address_lists for text in texts]
        return doc_id, source_id, doc_id, "PubMed XML", year, authors, addresses

    records = [
        make_record(1, 1, 2020, ["a"], ["b"]),
        make_record(2, 1, 2020, ["a"]),
        make_record(3, 1, 2000, ["a"], []),
        make_record(4, 1, 2000, ["a"]),
        make_record(5, 2, 2020, [], []),
    ]
    columns = "doc_id INT, source_id INT, position INT, format TEXT, year INT, authorships "
    columns += "STRUCT(affiliations TEXT[], institutions TEXT[])[], affiliations TEXT[]"
    create_table(warehouse, "entity_records", columns, records)
    warehouse.db.execute("""
        CREATE TABLE address_mentions AS
        SELECT doc_id, source_id, position, 'country' AS entity, true AS is_selected,
            unnest(if(doc_id = 1, ['FR', 'NO'], ['FR'])) AS name
        FROM entity_records;
        CREATE TABLE document_entities AS FROM address_mentions
    """)
    derive_tables(warehouse, "collaboration_sample")
    assert fetch_all(warehouse, "FROM collaboration_sample") == [(1, True), (2, False)]
