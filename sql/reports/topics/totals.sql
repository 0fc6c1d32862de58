-- Paper and topic totals, and the names of the levels that the map shows.
-- Grain: one row.

SELECT * FROM summarize_topic_map() -- noqa: AM04
