-- Each paper's nearest neighbors by local related score, among all loaded papers.
-- Grain: one row per paper and neighbor.

CREATE TABLE map_neighbors (
    doc_id BIGINT,
    neighbor_id BIGINT,
    score DOUBLE
)
