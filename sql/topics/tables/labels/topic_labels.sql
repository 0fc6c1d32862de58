-- The automatic label of each topic: its first label candidate, and the next two if the label stays
-- short and either their gain is large enough or under half of the papers are covered so far.
-- If topics have the same phrases, the largest keeps them and the others try their next option:
-- more phrases, then other phrases, then their topic_id.
-- A topic without candidates is labelled by the start of its most frequent title.
-- Grain: one row per topic.
-- Columns:
--   label: The label, unique in the map.

WITH RECURSIVE ranked_terms AS (
    SELECT
        topic_id,
        position,
        term,
        position = 1 OR (
            position <= 3
            AND (
                (relative_gain >= 0.05 * position AND coverage >= 0.08)
                OR lag(cumulative_coverage) OVER by_position < 0.5
            )
            AND sum(length(term)) OVER by_position <= 72 - 6 * position
        ) AS is_default
    FROM label_candidates
    WINDOW by_position AS (PARTITION BY topic_id ORDER BY position)
),

term_lists AS (
    SELECT
        topic_id,
        list(term ORDER BY position) AS terms,
        coalesce(min(position) FILTER (WHERE NOT is_default) - 1, count(*)) AS default_count
    FROM ranked_terms
    GROUP BY topic_id
),

fallback_terms AS (
    SELECT
        topic_members.topic_id,
        trim(regexp_replace(
            regexp_extract(coalesce(nullif(title, ''), abstract), '^.{1,48}(?:\s|$)|^.{1,24}'),
            '[\s,&.:]+', ' ', 'g'
        )) AS term
    FROM topic_members
    INNER JOIN documents ON topic_members.doc_id = documents.doc_id
    WHERE topic_members.topic_id NOT IN (SELECT topic_id FROM term_lists)
),

fallback_lists AS (
    SELECT topic_id, [term] AS terms, 1 AS default_count
    FROM fallback_terms
    WHERE
        term != ''
        AND NOT EXISTS (
            SELECT 1 FROM excluded_terms
            WHERE
                contains_phrase(
                    normalize_phrase(fallback_terms.term), normalize_phrase(excluded_terms.term)
                )
        )
    GROUP BY topic_id, term
    QUALIFY row_number() OVER (PARTITION BY topic_id ORDER BY count(*) DESC, term) = 1
),

all_lists AS (
    SELECT * FROM term_lists
    UNION ALL
    SELECT * FROM fallback_lists
),

options AS MATERIALIZED (
    SELECT
        lists.topic_id,
        size,
        [
            list_slice(terms, 1, default_count),
            list_slice(terms, 1, least(default_count + 1, 3)),
            list_slice(terms, 1, 3),
            list_slice(terms, 1, 2) || list_slice(terms, 4, 4),
            list_slice(terms, 1, 2) || list_slice(terms, 5, 5),
            list_slice(terms, 1, 1) || list_slice(terms, 3, 4)
        ] AS term_options
    FROM all_lists AS lists
    INNER JOIN topic_tree ON lists.topic_id = topic_tree.topic_id
),

-- In each round, a topic whose phrases are taken moves to its next option, or to 0 after the last.
rounds AS (
    SELECT topic_id, 1 AS round_index, 1 AS option_index
    FROM options
    UNION ALL
    SELECT
        options.topic_id,
        round_index + 1 AS round_index,
        CASE
            WHEN option_index = 0 THEN 0
            WHEN
                row_number() OVER (
                    PARTITION BY list_sort(term_options[option_index])
                    ORDER BY option_index ASC, size DESC, options.topic_id DESC
                ) = 1
                THEN option_index
            WHEN round_index < 6 THEN option_index + 1
            ELSE 0
        END AS option_index
    FROM rounds
    INNER JOIN options ON rounds.topic_id = options.topic_id
    WHERE round_index <= 6
)

SELECT
    topic_tree.topic_id,
    CASE
        WHEN option_index > 0 THEN format_label(term_options[option_index])
        WHEN option_index = 0 THEN format_label(term_options[1]) || ' (' || options.topic_id || ')'
        ELSE 'Topic ' || topic_tree.topic_id
    END AS label
FROM topic_tree
LEFT JOIN options ON topic_tree.topic_id = options.topic_id
LEFT JOIN rounds ON topic_tree.topic_id = rounds.topic_id AND rounds.round_index = 7
