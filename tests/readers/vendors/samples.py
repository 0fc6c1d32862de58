"""One invented paper in each vendor's containers, and a function that reads a file's records."""

import csv
import io

import pyarrow as pa

from pipeline.readers.format_detection import split_into_chunks
from pipeline.readers.parse_tasks import parse_task
from pipeline.readers.streams import iter_members, translate_read_errors
from pipeline.readers.table_conversion import read_table_batches
from tests.readers.files import write_file


def read_rows(path):
    """The records of `path` before staging, with their format, and without empty values."""
    batches = []
    for member in iter_members(path):
        with translate_read_errors(member.name):
            if chunks := split_into_chunks(member):
                batches += [batch for _, batch in parse_task([(0, chunk) for chunk in chunks])]
            else:
                batches += [batch for batch, _ in read_table_batches(member, requires_ids=True)]
    return [
        remove_empty_values(row | {"format": batch.format, "line": None})
        for batch in batches
        for row in pa.table(batch.columns).to_pylist()
    ]


def read_text(directory, content):
    return read_rows(write_file(directory, "export", content))


def remove_empty_values(value):
    if isinstance(value, dict):
        return {
            key: remove_empty_values(item)
            for key, item in value.items()
            if item not in (None, "", [])
        }
    return list(map(remove_empty_values, value)) if isinstance(value, list) else value


def omit_columns(record, *columns):
    return {column: value for column, value in record.items() if column not in columns}


def format_csv(*rows, delimiter=","):
    text = io.StringIO()
    writer = csv.DictWriter(text, rows[0], delimiter=delimiter)
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()


WOS_TAGGED = """FN Clarivate Analytics Web of Science
VR 1.0
PT J
AU Doe, JK
   van Roe, L
AF Doe, Jan K.
   van Roe, Léa
TI "Slip" & glaze in the
   upper valley
SO JOURNAL OF POTS
LA English
DT Article; Early Access
DE pots; clay
   bodies
ID KILNS
AB We date 50% of the pots.
C1 [Doe, Jan K.; van Roe, Léa] Univ Clay, Dept Pots, Ames, IA 50011 USA.
   [van Roe, Léa] Kiln Inst, Delft, Netherlands.
C3 University of Clay; Kiln Institute
RI van Roe, Lea/A-1234-2010
OI Doe, Jan/0000-0001-0000-000X
FU Pot Fund [PF-1,
   PF-2]; Clay Trust
CR Poe A, 1999, J POTS, V3, P1, DOI 10.1234/a_b;2-C
   [Anonymous], 2001, KILN BOOK
TC 7
SN 1234-5679
EI 2345-678X
J9 J POTS
EA NOV 2022
VL 12
IS 3
BP 101
DI 10.1234/pots_1
UT WOS:000000000000001
OA gold
ER

EF
"""
# A tag, a column name in Excel, and a value.
WOS_COLUMNS = [
    ("PT", "Publication Type", "J"),
    ("AU", "Authors", "Doe, JK; van Roe, L"),
    ("AF", "Author Full Names", "Doe, Jan K.; van Roe, Léa"),
    ("TI", "Article Title", '"Slip" & glaze in the upper valley'),
    ("SO", "Source Title", "JOURNAL OF POTS"),
    ("LA", "Language", "English"),
    ("DT", "Document Type", "Article; Early Access"),
    ("DE", "Author Keywords", "pots; clay bodies"),
    ("ID", "Keywords Plus", "KILNS"),
    ("AB", "Abstract", "We date 50% of the pots."),
    ("C1", "Addresses", "[Doe, Jan K.; van Roe, Léa] Univ Clay, Dept Pots, Ames, IA 50011 USA; "
     "[van Roe, Léa] Kiln Inst, Delft, Netherlands"),
    ("C3", "Affiliations", "University of Clay; Kiln Institute"),
    ("RI", "Researcher Ids", "van Roe, Lea/A-1234-2010"),
    ("OI", "ORCIDs", "Doe, Jan/0000-0001-0000-000X"),
    ("FU", "Funding Orgs", "Pot Fund [PF-1, PF-2]; Clay Trust"),
    ("CR", "Cited References",
     "Poe A, 1999, J POTS, V3, P1, DOI 10.1234/a_b;2-C; [Anonymous], 2001, KILN BOOK"),
    ("TC", "Times Cited, WoS Core", 7),
    ("SN", "ISSN", "1234-5679"),
    ("EI", "eISSN", "2345-678X"),
    ("J9", "Journal Abbreviation", "J POTS"),
    ("PY", "Publication Year", ""),
    ("EA", "Early Access Date", "NOV 2022"),
    ("VL", "Volume", 12),
    ("IS", "Issue", 3),
    ("BP", "Start Page", 101),
    ("DI", "DOI", "10.1234/pots_1"),
    ("UT", "UT (Unique WOS ID)", "WOS:000000000000001"),
    ("OA", "Open Access Designations", "gold"),
]  # fmt: skip
WOS_TAB_DELIMITED = (
    "\t".join(tag for tag, _, _ in WOS_COLUMNS)
    + "\r\n"
    + "".join(f"{value}\t" for _, _, value in WOS_COLUMNS)
    + "\r\n"
)
WOS_BIBTEX = r"""
@article{ WOS:000000000000001,
Author = {Doe, Jan K. and van Roe,
   Léa},
Title = {{``Slip{''} \& glaze in the
   upper valley}},
Journal = {JOURNAL OF POTS},
Volume = {12},
Number = {3, SI},
Pages = {101-110},
Abstract = {We date 50\% of the pots.},
Type = {Article; Early Access},
Language = {English},
Affiliation = {Doe, JK (Corresponding Author), Univ Clay, Ames, IA 50011 USA.
   Doe, Jan K.; van Roe, Léa, Univ Clay, Dept Pots, Ames, IA 50011 USA.
   van Roe, Léa, Kiln Inst, Delft, Netherlands.},
DOI = {10.1234/pots\_1},
EarlyAccessDate = {NOV 2022},
ISSN = {1234-5679},
EISSN = {2345-678X},
Keywords = {pots; clay bodies},
Keywords-Plus = {KILNS},
Affiliations = {University of Clay; Kiln Institute},
ResearcherID-Numbers = {van Roe, Lea/A-1234-2010
   },
ORCID-Numbers = {Doe, Jan/0000-0001-0000-000X},
Funding-Acknowledgement = {Pot Fund {[}PF-1, PF-2]; Clay Trust},
Funding-Text = {An unbalanced { brace.},
Cited-References = {Poe A, 1999, J POTS, V3, P1, DOI 10.1234/a\_b;2-C.
   {[}Anonymous], 2001, KILN BOOK.},
Times-Cited = {7},
Journal-ISO = {J POTS},
Unique-ID = {WOS:000000000000001},
OA = {gold},
}
"""
WOS_RIS = """TY  - JOUR
AU  - Doe, JK
AU  - van Roe, L
TI  - "Slip" & glaze in the upper valley
T2  - JOURNAL OF POTS
LA  - English
KW  - pots
KW  - clay bodies
KW  - KILNS
AB  - We date 50% of the pots.
AD  - Univ Clay, Dept Pots, Ames, IA 50011 USAAD  - Kiln Inst, Delft, NetherlandsFU  - Pot Fund \
[PF-1, PF-2]; Clay Trust
SN  - 1234-5679
SN  - 2345-678X
J9  - J POTS
VL  - 12
IS  - 3
SP  - 101
DO  - 10.1234/pots_1
C6  - NOV 2022
WE  - An indexAN  - WOS:000000000000001
N1  - Times Cited in Web of Science Core Collection:  7
Total Times Cited:  9
ER  -
"""

SCOPUS_ROW = {
    "Authors": "Doe J.K., van Roe L.",
    "Author(s) ID": "11;22;",
    "Title": "Slip and glaze",
    "Year": "2020",
    "Source title": "Journal of Pots",
    "Volume": "12",
    "Page start": "101",
    "Cited by": "7",
    "DOI": "10.1234/pots_1",
    "Affiliations": "Dept of Pots, Kiln Institute, Delft, Netherlands; "
    "Kiln Institute, Delft, Netherlands",
    "Authors with affiliations": "Doe, J.K., Dept of Pots, Kiln Institute, Delft, Netherlands; "
    "van Roe, L., Kiln Institute, Delft, Netherlands",
    "Abstract": "We date 50% of the pots.",
    "Author Keywords": "pots; clay",
    "Index Keywords": "Kilns; pots",
    "Funding Details": "Pot Fund,\xa0PF: PF-1, PF-2;\xa0Clay Trust",
    "References": "Poe, A., Clay &amp; fire (1999) J. Pots, 3, pp. 1-9; (2001) Kiln Book",
    "ISSN": "12345679",
    "PubMed ID": "123",
    "Document Type": "Article",
    "EID": "2-s2.0-85000000001",
}
SCOPUS_RIS = """TY  - JOUR
TI  - Slip and glaze
T2  - Journal of Pots
VL  - 12
SP  - 101
PY  - 2020
DO  - 10.1234/pots_1
SN  - 12345679 (ISSN)
AU  - Doe, J.K.
AU  - van Roe, L.
AD  - Dept of Pots, Kiln Institute, Delft, Netherlands
AD  - Kiln Institute, Delft, Netherlands
AB  - We date 50% of the pots.
KW  - pots
KW  - clay
KW  - Kilns
N1  - Export Date: 1 May 2021; Cited By: 7
M3  - Article
DB  - Scopus
C2  - 123
N1  - Funding details: Pot Fund, PF, PF-1, PF-2
N1  - Funding details: Clay Trust
N1  - Funding text\xa01:\xa0We thank them: 2 funds.
N1  - References: Poe, A., Clay &amp; fire (1999) J. Pots, 3, pp. 1-9;\x20
(2001) Kiln BookUR  - https://www.scopus.com/inward/record.uri?eid=2-s2.0-85000000001&doi=1
ER  -
"""
SCOPUS_BIBTEX = """Scopus
EXPORT DATE: 01 May 2021

@ARTICLE{van Roe2020,
author={Doe, J.K. and van Roe, L.},
title={Slip and glaze},
journal={Journal of Pots},
year={2020},
volume={12},
pages={101 \N{EN DASH} 110},
doi={10.1234/pots_1},
note={cited By 7},
url={https://www.scopus.com/inward/record.uri?eid=2-s2.0-85000000001&doi=1},
affiliation={Dept of Pots, Kiln Institute, Delft, Netherlands; Kiln Institute, Delft, Netherlands},
abstract={We date 50% of the pots.},
author_keywords={pots;  clay},
keywords={Kilns},
funding_details={Pot FundPot Fund, PF, PF-1, PF-2},
funding_details={Clay TrustClay Trust},
funding_text\xa01={We thank them.},
references={Poe, A., Clay &amp; fire (1999) J. Pots, 3, pp. 1-9; (2001) Kiln Book},
issn={12345679},
pubmed_id={123},
document_type={Article},
source={Scopus},
}
"""
STANDARD_BIBTEX = r"""% Written by jan@example.org
@string{pots = "Journal of " # {Pots}}
@comment{jabref-meta: {databaseType:bibtex;}}
@Article{doe2020,
  title = "{Slip} at 50% of {\'E}vora{\textendash}a {$\alpha$} test",
  author = {Jan K. D{\"o}e and van Roe, Jr., Lea and {Pots and Pans Group} and others},
  journal = pots, date = {2020-05-01}, volume = 12,
  % note = {unused},
  pages = {101--110}, keywords = {pots, clay},
  url = {https://doi.org/10.1234/pots\_1}
}
@misc(second, title = {Second})
"""
