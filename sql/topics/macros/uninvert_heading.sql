-- A MeSH heading in natural word order: "Carcinoma, Squamous Cell" becomes "Squamous Cell
-- Carcinoma".

CREATE OR REPLACE TEMP MACRO uninvert_heading(heading) AS
CASE
    WHEN contains(heading, ' and ') THEN heading
    ELSE array_to_string(
        list_reverse(string_split(replace(heading, ', Psychology', ''), ', ')), ' '
    )
END
