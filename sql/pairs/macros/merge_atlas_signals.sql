-- One row per pair, with the maximum of each atlas signal, or 0 if the pair lacks that signal.
-- Input relations: `signal_rows` (source, target and the five signals, which may be NULL).

CREATE OR REPLACE TEMP MACRO merge_atlas_signals(signal_rows) AS TABLE (
    SELECT
        pair.source, pair.target,
        coalesce(max(pair.direct), 0) AS direct,
        coalesce(max(pair.coupling), 0) AS coupling,
        coalesce(max(pair.cocitation), 0) AS cocitation,
        coalesce(max(pair.text), 0) AS text,
        coalesce(max(pair.agreement), 0) AS agreement
    FROM query_table(signal_rows) AS pair
    GROUP BY pair.source, pair.target
)
