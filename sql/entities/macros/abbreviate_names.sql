-- The comparison key of each name: its words as Web of Science abbreviates them, without function
-- words and legal forms. "Oxford University" and "Univ Oxford" get the same key.
-- Input relations: `names` (name).

CREATE OR REPLACE TEMP MACRO abbreviate_names(names) AS TABLE (
    WITH rules AS (
        -- `abbreviation:prefix` replaces words with that prefix, and `$` ends a whole word.
        SELECT split_part(rule, ':', 1) AS abbreviation, split_part(rule, ':', 2) AS prefix
        FROM unnest(string_split(
            'acad:academ aeronaut:aeronaut agcy:agency agr:agricultur appl:applied '
            || 'assoc:association astronaut:astronaut autonomous:autonom biol:biolog '
            || 'calif:california canc:cancer cent:central chem:chemi clin:clinic coll:college '
            || 'commun:communic ctr:center ctr:centre ctr:centro$ dent:dental dev:development '
            || 'dis:disease east:e$ econ:econom educ:education elect:electronic engn:engineering '
            || 'environm:environment fdn:foundation fed:federal fund:funds$ gen:general '
            || 'geol:geolog geosci:geosci hist:history hlth:health hosp:hop$ hosp:hopital '
            || 'hosp:hospital hyg:hygiene informat:information inst:institu inst:istitut '
            || 'int:international lab:laborat lab:labs$ math:mathemat med:medic mem:memorial '
            || 'minist:minist mt:mount$ nat:natural natl:nacional natl:nacl$ natl:national '
            || 'natl:nazional natl:nazl$ north:n$ northern:no$ org:organis org:organiz '
            || 'penn:pennsylvania petr:petroleum pharmaceut:pharmaceut phys:physic '
            || 'polit:political politecn:politecn polytech:polytechn prevent:prevention '
            || 'program:program publ:public$ res:research sch:school sci:scien soc:social$ '
            || 'soc:society south:s$ southern:so$ st:saint$ stat:statistic tech:technic '
            || 'tech:technisch technol:technolog technol:tecnol telecommun:telecommunic '
            || 'tradit:traditional trop:tropical univ:universi univ:univerz vet:veterinary '
            || 'west:w$',
            ' '
        )) AS rule_list (rule)
    ),

    word_lists AS (
        SELECT DISTINCT
            name,
            string_split(
                to_entity_key(
                    regexp_replace(expand_acronym(name), '\(\S*[A-Z]\S*[A-Z]\S*\)', '', 'g')
                ),
                ' '
            ) AS words
        FROM query_table(names)
    ),

    name_words AS MATERIALIZED (
        SELECT name, unnest(words) AS word, generate_subscripts(words, 1) AS position
        FROM word_lists
    ),

    short_words AS (
        SELECT word, min(abbreviation) AS abbreviation
        FROM (SELECT DISTINCT word FROM name_words) AS vocabulary -- noqa: ST05
        INNER JOIN rules ON word[:1] = prefix[:1] AND starts_with(word || '$', prefix)
        GROUP BY word
    ),

    abbreviated AS (
        SELECT
            name,
            string_agg(coalesce(abbreviation, name_words.word), ' ' ORDER BY position) FILTER (
                WHERE name_words.word NOT IN (
                    'the', 'of', 'and', 'for', 'at', 'in', 'de', 'di', 'del', 'della', 'degli',
                    'studi', 'do', 'da', 'du', 'des', 'der', 'fur', 'zu', 'und', 'et', 'y', 'la',
                    'inc', 'ltd', 'llc', 'gmbh', 'co', 'corp', 'corporation', 'plc'
                )
            ) AS text
        FROM name_words
        LEFT JOIN short_words ON name_words.word = short_words.word
        GROUP BY name
    )

    SELECT
        name,
        CASE
            WHEN coalesce(text, '') = '' THEN lower(name)
            -- Word order distinguishes Washington University from the University of Washington.
            WHEN
                regexp_matches(text, '\buniv\b')
                AND NOT regexp_matches(text, '^(univ )?(washington|miami)( univ)?$|technol')
                THEN regexp_replace(text, '^univ | univ\b', '') || ' univ'
            ELSE text
        END AS name_key
    FROM abbreviated
)
