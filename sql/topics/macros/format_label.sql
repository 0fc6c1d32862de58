-- Join up to three `terms` into a label, such as "Obsidian, sourcing & XRF". The first letter is
-- capitalized unless the first word has mixed case, as in mRNA.

CREATE OR REPLACE TEMP MACRO format_label(terms) AS
concat(
    CASE
        WHEN regexp_matches(terms[1], '^\p{Ll}{2}\P{Lu}*( |-|$)')
            THEN upper(left(terms[1], 1)) || substr(terms[1], 2)
        ELSE terms[1]
    END,
    CASE len(terms) WHEN 2 THEN ' & ' ELSE ', ' END || terms[2],
    ' & ' || terms[3]
)
