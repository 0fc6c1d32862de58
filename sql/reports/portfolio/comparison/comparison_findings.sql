-- The findings that compare portfolios, in order of priority.
-- Grain: one row per finding; none for a single portfolio. A column that its kind does not use is
-- NULL.
-- Parameters: portfolio_ids.

WITH compared AS (
    SELECT * FROM portfolio_indicators -- noqa: AM04
    WHERE
        list_contains(getvariable('portfolio_ids'), portfolio_id)
        AND len(getvariable('portfolio_ids')) > 1
),

compared_topics AS (
    SELECT portfolio_topics.* -- noqa: AM04
    FROM portfolio_topics
    SEMI JOIN compared ON portfolio_topics.portfolio_id = compared.portfolio_id
    INNER JOIN topics ON portfolio_topics.topic_id = topics.topic_id
    WHERE topics.level = 1 AND NOT topics.is_hidden
),

shared_papers AS (
    SELECT doc_id
    FROM portfolio_documents
    SEMI JOIN compared ON portfolio_documents.portfolio_id = compared.portfolio_id
    GROUP BY doc_id
    HAVING count(*) > 1
),

impact_ranking AS (
    SELECT list(compared ORDER BY compared.impact DESC, compared.portfolio_id ASC) AS portfolios
    FROM compared
    WHERE impact_low IS NOT NULL
    HAVING count(*) > 1
),

-- Each portfolio's largest absence from a topic in which another is specialised. An absence counts
-- only if the other's share of the topic would give it at least three papers.
absences AS (
    SELECT
        absent.portfolio_id, absent.portfolio, absent.label,
        present.portfolio AS other_portfolio, present.paper_count
    FROM compared_topics AS absent
    INNER JOIN compared_topics AS present ON absent.topic_id = present.topic_id
    INNER JOIN compared ON absent.portfolio_id = compared.portfolio_id
    WHERE
        absent.paper_count = 0 AND present.is_focus
        AND present.portfolio_share * compared.paper_count >= 3
    QUALIFY row_number() OVER (
        PARTITION BY absent.portfolio_id
        ORDER BY present.paper_count DESC, present.topic_id ASC, present.portfolio_id ASC
    ) = 1
),

-- noqa: disable=AM04,AM07
candidates AS (
    SELECT
        10 AS priority,
        'sizes' AS kind,
        list(compared ORDER BY compared.paper_count DESC, compared.portfolio_id ASC) AS portfolios,
        (SELECT count(*) FROM shared_papers) AS shared_count
    FROM compared
    HAVING count(*) > 0

    UNION ALL BY NAME
    SELECT
        20 AS priority,
        if(portfolios[1].impact_low > portfolios[-1].impact_high, 'impact_gap', 'no_impact_gap')
            AS kind,
        portfolios
    FROM impact_ranking

    UNION ALL BY NAME
    SELECT 30 + portfolio_id AS priority, 'absence' AS kind, absences.*
    FROM absences
)

SELECT row_number() OVER (ORDER BY priority) AS position, candidates.* EXCLUDE (priority)
FROM candidates
ORDER BY position
LIMIT 5
