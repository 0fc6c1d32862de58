-- The content of each topic's card, in depth-first order of the hierarchy.
-- Grain: one row per topic that has a card.

WITH card_topics AS (
    SELECT * FROM list_page_topics() -- noqa: AM04
    WHERE has_card
),

name_lists AS (
    SELECT * FROM list_topic_names() -- noqa: AM04
),

card_names AS (
    SELECT topic_id, list(name_lists ORDER BY section_index) AS name_lists
    FROM name_lists
    GROUP BY topic_id
),

paper_lists AS (
    SELECT
        topic_papers.topic_id,
        topic_papers.role,
        list(
            {
                'doc_id': documents.doc_id,
                'title': title,
                'year': year,
                'pmid': pmid,
                'doi': doi,
                'times_cited': times_cited,
                'is_retracted': is_retracted
            }
            ORDER BY position
        ) AS papers
    FROM topic_papers
    INNER JOIN documents ON topic_papers.doc_id = documents.doc_id
    WHERE
        topic_papers.topic_id IN (SELECT topic_id FROM card_topics)
        AND topic_papers.doc_id IN (SELECT doc_id FROM list_visible_papers())
        AND position <= CASE topic_papers.role WHEN 'review' THEN 2 ELSE 3 END
    GROUP BY topic_papers.topic_id, topic_papers.role
),

card_papers AS (
    SELECT
        topic_id,
        list(paper_lists ORDER BY list_position(['central', 'cited', 'review'], role))
            AS paper_lists
    FROM paper_lists
    GROUP BY topic_id
),

card_works AS (
    SELECT
        topic_cited_works.topic_id,
        list(
            struct_update(works, citing_count := topic_cited_works.citing_count)
            ORDER BY topic_cited_works.position
        )[:3] AS outside_works
    FROM topic_cited_works
    INNER JOIN list_described_works() AS works ON topic_cited_works.cited = works.cited
    WHERE topic_cited_works.topic_id IN (SELECT topic_id FROM card_topics)
    GROUP BY topic_cited_works.topic_id
),

card_neighbors AS (
    SELECT
        topic_links.topic_id,
        list({ 'topic_id': topics.topic_id, 'label': topics.label } ORDER BY topic_links.position)
            AS neighbors
    FROM topic_links
    INNER JOIN topics ON topic_links.other_id = topics.topic_id
    WHERE topic_links.position <= 3 AND topics.topic_id IN (SELECT topic_id FROM page_topics)
    GROUP BY topic_links.topic_id
),

card_references AS (
    SELECT topic_id, count(*) AS citing_count
    FROM topic_members
    WHERE doc_id IN (SELECT citing FROM citations)
    GROUP BY topic_id
)

SELECT
    card_topics.*, -- noqa: AM04
    row_number() OVER (ORDER BY topics.level DESC, topics.topic_id ASC) AS position,
    (SELECT max(topic_levels.level) FROM topic_levels) - topics.level AS depth,
    coalesce(card_names.name_lists, []) AS name_lists,
    coalesce(card_papers.paper_lists, []) AS paper_lists,
    coalesce(card_works.outside_works, []) AS outside_works,
    card_references.citing_count,
    coalesce(card_neighbors.neighbors, []) AS neighbors,
    CASE WHEN year_charts.topic_id IS NOT NULL THEN year_charts END AS year_chart
FROM card_topics
INNER JOIN topics ON card_topics.topic_id = topics.topic_id
LEFT JOIN card_names ON card_topics.topic_id = card_names.topic_id
LEFT JOIN card_papers ON card_topics.topic_id = card_papers.topic_id
LEFT JOIN card_works ON card_topics.topic_id = card_works.topic_id
LEFT JOIN card_references ON card_topics.topic_id = card_references.topic_id
LEFT JOIN card_neighbors ON card_topics.topic_id = card_neighbors.topic_id
LEFT JOIN list_year_charts() AS year_charts ON card_topics.topic_id = year_charts.topic_id
ORDER BY
    topics.area_id ASC,
    topics.topic_id = topics.area_id DESC,
    CASE WHEN topics.level = 1 THEN topics.parent_id ELSE topics.topic_id END ASC,
    topics.level DESC,
    topics.topic_id ASC
