-- One row per model, with its F1 by split and sampling, and the F1 in Jeangirard's Table 8.

WITH models (position, model, published_random, published_stratified) AS (
    VALUES
        (1, 'title', 0.408, 0.524),
        (2, 'abstract', 0.446, 0.563),
        (3, 'keywords', 0.436, 0.536),
        (4, 'mesh', 0.428, 0.525),
        (5, 'journal', 0.997, 0.999),
        (6, 'vote_content', NULL, NULL),
        (7, 'vote', NULL, NULL),
        (8, 'best_content', NULL, NULL),
        (9, 'best', NULL, NULL)
)

SELECT
    models.model,
    map_from_entries(list((concat(split, ' ', sampling), field_scores)))
        AS score_by_sample,
    published_random,
    published_stratified
FROM models
INNER JOIN field_scores ON models.model = field_scores.model
GROUP BY position, models.model, published_random, published_stratified
ORDER BY position
