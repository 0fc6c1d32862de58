-- The journal-level fields of each paper, including training papers: the union over its ISSNs.
-- Grain: one row per paper whose journal is in the list.
-- Public: Fields of Research
-- Columns:
--   fields: Fields of the journal; empty if none of its codes maps to a field.
--   era_ids: The matching journals of the list; nearly always one.

SELECT
    matches.doc_id,
    list_sort(list_distinct(flatten(list(listed_journals.fields)))) AS fields,
    list_sort(list(matches.era_id)) AS era_ids
FROM match_issns('field_pool', 'listed_journals') AS matches
INNER JOIN listed_journals ON matches.era_id = listed_journals.era_id
GROUP BY matches.doc_id
