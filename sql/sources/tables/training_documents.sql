-- Papers loaded to train the field classifier. They are excluded from the study and the map.
-- Grain: one row per paper.
-- Partitions: record_partitions

SELECT * -- noqa: AM04
FROM merge_records(
    'source_records', 'record_documents', 'training', getvariable('first_id'),
    getvariable('last_id'), getvariable('first_key'), getvariable('last_key')
)
