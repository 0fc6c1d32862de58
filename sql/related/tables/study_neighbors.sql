-- Each paper's nearest neighbors by local related score, among the papers that pass the study's
-- other filters. Empty if the study uses loaded scores or map_neighbors.
-- Grain: one row per paper and neighbor.

CREATE TABLE study_neighbors (
    doc_id BIGINT,
    neighbor_id BIGINT,
    score DOUBLE
)
