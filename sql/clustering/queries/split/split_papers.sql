-- The papers of one topic, with the index of their unit.
-- Input relations: units (doc_id, unit_id).

SELECT doc_id, (dense_rank() OVER (ORDER BY unit_id) - 1)::INTEGER AS node_index
FROM units
