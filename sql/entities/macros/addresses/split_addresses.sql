-- The addresses in `affiliation`, without text in brackets and trailing identifiers. A comma is
-- inserted between two organizations, and removed before a legal form and before a campus of the
-- University of California.

CREATE OR REPLACE TEMP MACRO split_addresses(affiliation) AS
string_split(
    regexp_replace(
        regexp_replace(
            regexp_replace(
                replace(replace(affiliation, '&amp;', '&'), '#TAB#', ''),
                ' ?\([^()]*\)| ?\[[^][]*\]|#[NR]#|\b(?:Electronic address|ISNI|ORCID|Tel|Fax):.*',
                '', 'g'
            ),
            '(University|Hospital|Cent(?:er|re)|, (?:USA|UK|[A-Z][a-z]+))(?: and| &|\.)'
            || ' (?:the |\d+ ?)?(Depart|Division|Institut|School|Faculty|Universi|Cent[er])',
            '\1, \2', 'g'
        ),
        ',( (?:Inc|Ltd|LLC)\b)|(University of California),( (?:Berkeley|Davis|Irvine|Los Angeles'
        || '|Merced|Riverside|Santa |San Diego|San Francisco))',
        '\1\2\3', 'g'
    ),
    ';'
)
