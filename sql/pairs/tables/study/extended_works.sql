-- Works outside the corpus that at least two corpus papers cite. They are nodes of the EDC graph.
-- Grain: one row per work.

SELECT doc_id
FROM find_extended_works('corpus')
