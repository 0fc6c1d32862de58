-- The words with the highest cosine similarity to the signed sum of the query words' unit vectors:
-- one word for its neighbors, or a - b + c for an analogy.
-- Parameters: count (maximum number of rows).
-- Input relations: query_words (word, sign); word_vectors (word, vector).

WITH unit_components AS (
    SELECT
        generate_subscripts(vector, 1) AS dimension,
        unnest(vector) * query_words.sign / sqrt(list_dot_product(vector, vector)) AS component
    FROM query_words
    INNER JOIN word_vectors ON normalize_name(query_words.word) = word_vectors.word
),

summed_components AS (
    SELECT dimension, sum(component)::FLOAT AS component FROM unit_components
    GROUP BY dimension
),

target AS (
    SELECT list(component ORDER BY dimension) AS target_vector FROM summed_components
)

SELECT word, list_cosine_similarity(vector, target_vector) AS similarity
FROM word_vectors
CROSS JOIN target
WHERE word NOT IN (SELECT normalize_name(query_words.word) FROM query_words)
ORDER BY similarity DESC, word ASC
LIMIT getvariable('count')
