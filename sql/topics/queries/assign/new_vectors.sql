-- The term vectors of the new papers over the map's vocabulary.
-- Input relations: new_terms.

SELECT position, term_id, weight FROM new_terms
WHERE term_id IS NOT NULL
