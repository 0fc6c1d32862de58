-- The query words that have no vector.
-- Input relations: query_words (word, sign); word_vectors (word, vector).

SELECT word
FROM query_words
WHERE normalize_name(word) NOT IN (SELECT word_vectors.word FROM word_vectors)
