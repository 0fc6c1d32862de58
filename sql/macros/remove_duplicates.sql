-- The first occurrence of each element of `items`, in order. list_distinct does not keep the order.

CREATE OR REPLACE TEMP MACRO remove_duplicates(items) AS
[item FOR item, item_index IN items IF list_position(items, item) = item_index]
