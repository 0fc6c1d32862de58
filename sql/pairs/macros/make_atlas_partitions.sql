-- Partitions of the papers, sized so that select_atlas_neighbors fits in memory. A row of
-- `shared_citations` yields about 20 candidate pairs. Every partition rescans `shared_citations`,
-- so there are at most 24; beyond that they grow and may spill to disk.

CREATE OR REPLACE TEMP MACRO make_atlas_partitions(shared_citations) AS TABLE (
    SELECT partition_index, partition_count
    FROM make_partitions(
        least(20 * (SELECT count(*) FROM query_table(shared_citations)), 24 * 25000000), 25000000
    )
)
