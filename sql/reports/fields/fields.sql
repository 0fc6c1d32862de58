-- Papers per field by each method, largest first. relative_size is the length of the field's bar.

SELECT
    field, best_count, vote_count, journal_count, best_fraction, position,
    best_count / nullif(max(best_count) OVER (), 0) AS relative_size
FROM count_field_papers()
ORDER BY position
