-- Up to five phrases per topic, selected greedily from its 20 best. The first has the best score.
-- Each further phrase shares no word with those before it and has the best gain: its detail_score,
-- discounted by up to 70% for the fraction of its papers that the earlier phrases already cover.
-- Grain: one row per topic and selected phrase.
-- Columns:
--   coverage: As in topic_phrases.
--   cumulative_coverage: Coverage of this phrase and the earlier ones together.
--   relative_gain: The phrase's gain divided by the topic's largest gain.

WITH RECURSIVE candidates AS MATERIALIZED (
    SELECT
        topic_id, position, topic_phrases.phrase, term, is_informative,
        detail_score AS score,
        1 << position AS phrase_bit
    FROM topic_phrases
    INNER JOIN phrase_display_forms ON topic_phrases.phrase = phrase_display_forms.phrase
    WHERE position = 1 OR (position <= 20 AND coverage >= 0.04)
),

-- A bit mask represents a set of one topic's candidates.
paper_masks AS MATERIALIZED (
    SELECT candidates.topic_id, label_sample.abstract_weight, bit_or(phrase_bit) AS mask
    FROM paper_phrases
    INNER JOIN label_sample ON paper_phrases.doc_id = label_sample.doc_id
    INNER JOIN topic_lineage ON label_sample.topic_id = topic_lineage.leaf_id
    INNER JOIN candidates
        ON topic_lineage.topic_id = candidates.topic_id AND paper_phrases.phrase = candidates.phrase
    WHERE label_sample.abstract_weight > 0
    GROUP BY candidates.topic_id, paper_phrases.doc_id, label_sample.abstract_weight
),

mask_weights AS MATERIALIZED (
    SELECT candidates.topic_id, position, mask, sum(abstract_weight) AS paper_weight
    FROM candidates
    LEFT JOIN paper_masks ON candidates.topic_id = paper_masks.topic_id AND mask & phrase_bit > 0
    GROUP BY candidates.topic_id, position, mask
),

-- Each step ranks the remaining candidates and selects the first.
steps AS (
    SELECT
        topic_id, 1 AS step, position, phrase, term, score, is_informative, score AS gain,
        0::BIGINT AS selected_mask, position AS gain_rank
    FROM candidates
    UNION ALL
    SELECT
        remaining.topic_id, remaining.step + 1 AS next_step, remaining.position, remaining.phrase,
        remaining.term, remaining.score, remaining.is_informative,
        remaining.score * (
            1 - 0.7 * coalesce(
                sum(paper_weight) FILTER (WHERE mask & next_mask > 0) / sum(paper_weight), 0
            )
        ) AS next_gain,
        next_mask,
        row_number() OVER (
            PARTITION BY remaining.topic_id ORDER BY next_gain DESC, remaining.position ASC
        ) AS next_rank
    FROM (
        SELECT candidate.*, selected.selected_mask | (1 << selected.position) AS next_mask
        FROM steps AS candidate
        INNER JOIN steps AS selected ON candidate.topic_id = selected.topic_id
        WHERE
            selected.gain_rank = 1
            AND selected.step < 5
            AND candidate.is_informative
            AND NOT has_phrase_overlap(candidate.phrase, selected.phrase)
            AND NOT is_acronym_of(candidate.term, selected.phrase)
            AND NOT is_acronym_of(selected.term, candidate.phrase)
    ) AS remaining
    INNER JOIN mask_weights
        ON remaining.topic_id = mask_weights.topic_id AND remaining.position = mask_weights.position
    GROUP BY
        remaining.topic_id, remaining.step, remaining.position, remaining.phrase, remaining.term,
        remaining.score, remaining.is_informative, next_mask
)

SELECT
    steps.topic_id,
    step AS position,
    term,
    coverage,
    (
        SELECT sum(abstract_weight) FROM paper_masks
        WHERE
            paper_masks.topic_id = steps.topic_id
            AND mask & (selected_mask | (1 << steps.position)) > 0
    ) / size AS cumulative_coverage,
    gain / max(gain) OVER (PARTITION BY steps.topic_id) AS relative_gain
FROM steps
INNER JOIN topic_phrases
    ON steps.topic_id = topic_phrases.topic_id AND steps.position = topic_phrases.position
INNER JOIN topic_tree ON steps.topic_id = topic_tree.topic_id
WHERE gain_rank = 1
