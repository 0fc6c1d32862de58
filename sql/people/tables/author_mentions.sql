-- The personal names on each paper. Groups, placeholders and names that the thesaurus ignores are
-- omitted.
-- Publishers sometimes give an author's ORCID iD to a coauthor, or to all authors. An iD is
-- therefore kept only beside a name that resembles its most frequent name, and once per paper.
-- Grain: one row per paper and position.
-- Columns:
--   mention_id: Number of the row, in the order of doc_id and position.

WITH ignored AS (
    SELECT doc_id, position FROM thesaurus_authorships
    WHERE replace_by IS NULL
),

mentions AS MATERIALIZED (
    SELECT
        row_number() OVER (ORDER BY doc_id, position) AS mention_id,
        doc_id, position, name_spellings.*, orcid
    FROM paper_authorships
    ANTI JOIN ignored
        ON
            paper_authorships.doc_id = ignored.doc_id
            AND paper_authorships.position = ignored.position
    INNER JOIN name_spellings
        ON
            paper_authorships.family_name = name_spellings.family_name
            AND paper_authorships.given_name IS NOT DISTINCT FROM name_spellings.given_name
    WHERE is_person_name(name, paper_authorships.given_name)
),

orcid_mentions AS MATERIALIZED (
    SELECT
        mention_id, doc_id, block_id, orcid,
        fold_name(concat_ws(' ', given_name, family_name)) AS full_name,
        count(*) OVER (PARTITION BY orcid, doc_id) > 1 AS is_repeated
    FROM mentions
    WHERE orcid IS NOT NULL
),

orcid_blocks AS (
    SELECT orcid, block_id, count(*) AS mention_count, min(full_name) AS full_name
    FROM orcid_mentions
    WHERE NOT is_repeated
    GROUP BY orcid, block_id
),

orcid_owners AS (
    SELECT orcid, min((-mention_count, full_name, block_id)) AS owner
    FROM orcid_blocks
    GROUP BY orcid
),

accepted_orcids AS (
    SELECT min(mention_id) AS mention_id, orcid_mentions.orcid
    FROM orcid_mentions
    INNER JOIN orcid_owners ON orcid_mentions.orcid = orcid_owners.orcid
    WHERE
        CASE
            WHEN block_id = owner[3] THEN TRUE
            WHEN is_repeated THEN FALSE
            -- Names in different scripts cannot be compared.
            WHEN regexp_matches(full_name, '[a-z]') != regexp_matches(owner[2], '[a-z]') THEN TRUE
            ELSE
                full_name[1] = owner[2][1] OR list_has_any(
                    regexp_extract_all(full_name, '\pL{2,}'),
                    regexp_extract_all(owner[2], '\pL{2,}')
                )
        END
    GROUP BY orcid_mentions.orcid, doc_id
)

SELECT
    mentions.mention_id, doc_id, position, block_id, first_name, second_initial, second_name,
    has_repeated_block, initial_rarity, name_rarity, accepted_orcids.orcid
FROM mentions
LEFT JOIN accepted_orcids ON mentions.mention_id = accepted_orcids.mention_id
