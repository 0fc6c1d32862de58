-- The terms of each paper of `papers_table` (doc_id, title, abstract, mesh), counted as NLM does
-- (Lin & Wilbur 2007): title words twice, no stop words, plurals stripped, MeSH headings unsplit.
-- A trailing copyright notice is removed, because it would relate all papers of one publisher.
-- Chinese and Japanese text is split into character bigrams.
-- Returns doc_id, term, term_count (k) and paper_length (l).

CREATE OR REPLACE TEMP MACRO extract_terms(papers_table) AS TABLE (
    WITH words AS MATERIALIZED (
        SELECT
            doc_id,
            unnest(regexp_extract_all(
                strip_accents(lower(concat_ws(
                    ' ', title, title,
                    regexp_replace(abstract, '(©|\([cC]\) (19|20)\d\d|Copyright ).{0,200}$', '')
                ))),
                '[\pL\pN]+'
            )) AS word
        FROM query_table(papers_table)
    ),

    distinct_words AS (
        SELECT DISTINCT word FROM words
    ),

    word_parts AS (
        SELECT
            word,
            unnest(CASE WHEN has_cjk(word) THEN split_cjk_word(word) ELSE [word] END) AS part
        FROM distinct_words
    ),

    stems AS (
        SELECT word, strip_plural(part) AS term
        FROM word_parts
        WHERE
            regexp_matches(part, '\pL')
            AND part NOT IN (SELECT stop_words.word FROM stop_words)
    ),

    occurrences AS (
        SELECT words.doc_id, stems.term
        FROM words
        INNER JOIN stems ON words.word = stems.word
        UNION ALL
        SELECT doc_id, 'mesh:' || lower(unnest(mesh)) AS term
        FROM query_table(papers_table)
    ),

    counts AS MATERIALIZED (
        SELECT doc_id, term, count(*)::INTEGER AS term_count
        FROM occurrences
        GROUP BY doc_id, term
    ),

    lengths AS (
        SELECT doc_id, sum(term_count)::INTEGER AS paper_length
        FROM counts
        GROUP BY doc_id
    )

    SELECT counts.doc_id, counts.term, counts.term_count, lengths.paper_length
    FROM counts
    INNER JOIN lengths ON counts.doc_id = lengths.doc_id
)
