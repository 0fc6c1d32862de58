-- The phrases of each paper: the n-grams of one to four words (or two to eight Chinese or Japanese
-- characters) that cross no punctuation or break word. A paper without a title substitutes the
-- start of its abstract, or its MeSH headings. The thesaurus replaces or removes whole phrases.
-- Grain: one row per sampled paper and phrase.
-- Partitions: label_partitions
-- Columns:
--   phrase: The comparison key; see normalize_phrase.
--   variant: The phrase as spelled in this paper.
--   is_running_text: True if variant is from inside a sentence, where case is meaningful.
--   in_title: True if the phrase is in the title.
--   in_keywords: True if the phrase is in a keyword.
--   is_start: True if the phrase follows punctuation or a break word.
--   is_end: True if the phrase precedes one, which suggests that it ends in a noun.

WITH RECURSIVE papers AS (
    SELECT
        label_sample.doc_id,
        coalesce(
            nullif(title, ''),
            nullif(left(abstract, 200), ''),
            array_to_string([uninvert_heading(heading) FOR heading IN mesh], ' ; ')
        ) AS title,
        keywords,
        CASE WHEN abstract_weight > 0 THEN left(abstract, 900) END AS abstract
    FROM label_sample
    INNER JOIN documents ON label_sample.doc_id = documents.doc_id
    WHERE is_in_partition(label_sample.doc_id)
),

texts AS (
    SELECT doc_id, 1 AS field_index, left(title, 400) AS text FROM papers
    UNION ALL
    SELECT doc_id, 2 AS field_index, array_to_string(keywords[:12], ' ; ') AS text FROM papers
    UNION ALL
    SELECT doc_id, 3 AS field_index, abstract AS text FROM papers
),

tokens AS MATERIALIZED (
    SELECT
        doc_id,
        field_index,
        generate_subscripts(token_list, 1) AS position,
        unnest(token_list) AS token,
        unnest(list_prepend('.', token_list[:-2])) AS previous_token,
        unnest(list_append(token_list[2:], '.')) AS next_token
    FROM (
        SELECT doc_id, field_index, split_label_tokens(text) AS token_list
        FROM texts
        WHERE text != ''
    ) AS tokenized
),

-- A link, as in "quality of life" and "type 2 diabetes", occurs only inside a phrase.
dictionary AS MATERIALIZED (
    SELECT
        token,
        normalize_phrase(token) AS word,
        lower(token) = 'of' OR regexp_matches(token, '^\d\d?$') AS is_link,
        regexp_matches(token, '\w{3}(al|ic|ive|ous|ar|ary|ern)$') AS is_adjectival,
        CASE WHEN has_cjk(token) THEN least(length(token), 2) ELSE 2 END AS width
    FROM (SELECT DISTINCT token FROM tokens) AS distinct_tokens
    WHERE
        is_link
        OR (
            regexp_matches(token, '^[\pL\pN]*-?\pL')
            AND NOT regexp_matches(token, ':|\.\D')
            AND lower(token) NOT IN (
                SELECT term FROM label_words
                WHERE role = 'break'
            )
        )
),

content_tokens AS (
    SELECT token FROM dictionary
    WHERE NOT is_link
),

words AS MATERIALIZED (
    SELECT
        doc_id, field_index, position, tokens.token, word, is_link, width,
        field_index = 3 AND previous_token NOT IN ('.', ':') AS is_running_text,
        previous_token NOT IN (SELECT token FROM content_tokens) AS is_start,
        -- In "marginal and internal fit", the noun is still to come.
        next_token NOT IN (SELECT token FROM content_tokens)
        AND NOT (is_adjectival AND next_token IN ('and', 'or')) AS is_end
    FROM tokens
    INNER JOIN dictionary ON tokens.token = dictionary.token
),

spans AS (
    SELECT
        doc_id, field_index, position, token AS variant, word AS phrase, is_link, width,
        is_running_text, is_start, is_end
    FROM words
    WHERE NOT is_link
    UNION ALL
    SELECT
        spans.doc_id, spans.field_index, words.position,
        spans.variant || ' ' || words.token AS variant,
        spans.phrase || ' ' || words.word AS phrase,
        words.is_link,
        spans.width + words.width AS width,
        spans.is_running_text, spans.is_start, words.is_end
    FROM spans
    INNER JOIN words
        ON
            spans.doc_id = words.doc_id
            AND spans.field_index = words.field_index
            AND spans.position + 1 = words.position
    WHERE spans.width < 8
),

replacements AS (
    SELECT normalize_phrase(label) AS phrase, min(replace_by) AS replace_by
    FROM thesaurus
    GROUP BY normalize_phrase(label)
),

corrected_spans AS (
    SELECT
        spans.* REPLACE ( -- noqa: AM04
            coalesce(trim(normalize_phrase(replace_by)), spans.phrase) AS phrase,
            coalesce(replace_by, spans.variant) AS variant
        )
    FROM spans
    LEFT JOIN replacements ON spans.phrase = replacements.phrase
    WHERE replacements.phrase IS NULL OR replace_by IS NOT NULL
)

SELECT
    doc_id,
    phrase,
    coalesce(max(variant) FILTER (WHERE is_running_text), max(variant)) AS variant,
    bool_or(is_running_text) AS is_running_text,
    bool_or(field_index = 1) AS in_title,
    bool_or(field_index = 2) AS in_keywords,
    bool_or(is_start) AS is_start,
    coalesce(bool_or(is_end) FILTER (WHERE field_index = 1), bool_or(is_end)) AS is_end
FROM corrected_spans
WHERE
    NOT is_link AND width > 1 AND strlen(variant) >= 3 AND length(variant) <= 44
    AND NOT ends_with(variant, '''s')  -- A possessive needs its noun.
GROUP BY doc_id, phrase
