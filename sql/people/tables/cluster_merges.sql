-- Single-linkage clustering of mentions, strongest link first, under can_merge_clusters.
-- In each round, two clusters that are each other's best neighbor merge, along with the clusters
-- whose best neighbor is one of the two. The links are then contracted, and those between
-- conflicting clusters removed. Scores are rounded and ties broken by md5, so that a chain of
-- links needs a logarithmic number of rounds.
-- Grain: one row per cluster that was merged into another.
-- Partitions: mention_partitions
-- Columns:
--   cluster_id: A mention_id, which stands for its cluster.
--   parent_id: The cluster that it was merged into.

WITH RECURSIVE identifier_blocks AS (
    SELECT DISTINCT precedence, identifier, block_id
    FROM mention_identifiers
    INNER JOIN author_mentions ON mention_identifiers.mention_id = author_mentions.mention_id
),

-- Only identifiers link blocks. All such blocks are in the first partition, so none cuts a link.
linked_blocks AS (
    SELECT block_id FROM identifier_blocks
    QUALIFY count(*) OVER (PARTITION BY precedence, identifier) > 1
),

partition_mentions AS MATERIALIZED (
    SELECT mention_id, orcid, first_name, second_initial, second_name
    FROM author_mentions
    WHERE
        if(block_id IN (SELECT linked_blocks.block_id FROM linked_blocks), 0, block_id)
        % getvariable('partition_count') = getvariable('partition_index')
),

links AS (
    SELECT
        min(mention_id) OVER (PARTITION BY precedence, identifier) AS one_id,
        mention_id AS other_id,
        -- The thesaurus comes last, so that evidence chooses among namesakes with ORCID iDs.
        if(precedence = 3, 0, 1000 - precedence) AS score,
        TRUE AS is_identifier,
        TRUE AS has_context
    FROM mention_identifiers
    WHERE mention_id IN (SELECT partition_mentions.mention_id FROM partition_mentions)
    QUALIFY one_id != other_id
    UNION ALL
    SELECT
        one_id, other_id, (name_score + context_score)::INTEGER AS score, FALSE AS is_identifier,
        context_score >= 3 AND name_score + context_score >= 5 AS has_context
    FROM name_links
    SEMI JOIN partition_mentions ON name_links.one_id = partition_mentions.mention_id
),

ranked_links AS MATERIALIZED (
    SELECT
        one_id,
        other_id,
        {
            'link_rank': row_number() OVER (
                ORDER BY score DESC, seeded_uniform(one_id, other_id) ASC, one_id ASC, other_id ASC
            ),
            'is_identifier': is_identifier,
            'has_context': has_context
        } AS link
    FROM links
),

vendor_ids AS (
    SELECT mention_id, min(identifier) AS vendor_id
    FROM mention_identifiers
    WHERE precedence = 2
    GROUP BY mention_id
),

mentions AS MATERIALIZED (
    SELECT
        partition_mentions.mention_id,
        struct_pack(orcid, vendor_id, first_name, second_initial, second_name) AS attributes
    FROM partition_mentions
    LEFT JOIN vendor_ids ON partition_mentions.mention_id = vendor_ids.mention_id
    WHERE partition_mentions.mention_id IN (SELECT unnest([one_id, other_id]) FROM ranked_links)
),

-- A row with a link is an edge for the next round. A row without one records a merge.
rounds AS (
    SELECT
        one_id, other_id, link, one.attributes AS one_attributes,
        other.attributes AS other_attributes
    FROM ranked_links
    INNER JOIN mentions AS one ON ranked_links.one_id = one.mention_id
    INNER JOIN mentions AS other ON ranked_links.other_id = other.mention_id
    WHERE can_merge_clusters(link, one.attributes, other.attributes)
    UNION ALL
    (
        WITH edges AS MATERIALIZED (
            SELECT * FROM rounds
            WHERE link IS NOT NULL
        ),

        edge_ends AS MATERIALIZED (
            SELECT one_id AS cluster_id, other_id AS neighbor_id, link, one_attributes AS attributes
            FROM edges
            UNION ALL
            SELECT
                other_id AS cluster_id, one_id AS neighbor_id, link, other_attributes AS attributes
            FROM edges
        ),

        best_edges AS MATERIALIZED (
            SELECT * FROM edge_ends
            WHERE (cluster_id, link.link_rank) IN (
                SELECT (ends.cluster_id, min(ends.link.link_rank)) FROM edge_ends AS ends
                GROUP BY ends.cluster_id
            )
        ),

        mutual_pairs AS (
            SELECT
                unnest([min(cluster_id), max(cluster_id)]) AS neighbor_id,
                min(cluster_id) AS parent_id
            FROM best_edges
            GROUP BY link.link_rank
            HAVING count(*) = 2
        ),

        proposals AS MATERIALIZED (
            SELECT
                cluster_id, parent_id, link, attributes,
                2 * link.link_rank + (cluster_id != parent_id)::INTEGER AS priority
            FROM best_edges
            INNER JOIN mutual_pairs ON best_edges.neighbor_id = mutual_pairs.neighbor_id
        ),

        -- Proposals can conflict with each other. The stronger link decides each attribute.
        proposed_clusters AS (
            SELECT parent_id, merge_attributes(attributes, priority) AS attributes
            FROM proposals
            GROUP BY parent_id
        ),

        accepted AS MATERIALIZED (
            SELECT proposals.*
            FROM proposals
            INNER JOIN proposed_clusters ON proposals.parent_id = proposed_clusters.parent_id
            WHERE can_merge_clusters(link, proposals.attributes, proposed_clusters.attributes)
        ),

        merged_clusters AS (
            SELECT parent_id, merge_attributes(attributes, priority) AS attributes
            FROM accepted
            GROUP BY parent_id
        ),

        moves AS MATERIALIZED (
            SELECT cluster_id, accepted.parent_id, merged_clusters.attributes
            FROM accepted
            INNER JOIN merged_clusters ON accepted.parent_id = merged_clusters.parent_id
        ),

        contracted_edges AS (
            SELECT
                coalesce(one.parent_id, edges.one_id) AS one_id,
                coalesce(other.parent_id, edges.other_id) AS other_id,
                edges.link,
                coalesce(one.attributes, edges.one_attributes) AS one_attributes,
                coalesce(other.attributes, edges.other_attributes) AS other_attributes
            FROM edges
            LEFT JOIN moves AS one ON edges.one_id = one.cluster_id
            LEFT JOIN moves AS other ON edges.other_id = other.cluster_id
        )

        SELECT * FROM contracted_edges
        WHERE one_id != other_id AND can_merge_clusters(link, one_attributes, other_attributes)
        UNION ALL
        SELECT
            cluster_id AS one_id, parent_id AS other_id, NULL AS link, NULL AS one_attributes,
            NULL AS other_attributes
        FROM moves
        WHERE cluster_id != parent_id
    )
)

SELECT one_id AS cluster_id, other_id AS parent_id
FROM rounds
WHERE link IS NULL
