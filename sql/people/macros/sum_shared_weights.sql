-- The total weight of the features in both lists. A feature is 16 * its id + its weight.

CREATE OR REPLACE TEMP MACRO sum_shared_weights(features, other_features) AS
coalesce(list_sum([feature % 16 FOR feature IN list_intersect(features, other_features)]), 0)
