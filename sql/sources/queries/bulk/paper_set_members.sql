-- The rows of bulk_papers for the set of loaded papers.
-- Parameters: paper_set.
-- Input relations: loaded_paper_keys.

SELECT getvariable('paper_set') AS paper_set, paper FROM loaded_paper_keys
ORDER BY paper
