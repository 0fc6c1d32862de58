-- The identifiers that link a mention to others whatever their names.
-- Grain: one row per mention and identifier.
-- Columns:
--   identifier: An ORCID iD, a database's author id with its prefix, or a thesaurus replacement.
--   precedence: 1, 2 or 3 for those three kinds.

SELECT mention_id, orcid AS identifier, 1 AS precedence
FROM author_mentions
WHERE orcid IS NOT NULL
UNION ALL
SELECT mention_id, unnest(vendor_ids) AS identifier, 2 AS precedence
FROM author_mentions
INNER JOIN paper_authorships
    ON
        author_mentions.doc_id = paper_authorships.doc_id
        AND author_mentions.position = paper_authorships.position
WHERE len(vendor_ids) > 0
UNION ALL
SELECT mention_id, lower(replace_by) AS identifier, 3 AS precedence
FROM author_mentions
INNER JOIN thesaurus_authorships
    ON
        author_mentions.doc_id = thesaurus_authorships.doc_id
        AND author_mentions.position = thesaurus_authorships.position
