-- The papers of the page as columnar JSON, in chunks. The page embeds as many chunks as fit.
-- Grain: one row per chunk, most important first.
-- Parameters: page_papers.
-- Papers are ordered by their citation rank as a fraction of their topic, so any prefix of the
-- chunks has the most cited papers of every topic. The first chunk has 7 MB of text, since one
-- chunk compresses better than several, and the others have 1.5 MB.
-- No page has room for over 45 MB.
-- `topic_id` is the paper's lowest listed topic. `x` and `y` are its offset from the centre of its
-- drawn circle, in percent of the radius. `institutions` has indices into `institution_names`.

WITH leaves AS (
    SELECT
        topic_lineage.leaf_id,
        arg_min(topic_lineage.topic_id, topic_lineage.level) AS topic_id,
        max(topic_lineage.topic_id) FILTER (WHERE page_topics.is_drawn) AS circle_id
    FROM topic_lineage
    INNER JOIN page_topics ON topic_lineage.topic_id = page_topics.topic_id
    GROUP BY topic_lineage.leaf_id
),

-- The level-1 circles of a drawn circle, scaled together to fit inside it.
leaf_offsets AS (
    SELECT
        leaves.*,
        radius,
        x - (min(x) OVER circles + max(x) OVER circles) / 2 AS x_offset,
        y - (min(y) OVER circles + max(y) OVER circles) / 2 AS y_offset
    FROM leaves
    INNER JOIN topic_positions ON leaves.leaf_id = topic_positions.topic_id
    WINDOW circles AS (PARTITION BY circle_id)
),

leaf_circles AS (
    SELECT
        *,
        100 / nullif(
            max(sqrt(x_offset * x_offset + y_offset * y_offset) + radius)
                OVER (PARTITION BY circle_id),
            0
        ) AS scale
    FROM leaf_offsets
),

paper_institutions AS (
    SELECT doc_id, name FROM document_entities
    WHERE entity = 'institution'
),

ranked AS (
    SELECT
        visible.doc_id,
        visible.topic_id AS leaf_id,
        coalesce(paper_centrality.times_cited, documents.citation_count) AS citation_total,
        (row_number() OVER (
            PARTITION BY visible.topic_id
            ORDER BY citation_total DESC NULLS LAST, visible.doc_id ASC
        ) - 1) / count(*) OVER (PARTITION BY visible.topic_id) AS rank_fraction,
        30 + strlen(concat(title, journal, array_to_string(authors, '; '))) AS byte_count
    FROM list_visible_papers() AS visible
    INNER JOIN documents ON visible.doc_id = documents.doc_id
    LEFT JOIN paper_centrality ON visible.doc_id = paper_centrality.doc_id
    WHERE getvariable('page_papers')
),

chunked AS (
    SELECT
        *,
        sum(byte_count) OVER (ORDER BY rank_fraction, doc_id) AS total_bytes,
        greatest(ceil((total_bytes - 7e6) / 1.5e6), 0)::INTEGER AS chunk_index
    FROM ranked
    QUALIFY total_bytes <= 45e6
),

chunk_institutions AS (
    SELECT
        chunked.chunk_index,
        paper_institutions.name,
        list(chunked.doc_id) AS doc_ids,
        row_number() OVER (PARTITION BY chunk_index ORDER BY count(*) DESC, name ASC) - 1
            AS name_index
    FROM chunked
    INNER JOIN paper_institutions ON chunked.doc_id = paper_institutions.doc_id
    GROUP BY chunked.chunk_index, paper_institutions.name
),

institution_indices AS (
    SELECT doc_id, list(name_index ORDER BY name_index) AS name_indices
    FROM chunk_institutions
    CROSS JOIN unnest(doc_ids) AS papers (doc_id)
    GROUP BY doc_id
),

-- Adjacent rows share a topic and a first author, which helps gzip.
sorted_chunks AS (
    SELECT
        chunked.chunk_index,
        list(
            {
                'topic_id': leaf_circles.topic_id,
                'title': coalesce(title, ''),
                'authors': coalesce(array_to_string(authors, '; '), ''),
                'year': year,
                'journal': coalesce(journal, ''),
                'institutions': coalesce(name_indices, []),
                'times_cited': citation_total,
                'pmid': pmid,
                'doi': CASE WHEN pmid IS NULL THEN doi END,
                'is_retracted': is_retracted IS TRUE,
                'x': coalesce((x_offset + paper_positions.x * radius) * scale, 0)::INTEGER,
                'y': coalesce((y_offset + paper_positions.y * radius) * scale, 0)::INTEGER
            }
            ORDER BY chunked.leaf_id, journal, authors[1], chunked.doc_id
        ) AS papers
    FROM chunked
    INNER JOIN documents ON chunked.doc_id = documents.doc_id
    LEFT JOIN leaf_circles ON chunked.leaf_id = leaf_circles.leaf_id
    LEFT JOIN paper_positions ON chunked.doc_id = paper_positions.doc_id
    LEFT JOIN institution_indices ON chunked.doc_id = institution_indices.doc_id
    GROUP BY chunked.chunk_index
)

SELECT
    json_object(
        'topic_id', [paper['topic_id'] FOR paper IN papers],
        'title', [paper['title'] FOR paper IN papers],
        'authors', [paper['authors'] FOR paper IN papers],
        'year', [paper['year'] FOR paper IN papers],
        'journal', [paper['journal'] FOR paper IN papers],
        'institutions', [paper['institutions'] FOR paper IN papers],
        'times_cited', [paper['times_cited'] FOR paper IN papers],
        'pmid', [paper['pmid'] FOR paper IN papers],
        'doi', [paper['doi'] FOR paper IN papers],
        'is_retracted', [paper['is_retracted'] FOR paper IN papers],
        'x', [paper['x'] FOR paper IN papers],
        'y', [paper['y'] FOR paper IN papers],
        'institution_names', (
            SELECT list(name ORDER BY name_index) FROM chunk_institutions
            WHERE chunk_institutions.chunk_index = sorted_chunks.chunk_index
        )
    ) AS json
FROM sorted_chunks
ORDER BY chunk_index
