-- The display form of each phrase. Titles and keywords capitalize words that running text does not,
-- so the most frequent variant inside a sentence takes precedence. Otherwise lower-case variants
-- are preferred to mixed-case ones, and those to upper-case ones.
-- Grain: one row per phrase in topic_phrases.

WITH variants AS (
    SELECT phrase, variant, sum(CASE WHEN is_running_text THEN 100 ELSE 1 END) AS weight
    FROM paper_phrases
    WHERE phrase IN (SELECT phrase FROM topic_phrases)
    GROUP BY phrase, variant
),

votes AS (
    SELECT
        phrase,
        CASE
            WHEN has_cjk(variant)
                THEN regexp_replace(variant, ' ?([\p{Han}\p{Katakana}\p{Hiragana}ー]) ?', '\1', 'g')
            -- Short upper-case words are assumed to be acronyms.
            WHEN variant = upper(variant) AND regexp_matches(variant, '\pL{6}') AND weight < 100
                THEN lower(variant)
            ELSE variant
        END AS term,
        weight * CASE variant WHEN upper(variant) THEN 1 WHEN lower(variant) THEN 8 ELSE 2 END
            AS weight
    FROM variants
)

SELECT phrase, term
FROM votes
GROUP BY phrase, term
QUALIFY row_number() OVER (PARTITION BY phrase ORDER BY sum(weight) DESC, term) = 1
