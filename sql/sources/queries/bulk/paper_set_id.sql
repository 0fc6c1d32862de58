-- An identifier of the set of loaded papers: an order-independent hash of its keys.
-- Input relations: loaded_paper_keys.

SELECT
    coalesce(bit_xor(hash_text(paper::VARCHAR)) >> 1, 0)::BIGINT AS paper_set
FROM loaded_paper_keys
